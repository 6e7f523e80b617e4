import { about } from "../../model/about";
import { cardsIn, suitOf, verbOf } from "../../model/cards";
import { hasBeenDealt } from "../../model/moment";
import { gainOf, scoresOn } from "../../model/scores";
import type { EndedDeal, Sight } from "../../platform/api/types";
import { t } from "../../platform/language";
import { mention } from "../../ui/cards/card-words";
import {
  described,
  type Game,
  type Outcome,
  plainSuit,
  roundGoal,
  spokenCalls,
  targetOf,
} from "../game";
import descriptor from "./descriptor.json";
import * as length from "./length";

const { hearts, diamonds, spades } = descriptor.ladders;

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

function drawnSeats(count: number): number[] {
  const lots = Array.from({ length: count }, (_, seat) => ({ seat, lot: Math.random() }));
  return lots.sort((a, b) => a.lot - b.lot).map(({ seat }) => seat);
}

export const game: Game = {
  ...described(descriptor),
  topTrumps: () => spades.trumps.slice(0, 6),
  chapters: [
    { id: "aim" },
    {
      id: "trumps",
      figures: { hearts: hearts.trumps, diamonds: diamonds.trumps, black: spades.trumps },
    },
    { id: "plain", figures: { red: plainSuit(spades, "D"), black: plainSuit(spades, "C") } },
    { id: "deal" },
    { id: "play", figures: { trick: cardsIn("KD QD 9S* 4D") } },
    { id: "renege", figures: { held: cardsIn("QS 9S 5S* 2D") } },
    { id: "scoring" },
  ],
  coups: ["jink"],
  cautious: ["stop"],
  length,
  says: ({ action }) => t(`says-${action === "pass" ? "leave-ace" : verbOf(action)}`),
  speech: (scene) => spokenCalls(game, scene),

  score(scene, state) {
    const turnUp = hasBeenDealt(scene.moment) ? scene.moment.view.turn_up : undefined;
    const scores = scoresOn(scene, state);
    return [
      turnUp
        ? t("penki-kirciai-trumps", { suit: mention(suitOf(turnUp)) })
        : t("deal-number", { deal: scene.moment.deal }),
      targetOf(state)
        ? t("penki-kirciai-race", { best: Math.max(...scores), target: targetOf(state) })
        : roundGoal(state),
    ];
  },

  outcome,
  reseatings: ({ seats }) =>
    seats.length > 2
      ? [{ label: t("penki-kirciai-draw-seats"), order: drawnSeats(seats.length) }]
      : [],
};
