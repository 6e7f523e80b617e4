/** The score on show. Each deal of a duplicate starts from nothing, so a round adds its deals up. */

import type { EndedDeal, Sight } from "../platform/api/types";
import type { Scene } from "./scene";

export const gainOf = ({ result, scores_before }: EndedDeal, side: number): number =>
  (result.scores[side] ?? 0) - (scores_before[side] ?? 0);

function roundTotals({ sheet, view }: Sight, lastDeal: number): number[] {
  const played = sheet.filter(({ deal_number }) => deal_number <= lastDeal);
  return (view?.scores ?? []).map((_, side) =>
    played.reduce((total, deal) => total + gainOf(deal, side), 0),
  );
}

export function scoresOn({ moment: { deal, view, stage } }: Scene, state: Sight): number[] {
  const result = stage === "result" ? view.result : null;
  if (state.round?.deals) return roundTotals(state, result ? deal : deal - 1);
  return result?.scores ?? view.scores;
}

export function scoresAround(
  deal: EndedDeal,
  state: Sight,
): { before: number[]; scores: number[] } {
  if (!state.round?.deals) return { before: deal.scores_before, scores: deal.result.scores };
  const number = deal.deal_number;
  return { before: roundTotals(state, number - 1), scores: roundTotals(state, number) };
}
