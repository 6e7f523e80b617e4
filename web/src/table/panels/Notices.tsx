/** Lines above the table about things that stay true until somebody acts on them. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { takeSeatBack } from "../../api/tables";
import { gameOf } from "../../games/games";
import { t } from "../../language/language";
import { change } from "../../settings/settings";
import { Trouble, useErrand } from "../../widgets/errand";
import { Notice } from "../../widgets/Notice";
import { solidFailed } from "../Drawing";
import { nameOf } from "../names";
import { Awaiting } from "./Awaiting";
import type { Seen } from "./Panels";
import { Reclaiming } from "./Reclaiming";
import { Watching } from "./Watching";

function LastResult({ sitting, state, scene }: Seen): JSX.Element | null {
  const deal = sitting.director.result.value;
  if (!deal || deal.deal_number === scene.moment.deal) return null;
  const { title, detail } = gameOf(state).outcome(deal, state);
  return (
    <Notice onDismiss={() => sitting.director.dismissResult()}>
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

function acceptFlatTable(): void {
  change({ view: "2d" });
  solidFailed.value = false;
}

export function Notices(seen: Seen): JSX.Element {
  const { sitting, state } = seen;
  const errand = useErrand();
  const isPlaying = state.status === "playing";
  return (
    <div class="notices" role="status">
      {solidFailed.value && <Notice onDismiss={acceptFlatTable}>{t("no-3d")}</Notice>}
      {isPlaying && state.you.seat === null && <Watching socket={sitting.socket} state={state} />}
      {isPlaying &&
        state.seats.map(
          ({ person, bot, booked }, seat) =>
            person &&
            bot &&
            !booked &&
            seat !== state.you.seat && <StandIn key={person} name={nameOf(state, seat)} />,
        )}
      {isPlaying && sitting.isStoodIn.value && (
        <Notice
          actions={{
            [t("take-seat-back")]: () => errand.run(() => takeSeatBack(sitting.socket.id)),
          }}
        >
          {t("stood-in")}
        </Notice>
      )}
      <Trouble errand={errand} />
      {isPlaying && <Awaiting socket={sitting.socket} state={state} />}
      {isPlaying && <Reclaiming socket={sitting.socket} state={state} />}
      <LastResult {...seen} />
    </div>
  );
}
