import { about } from "../../model/about";
import { mySide, playersOf } from "../../model/names";
import type { EndedDeal, Sight } from "../../platform/api/types";
import { t } from "../../platform/language";
import { type Game, type Outcome, scoresNow, spokenCalls } from "../game";
import { barLines, reseatings, says, sharedChapters } from "../spoil-five/family";
import { cover } from "./cover";
import { ladders } from "./descriptor.json";

const A_TRICK = 5;
const TRICKS = 5;

function title({ points, result }: EndedDeal, state: Sight): string {
  if (result.match_winner !== null)
    return t("twenty-five-reached", { target: Number(state.options.target) });
  const most = Math.max(...points);
  const side = points.indexOf(most);
  if (side !== points.lastIndexOf(most)) return t("twenty-five-shared");
  return t("twenty-five-most", {
    who: side === mySide(state) ? "me" : "other",
    names: playersOf(state, side),
    tricks: most / A_TRICK,
  });
}

function outcome(deal: EndedDeal, state: Sight): Outcome {
  const hadBestTrump = deal.result_seat;
  return {
    title: title(deal, state),
    detail:
      hadBestTrump === null
        ? t("twenty-five-each-trick")
        : t("twenty-five-best-trump", about(state, hadBestTrump)),
    sign: deal.points.includes(TRICKS * A_TRICK) ? "sweep" : undefined,
  };
}

export const game: Game = {
  ...cover,
  topTrumps: () => ladders.spades.trumps.slice(0, 6),
  chapters: [{ id: "aim" }, ...sharedChapters(ladders), { id: "scoring" }, { id: "forty-five" }],
  cautious: [],
  scoresAtOnce: true,
  says,
  speech: (scene) => spokenCalls(game, scene),
  score: (scene, state) => barLines(scene, state, scoresNow(game, scene, state)),
  outcome,
  reseatings,
};
