import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sidesAt } from "../../games/game";
import { gameOf } from "../../games/games";
import { aboutPractice } from "../../games/house-rules";
import { nameOf } from "../../model/names";
import { myName } from "../../platform/api/me";
import { changeSeats, join } from "../../platform/api/tables";
import type { SeatState, State } from "../../platform/api/types";
import { alertPlayer } from "../../platform/attention";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { HouseRules } from "../../table/panels/HouseRules";
import { Avatar } from "../../ui/Avatar";
import { Form } from "../../ui/fields";
import { lazyPart } from "../../ui/lazy";
import { type Mutation, Trouble, useMutation } from "../../ui/mutation";
import { TableChat } from "../chat/Chat";
import { Page } from "../frame/Page";
import { NameField, occupantWords, seatWords } from "../new-table/seating";
import { Awaiting } from "./Awaiting";
import { Invitation } from "./Invitation";
import { hasChat } from "./Panels";
import { Primer } from "./Primer";
import { Reclaiming } from "./Reclaiming";
import type { TableSocket } from "./table-socket";

const InviteFriends = lazyPart(async () => (await import("../people/InviteFriends")).InviteFriends);

const PushOffer = lazyPart(async () => (await import("../push/PushOffer")).PushOffer);

const People = lazyPart(async () => (await import("../chat/People")).People);

interface Props {
  socket: TableSocket;
  state: State;
}

interface SeatProps extends Props {
  player: SeatState;
  seat: number;
  mutation: Mutation;
  sit(seat: number): void;
}

/** Keys that the club has refused. Somebody else's may be keeping a seat. */
const deadKeys = new Set<string | undefined>();

const keyInLink = (): string | undefined =>
  new URLSearchParams(location.search).get("p") ?? undefined;

/** Unless the link no longer holds. */
function partnerKey(state: State): string | undefined {
  const isKept = state.seats.some(({ kind, name }) => kind === "held" && !name);
  return isKept && !deadKeys.has(keyInLink()) ? keyInLink() : undefined;
}

