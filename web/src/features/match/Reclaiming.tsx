/** Coming back to a guest's seat from another browser: asking, vouching, and telling everybody. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nameOf, shownName } from "../../model/names";
import { me } from "../../platform/api/me";
import { changeSeats, takeSeatBack } from "../../platform/api/tables";
import type { State } from "../../platform/api/types";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { recall, remember } from "../../platform/storage";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/fields";
import { type Mutation, Trouble, useMutation } from "../../ui/mutation";
import { Notice } from "../../ui/Notice";
import { NameField } from "../new-table/seating";
import type { TableConnection } from "./connection";

interface Props {
  socket: TableConnection;
  state: State;
}

type Part = Props & { mutation: Mutation };

function ClaimForm({ socket, state, seat, close }: Props & { seat: number; close(): void }) {
  const mutation = useMutation();
  const [name, setName] = useState(nameOf(state, seat));
  const claim = async () => {
    await socket.introduce(me.value?.member ? undefined : name);
    await changeSeats(socket.id, "claim", { seat });
    close();
  };
  return (
    <Dialog title={t("claim-title")} onClose={close}>
      <Form onSubmit={() => mutation.run(claim)}>
        <p>{t("claim-title.about")}</p>
        <NameField name={name} onChange={setName} />
        <Trouble mutation={mutation} />
        <button type="submit" class="button primary" data-action="claim">
          {t("claim-title.ask")}
        </button>
      </Form>
    </Dialog>
  );
}

function Offer({ socket, state }: Props): JSX.Element | null {
  const [wanted, setWanted] = useState<number | null>(null);
  const people = state.seats.flatMap((each, seat) => (each.person ? [{ ...each, seat }] : []));
  const away = people.filter(({ connected }) => !connected);
  const isOpen = people.length > 1 && !state.public && !state.rated && !state.round;
  const maySignIn = away.some(({ member }) => member) && !me.value?.member;
  const mayMove = away.some(({ member }) => !member);
  if (!maySignIn && !mayMove) return null;
  const actions = away.flatMap(({ seat, member }) =>
    isOpen && !member
      ? [[t("claim-seat", { name: nameOf(state, seat), seat: seat + 1 }), () => setWanted(seat)]]
      : [],
  );
  if (maySignIn) actions.push([t("sign-in"), () => go(`/sign-in?then=/t/${socket.id}`)]);
  const ways = [maySignIn && t("way-back.member"), mayMove && t("way-back.guest")];
  const words = [t("claim-offer"), ...ways.filter(Boolean)].join(" ");
  const buttons = Object.fromEntries(actions);
  // Most who open a table where no seat can be claimed have come to watch, so they can close this.
  return (
    <>
      {isOpen ? (
        <Notice actions={buttons}>{words}</Notice>
      ) : (
        <Once note={`way-back.${socket.id}`} actions={buttons}>
          {words}
        </Once>
      )}
      {wanted !== null && (
        <ClaimForm socket={socket} state={state} seat={wanted} close={() => setWanted(null)} />
      )}
    </>
  );
}

function Unseated({ socket, state, mutation }: Part): JSX.Element | null {
  const { claimed_seat, lent_seat, booked_seat } = state.you;
  if (lent_seat !== null) {
    const takeBack = () => mutation.run(() => takeSeatBack(socket.id));
    return (
      <Notice actions={{ [t("take-seat-back")]: takeBack }}>
        {t("claim-yours", { name: nameOf(state, lent_seat) })}
      </Notice>
    );
  }
  if (claimed_seat !== null) {
    const cancel = () => mutation.run(() => changeSeats(socket.id, "leave"));
    return <Notice actions={{ [t("never-mind")]: cancel }}>{t("claim-waiting")}</Notice>;
  }
  return booked_seat === null ? <Offer socket={socket} state={state} /> : null;
}

function Vouching({ socket, state, mutation }: Part): JSX.Element {
  const answer = (claim: number, approve: boolean) => () =>
    mutation.run(() => changeSeats(socket.id, "answer-claim", { claim, approve }));
  return (
    <>
      {state.seats.map(({ claim, claimant, connected }, seat) => {
        if (claim === null || (connected && seat !== state.you.seat)) return null;
        const approve = connected ? {} : { [t("claim-approve")]: answer(claim, true) };
        return (
          <Notice key={claim} actions={{ ...approve, [t("claim-refuse")]: answer(claim, false) }}>
            {t("claim-asked", { name: nameOf(state, seat), claimant: shownName(claimant ?? "") })}
          </Notice>
        );
      })}
    </>
  );
}

interface Note {
  note: string;
  actions?: Record<string, () => void>;
  children: string;
}

/** Once read, it stays away through a reload. */
function Once({ note, actions, children }: Note): JSX.Element | null {
  const [isRead, setRead] = useState(Boolean(recall(note, "tab")));
  const dismiss = () => {
    remember(note, true, "tab");
    setRead(true);
  };
  return isRead ? null : (
    <Notice actions={actions} onDismiss={dismiss}>
      {children}
    </Notice>
  );
}

/** The latest approval for each seat, for as long as it holds. */
function granted(state: State): [number, string][] {
  const latest = new Map(state.reclaimed.map((each) => [each.seat, each]));
  return [...latest.values()].flatMap(({ version, seat, approved_by }): [number, string][] => {
    const { booked, claimant, first_holder } = state.seats[seat] ?? {};
    const [name, approver] = [nameOf(state, seat), nameOf(state, approved_by)];
    if (booked && state.you.booked_seat !== seat)
      return [
        [version, t("claim-granted", { name, approver, claimant: shownName(claimant ?? "") })],
      ];
    if (!first_holder || state.you.lent_seat === seat) return [];
    return [[version, t("claim-done", { name, approver, holder: shownName(first_holder) })]];
  });
}

export function Reclaiming({ socket, state }: Props): JSX.Element {
  const mutation = useMutation();
  const Part = state.you.seat === null ? Unseated : Vouching;
  const isHandShared = state.deal_number > 0 && state.you.shared_deal === state.deal_number;
  return (
    <>
      <Part socket={socket} state={state} mutation={mutation} />
      <Trouble mutation={mutation} />
      {granted(state).map(([version, words]) => (
        <Once key={version} note={`reclaimed.${socket.id}.${version}`}>
          {words}
        </Once>
      ))}
      {isHandShared && !state.view?.result && (
        <Once note={`shared.${socket.id}.${state.deal_number}`}>{t("claim-saw-hand")}</Once>
      )}
    </>
  );
}
