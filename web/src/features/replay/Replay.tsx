/** A finished match: step through it, and see where it was won and lost. */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { gameOf } from "../../games/games";
import { hasExpert } from "../../games/house-rules";
import { playersOf } from "../../model/names";
import type { Schemas, TableView } from "../../platform/api/types";
import { t } from "../../platform/language";
import { useResource } from "../../ui/hooks";
import { Trouble } from "../../ui/mutation";
import { useQuery } from "../../ui/query";
import { Missing, Page } from "../frame/Page";
import { Choices } from "./Choices";
import { type Cursor, isLinkToMoment, useCursor } from "./cursor";
import { Findings } from "./Findings";
import { ReplayTable } from "./ReplayTable";
import { Review } from "./review";
import { Share } from "./Share";
import { Stepper } from "./Stepper";
import { type Study, sightOf } from "./study";
import "./study.css";

function roundWords({ replay, sight }: Study): string {
  const ofTournament = replay.round?.duplicate ? "replayed-round.duplicate" : "replayed-round";
  const kind = t(replay.day ? "replayed-round.day" : ofTournament);
  if (replay.total.length === 0) return kind;
  const sides = replay.total.map((score, side) => `${playersOf(sight, side)}\u00a0—\u00a0${score}`);
  const total = gameOf(replay).scoresPenalties ? "replayed-round.penalty" : "replayed-round.points";
  return `${kind} ${t(total, { sides: sides.join("; ") })}`;
}

function ending(study: Study): string {
  const { replay, sight } = study;
  if (replay.round?.deals) return roundWords(study);
  const winner = replay.sheet[replay.sheet.length - 1]?.result.match_winner ?? null;
  if (winner === null) return t("table-closed");
  return t(`${replay.game}-winner`, { who: "named", names: playersOf(sight, winner) });
}

/** The last deal that came stays on show until the next has, so that the page does not jump. */
function useDeal(match: string, cursor: Cursor) {
  const asked = useQuery("/api/web/replays/{match}/deals/{number}", {
    path: { match, number: cursor.deal },
  });
  const shown = useRef<{ views: TableView[]; cursor: Cursor }>();
  if (asked.reply) shown.current = { views: asked.reply, cursor };
  return { ...shown.current, refusal: asked.refusal };
}

function Loaded({ match, replay }: { match: string; replay: Schemas["Replay"] }): JSX.Element {
  const [wanted, move] = useCursor(match, replay);
  const { views = [], cursor = wanted, refusal } = useDeal(match, wanted);
  const review = useResource(() => new Review(match), match);
  const table = useRef<HTMLDivElement>(null);
  const show = (changes: Partial<Cursor>) => {
    move(changes);
    table.current?.scrollIntoView();
    table.current?.focus({ preventScroll: true });
  };
  const { query } = useRoute();
  const view = views[cursor.seat ?? 0];
  const isReviewable = hasExpert(gameOf(replay));
  // A link to a moment opens at the cards, once the review above them has taken its room.
  const isLaidOut = Boolean(view) && (!isReviewable || review.isQueued.value !== null);
  useEffect(() => void (isLaidOut && isLinkToMoment(query) && show({})), [isLaidOut]);
  const study = { match, replay, review, cursor, move, show, sight: sightOf(replay, view ?? null) };
  const deal = view && { ...study, views, view, step: Math.min(cursor.step, view.moves.length) };
  return (
    <Page
      title={t("replay-title", { game: t(`${replay.game}-name`) })}
      lead={deal && ending(deal)}
      wide
    >
      <Trouble mutation={{ refusal }} />
      {deal && (
        <>
          {isReviewable && <Findings {...deal} />}
          <div class="at-the-deal" ref={table} tabIndex={-1}>
            <div class="replayed">
              <ReplayTable {...deal} />
              <Stepper {...deal} />
            </div>
            <Choices {...deal} isReviewable={isReviewable} />
          </div>
          <Share {...deal} />
        </>
      )}
    </Page>
  );
}

export function Replay({ id }: { id: string }): JSX.Element | null {
  const { reply, refusal } = useQuery("/api/web/replays/{match}", { path: { match: id } });
  if (reply) return <Loaded match={id} replay={reply} />;
  return refusal ? <Missing code={refusal} /> : null;
}
