/** A deal's result in words: who is penalised, by how much, and why. */

import { about } from "../../model/about";
import { mySide, playersOf, seatsOf, sidesFromMine } from "../../model/names";
import { gainOf } from "../../model/scores";
import type { EndedDeal, Sight } from "../../platform/api/types";
import { t } from "../../platform/language";
import type { Outcome } from "../game";

function aboutSide(state: Sight, side: number): { side: string; names: string } {
  const kind = side === mySide(state) ? "mine" : seatsOf(state, side).length > 1 ? "pair" : "one";
  return { side: kind, names: playersOf(state, side) };
}

function penaltyWords(deal: EndedDeal, state: Sight, side: number): string {
  const penalty = gainOf(deal, side);
  const usual = deal.doubled ? penalty / 2 : penalty;
  const points = deal.points[side] ?? 0;
  return t("burkozel-penalty", { ...aboutSide(state, side), penalty, usual, points });
}

/** Only where the match ends with the fewest penalty points shared. */
function tieWords(deal: EndedDeal): string {
  const { result, points } = deal;
  const { scores, match_winner: winner } = result;
  if (winner === null) return "";
  const rivals = [...scores.keys()].filter(
    (side) => side !== winner && scores[side] === scores[winner],
  );
  if (!rivals.length) return "";
  const isLevel = rivals.some((side) => points[side] === points[winner]);
  const hasBura = result.kind === "bura" && gainOf(deal, winner) === 0;
  const by = hasBura ? "bura" : isLevel ? "seat" : "points";
  return t("burkozel-tie", { by });
}

export function outcome(deal: EndedDeal, state: Sight): Outcome {
  const { kind, match_winner: winner } = deal.result;
  const sides = sidesFromMine(state);
  const losers = sides.filter((side) => gainOf(deal, side) > 0);
  const best = sides.find((side) => !losers.includes(side)) ?? 0;
  const isBura = kind === "bura";
  const args = {
    ...about(state, deal.result_seat ?? 0),
    ...aboutSide(state, best),
    points: sides.map((side) => deal.points[side]).join(":"),
    most: deal.points[best] ?? 0,
    penalty: gainOf(deal, losers[0] ?? 0),
  };
  const sentences = [
    t(`burkozel-${kind}.detail`, args),
    ...(isBura ? [] : losers.map((side) => penaltyWords(deal, state, side))),
    deal.doubled && losers.length ? t("burkozel-doubled") : "",
    kind === "eggs" && state.options.eggs === "double" && winner === null
      ? t("burkozel-doubles")
      : "",
    tieWords(deal),
  ];
  return {
    title: t(`burkozel-${kind}`, args),
    detail: sentences.filter(Boolean).join("\n"),
    sign: kind === "eggs" ? "eggs" : isBura ? "sweep" : undefined,
    coup: isBura,
  };
}
