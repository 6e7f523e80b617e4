/** Coming back to a guest's seat from another browser: asking, vouching, and telling everybody. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { me } from "../../api/me";
import type { TableSocket } from "../../api/table-socket";
import { changeSeats, takeSeatBack } from "../../api/tables";
import type { State } from "../../api/types";
import { t } from "../../language/language";
import { NameField } from "../../pages/seating";
import { go } from "../../router";
import { recall, remember } from "../../storage";
import { Dialog } from "../../widgets/Dialog";
import { type Errand, Trouble, useErrand } from "../../widgets/errand";
import { Form } from "../../widgets/fields";
import { Notice } from "../../widgets/Notice";
import { nameOf, shownName } from "../names";

interface Props {
  socket: TableSocket;
  state: State;
}

type Part = Props & { errand: Errand };

function ClaimForm({ socket, state, seat, close }: Props & { seat: number; close(): void }) {
  const errand = useErrand();
  const [name, setName] = useState(nameOf(state, seat));
  const claim = async () => {
    await socket.introduce(me.value?.member ? undefined : name);
    await changeSeats(socket.id, "claim", { seat });
    close();
  };
  return (
    <Dialog title={t("claim-title")} onClose={close}>
      <Form onSubmit={() => errand.run(claim)}>
        <p>{t("claim-title.about")}</p>
        <NameField name={name} onChange={setName} />
        <Trouble errand={errand} />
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

function Unseated({ socket, state, errand }: Part): JSX.Element | null {
  const { claimed_seat, lent_seat, booked_seat } = state.you;
  if (lent_seat !== null) {
    const takeBack = () => errand.run(() => takeSeatBack(socket.id));
    return (
      <Notice actions={{ [t("take-seat-back")]: takeBack }}>
        {t("claim-yours", { name: nameOf(state, lent_seat) })}
      </Notice>
    );
  }
  if (claimed_seat !== null) {
    const cancel = () => errand.run(() => changeSeats(socket.id, "leave"));
    return <Notice actions={{ [t("never-mind")]: cancel }}>{t("claim-waiting")}</Notice>;
  }
  return booked_seat === null ? <Offer socket={socket} state={state} /> : null;
}

function Vouching({ socket, state, errand }: Part): JSX.Element {
  const answer = (claim: number, approve: boolean) => () =>
    errand.run(() => changeSeats(socket.id, "answer-claim", { claim, approve }));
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
  const errand = useErrand();
  const Part = state.you.seat === null ? Unseated : Vouching;
  const isHandShared = state.deal_number > 0 && state.you.shared_deal === state.deal_number;
  return (
    <>
      <Part socket={socket} state={state} errand={errand} />
      <Trouble errand={errand} />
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
