/** Moving through a replay, by buttons or by the arrow keys. */

import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { gameOf } from "../../games/games";
import { laidBy } from "../../model/moment";
import { t } from "../../platform/language";
import { type Cursor, THE_END } from "./cursor";
import type { AtDeal } from "./study";

/** A pass made in silence is no moment to stop at, unless its player is seen to have had a choice. */
function stopsIn({ view, sight, review, cursor }: AtDeal): number[] {
  const choices = review.decisions.value.filter(
    ({ deal, seat }) => deal === cursor.deal && (!cursor.blind || seat === cursor.seat),
  );
  const stops = view.moves.flatMap((move, at) => {
    const isHeard = laidBy(move).length > 0 || gameOf(sight).says(move) !== null;
    return at === 0 || isHeard || choices.some(({ index }) => index === at) ? [at] : [];
  });
  return [...stops, view.moves.length];
}

function neighbours(deal: AtDeal): [Partial<Cursor> | null, Partial<Cursor> | null] {
  const { step, cursor, replay } = deal;
  const stops = stopsIn(deal);
  const [back, on] = [stops.filter((at) => at < step).pop(), stops.find((at) => at > step)];
  const earlier = cursor.deal > 1 ? { deal: cursor.deal - 1, step: THE_END } : null;
  const later = cursor.deal < replay.deals ? { deal: cursor.deal + 1, step: 0 } : null;
  return [
    back === undefined ? earlier : { deal: cursor.deal, step: back },
    on === undefined ? later : { deal: cursor.deal, step: on },
  ];
}

export function Stepper(deal: AtDeal): JSX.Element {
  const { move, cursor, replay } = deal;
  const [back, on] = neighbours(deal);
  // Before the page is painted, or a quick second key would ask for the same step again.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const to = { ArrowLeft: back, ArrowRight: on }[event.key];
      const isInField = event.target instanceof Element && event.target.matches("input, select");
      if (to && !isInField && !event.altKey && !event.metaKey) move(to);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
  return (
    <div class="stepper">
      <button
        type="button"
        class="button"
        data-step="back"
        aria-label={t("step.back")}
        aria-disabled={!back}
        onClick={() => back && move(back)}
      >
        <ChevronLeft aria-hidden="true" />
      </button>
      <select
        class="input"
        name="deal"
        aria-label={t("step.deal")}
        value={cursor.deal}
        onChange={({ currentTarget }) => move({ deal: Number(currentTarget.value), step: 0 })}
      >
        {Array.from({ length: replay.deals }, (_, at) => (
          <option key={at} value={at + 1}>
            {t("deal-number", { deal: at + 1 })}
          </option>
        ))}
      </select>
      <button
        type="button"
        class="button primary"
        data-step="on"
        aria-label={t("step")}
        aria-disabled={!on}
        onClick={() => on && move(on)}
      >
        <ChevronRight aria-hidden="true" />
      </button>
    </div>
  );
}