function SeatRow({ socket, state, player, seat, mutation, sit }: SeatProps): JSX.Element {
  const { kind, bot, connected } = player;
  const { you } = state;
  const give = (occupant: string) => () =>
    mutation.run(() => changeSeats(socket.id, "seats", { seat, occupant }));
  const keep = () => mutation.run(() => changeSeats(socket.id, "keep", { seat }));
  const swap = (other: number) =>
    mutation.run(() => changeSeats(socket.id, "swap", { seat, other }));
  const sides = sidesAt(gameOf(state), state.seats.length, state.options);
  const isInvited = you.seat === null && partnerKey(state) !== undefined;
  const isFree = you.held_seat === null ? kind === "open" && !isInvited : you.held_seat === seat;
  const isPartners = you.seat !== null && seat !== you.seat && sides[seat] === sides[you.seat];
  const next = [1, 2]
    .map((step) => (seat + step) % state.seats.length)
    .find((other) => other !== you.seat);
  const note = bot
    ? occupantWords(`bot:${bot}`)
    : kind === "held"
      ? t("seat-held")
      : kind === "person" && !connected
        ? t("away")
        : "";
  return (
    <li data-seat={seat}>
      <Avatar seat={player} at={seat} />
      <span class="grow">
        <b>
          {nameOf(state, seat) || t(kind === "held" ? "seat-for-partner" : "seat-open")}
          {player.bot_account && ` (${t("bot-tag")})`}
        </b>
        <span class="about">
          {[seatWords(sides, seat, you.seat), state.rated && player.rating, note]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </span>
      <span class="row">
        {isFree && (
          <button type="button" class="button" onClick={() => sit(seat)}>
            {t(you.seat === null ? "sit-here" : "move-here")}
          </button>
        )}
        {isPartners && kind === "open" && (
          <button type="button" class="button" onClick={keep}>
            {t("keep-for-partner")}
          </button>
        )}
        {you.host &&
          kind === "person" &&
          seat !== you.seat &&
          next !== undefined &&
          next !== seat && (
            <button type="button" class="button" onClick={() => swap(next)}>
              {t("move-on")}
            </button>
          )}
        {you.host && seat !== you.seat && (
          <button
            type="button"
            class="button"
            onClick={give(kind === "open" ? "bot:normal" : "open")}
          >
            {t(kind === "open" ? "add-bot" : kind === "person" ? "remove-player" : "free-seat")}
          </button>
        )}
      </span>
    </li>
  );
}

function Seats({ socket, state }: Props): JSX.Element {
  const mutation = useMutation();
  const [name, setName] = useState<string | null>(null);
  const isSeated = state.you.seat !== null;
  if (mutation.refusal === "link_expired") deadKeys.add(keyInLink());
  const isLinkDead = !isSeated && keyInLink() !== undefined && !partnerKey(state);
  const hasRoom = state.you.held_seat !== null || state.seats.some(({ kind }) => kind === "open");
  const sit = (seat?: number) =>
    mutation.run(async () => {
      if (isSeated && seat !== undefined) return changeSeats(socket.id, "move", { seat });
      await socket.introduce(name ?? myName.value);
      await join({ id: socket.id, commitment: state.commitment }, { seat, key: partnerKey(state) });
    });
  const leave = () => mutation.run(() => changeSeats(socket.id, "leave").then(() => go("/")));
  return (
    <section class="box">
      <h2>{t("seats")}</h2>
      {isLinkDead && (
        <p class="hint">{t(hasRoom ? "refused-link_expired" : "refused-table_full")}</p>
      )}
      {!isSeated && (
        <Form onSubmit={() => sit()}>
          <NameField name={name} onChange={setName} />
          <button type="submit" class="button primary large" data-action="sit">
            {t(isLinkDead ? "sit-elsewhere" : "sit-down")}
          </button>
        </Form>
      )}
      {mutation.refusal !== "link_expired" && <Trouble mutation={mutation} />}
      <ul class="list">
        {state.seats.map((player, seat) => (
          <SeatRow key={seat} {...{ socket, state, player, seat, mutation, sit }} />
        ))}
      </ul>
      <div class="stack" role="status">
        <Awaiting socket={socket} state={state} />
        <Reclaiming socket={socket} state={state} />
      </div>
      {(isSeated || (state.you.held_seat !== null && !state.round)) && (
        <button type="button" class="button quiet" onClick={leave}>
          {t(isSeated ? "panel-leave" : "decline-seat")}
        </button>
      )}
    </section>
  );
}

export function WaitingRoom({ socket, state }: Props): JSX.Element {
  const count = state.seats.filter(({ kind }) => kind === "open" || kind === "held").length;
  const isInviting =
    state.you.seat !== null &&
    !state.round &&
    state.seats.some(({ kind, name }) => kind === "open" || (kind === "held" && !name));
  // The host is usually in a messenger when the last friend sits down.
  useEffect(
    () => () => socket.state.peek()?.status === "playing" && alertPlayer(t("match-begins")),
    [socket],
  );
  return (
    <Page
      title={t(`${state.game}-name`)}
      lead={count ? t("waiting-for", { count }) : t("waiting-for-return")}
      wide
    >
      {state.practice && (
        <p class="hint">
          <b>{t("practice")}.</b> {t(aboutPractice(gameOf(state)))}
        </p>
      )}
      {state.slow && <p class="hint">{t("clock.about-days")}</p>}
      {state.slow && state.you.seat !== null && <PushOffer about="turn" />}
      <div class="columns">
        <div class="stack">
          {isInviting && (
            <Invitation table={socket.id} game={state.game} partnerKey={state.you.partner_key} />
          )}
          {isInviting && <InviteFriends table={socket.id} />}
          <Seats socket={socket} state={state} />
          {state.you.seat !== null && hasChat(state) && (
            <section class="box">
              <h2>{t("panel-chat")}</h2>
              <TableChat socket={socket} state={state} />
              <details>
                <summary class="button quiet">{t("panel-people")}</summary>
                <People socket={socket} state={state} />
              </details>
            </section>
          )}
        </div>
        <div class="stack">
          <section class="box">
            <h2>{t("panel-primer")}</h2>
            <Primer state={state} />
          </section>
          <section class="box">
            <h2>{t("panel-house-rules")}</h2>
            <HouseRules state={state} />
          </section>
        </div>
      </div>
    </Page>
  );
}
