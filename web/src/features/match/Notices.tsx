/** Lines above the table about things that stay true until somebody acts on them. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { gameOf } from "../../games/games";
import { nameOf } from "../../model/names";
import { takeSeatBack } from "../../platform/api/tables";
import { t } from "../../platform/language";
import { FlatNotice } from "../../table/controls/FlatNotice";
import { Trouble, useMutation } from "../../ui/mutation";
import { Notice } from "../../ui/Notice";
import { Awaiting } from "./Awaiting";
import type { InMatch } from "./Panels";
import { Reclaiming } from "./Reclaiming";
import { Watching } from "./Watching";

function LastResult({ match, state, scene }: InMatch): JSX.Element | null {
  const deal = match.playback.result.value;
  if (!deal || deal.deal_number === scene.moment.deal) return null;
  const { title, detail } = gameOf(state).outcome(deal, state);
  return (
    <Notice onDismiss={() => match.playback.dismissResult()}>
      <span data-result={deal.result.kind}>
        <b>{title}</b> {detail}
      </span>
    </Notice>
  );
}

function StandIn({ name }: { name: string }): JSX.Element | null {
  const [isRead, setRead] = useState(false);
  return isRead ? null : (
    <Notice onDismiss={() => setRead(true)}>{t("stands-in-for", { name })}</Notice>
  );
}

export function Notices(seen: InMatch): JSX.Element {
  const { match, state } = seen;
  const mutation = useMutation();
  const isPlaying = state.status === "playing";
  return (
    <div class="notices" role="status">
      <FlatNotice />
      {isPlaying && state.you.seat === null && <Watching socket={match.socket} state={state} />}
      {isPlaying &&
        state.seats.map(
          ({ person, bot, booked }, seat) =>
            person &&
            bot &&
            !booked &&
            seat !== state.you.seat && <StandIn key={person} name={nameOf(state, seat)} />,
        )}
      {isPlaying && match.isStoodIn.value && (
        <Notice
          actions={{
            [t("take-seat-back")]: () => mutation.run(() => takeSeatBack(match.socket.id)),
          }}
        >
          {t("stood-in")}
        </Notice>
      )}
      <Trouble mutation={mutation} />
      {isPlaying && <Awaiting socket={match.socket} state={state} />}
      {isPlaying && <Reclaiming socket={match.socket} state={state} />}
      <LastResult {...seen} />
      {match.additions.Offer && <match.additions.Offer {...seen} />}
    </div>
  );
}
