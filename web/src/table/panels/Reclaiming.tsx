/** Coming back to a seat from another browser: asking, vouching, and telling everybody. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TableSocket } from "../../api/table-socket";
import { changeSeats } from "../../api/tables";
import type { State } from "../../api/types";
import { t } from "../../language/language";
import { recall, remember } from "../../storage";
import { type Errand, Trouble, useErrand } from "../../widgets/errand";
import { Notice } from "../../widgets/Notice";
import { nameOf } from "../names";

interface Props {
  socket: TableSocket;
  state: State;
}

function Asking({ socket, state, errand }: Props & { errand: Errand }): JSX.Element | null {
  if (state.you.claimed_seat !== null) return <Notice>{t("claim-waiting")}</Notice>;
  const people = state.seats.flatMap(({ kind, connected, name }, seat) =>
    kind === "person" ? [{ seat, connected, name }] : [],
  );
  const away = people.filter(({ connected }) => !connected);
  if (away.length === 0 || people.length < 2 || state.public || state.rated || state.round)
    return null;
  const claim = (seat: number) => () =>
    errand.run(async () => {
      await socket.introduce();
      await changeSeats(socket.id, "claim", { seat });
    });
  const actions = away.map(({ seat, name }) => [
    t("claim-seat", { name, seat: seat + 1 }),
    claim(seat),
  ]);
  return <Notice actions={Object.fromEntries(actions)}>{t("claim-offer")}</Notice>;
}

function Vouching({ socket, state, errand }: Props & { errand: Errand }): JSX.Element {
  const answer = (claim: number, approve: boolean) => () =>
    errand.run(() => changeSeats(socket.id, "answer-claim", { claim, approve }));
  return (
    <>
      {state.seats.map(({ claim, name, connected }) =>
        claim === null || connected ? null : (
          <Notice
            key={claim}
            actions={{
              [t("claim-approve")]: answer(claim, true),
              [t("claim-refuse")]: answer(claim, false),
            }}
          >
            {t("claim-asked", { name })}
          </Notice>
        ),
      )}
    </>
  );
}

export function Reclaiming({ socket, state }: Props): JSX.Element {
  const errand = useErrand();
  const note = `reclaimed.${socket.id}`;
  const [readUpTo, setReadUpTo] = useState(Number(recall(note, "tab") ?? 0));
  const unread = state.reclaimed.find(({ version }) => version > readUpTo);
  const dismiss = (version: number) => {
    remember(note, version, "tab");
    setReadUpTo(version);
  };
  const Part = state.you.seat === null ? Asking : Vouching;
  return (
    <>
      <Part socket={socket} state={state} errand={errand} />
      <Trouble errand={errand} />
      {unread && (
        <Notice onDismiss={() => dismiss(unread.version)}>
          {t("claim-done", {
            name: nameOf(state, unread.seat),
            approver: nameOf(state, unread.approved_by),
          })}
        </Notice>
      )}
    </>
  );
}
