import { about } from "../../model/about";
import { gainOf, scoresOn } from "../../model/scores";
import type { EndedDeal, Sight } from "../../platform/api/types";
import { t } from "../../platform/language";
import { type Game, type Outcome, spokenCalls } from "../game";
import { barLines, reseatings, says, sharedChapters } from "../spoil-five/family";
import { cover } from "./cover";
import { ladders } from "./descriptor.json";
import * as length from "./length";

function outcome(deal: EndedDeal, state: Sight): Outcome {
  const { kind } = deal.result;
  const seat = deal.result_seat ?? 0;
  const args = { ...about(state, seat), points: gainOf(deal, seat) };
  return {
    title: t(`penki-kirciai-${kind}`, args),
    detail: t(`penki-kirciai-${kind}.detail`, args),
    sign: kind === "jink" ? "sweep" : kind === "win" ? undefined : "spoilt",
    coup: kind === "jink",
  };
}

export const game: Game = {
  ...cover,
  topTrumps: () => ladders.spades.trumps.slice(0, 6),
  chapters: [{ id: "aim" }, ...sharedChapters(ladders), { id: "scoring" }],
  coups: ["jink"],
  cautious: ["stop"],
  length,
  says,
  speech: (scene) => spokenCalls(game, scene),
  score: (scene, state) => barLines(scene, state, scoresOn(scene, state)),
  outcome,
  reseatings,
};
