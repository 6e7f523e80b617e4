import { about } from "../../model/about";
import { callOf, cardsIn, suitOf } from "../../model/cards";
import { hasBeenDealt } from "../../model/moment";
import { gainOf, scoresOn } from "../../model/scores";
import type { EndedDeal, Sight } from "../../platform/api/types";
import { t } from "../../platform/language";
import { mention } from "../../ui/cards/card-words";
import { type Game, type Outcome, roundGoal, spokenCalls, targetOf } from "../game";
import * as length from "./length";

const USUAL = { robbing: true, jink: true, renege: "above-lead" };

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

export const penkiKirciai: Game = {
  id: "penki-kirciai",
  cover: cardsIn("5S JS AH AS KD"),
  players: [2, 3, 4, 5, 6, 7, 8, 9, 10],
  presets: [
    { id: "quick", players: 5, options: { ...USUAL, target: length.target(5, 15) } },
    { id: "classic", players: 5, options: { ...USUAL, target: 30 } },
  ],
  houseRules: [
    { name: "target", least: 1, most: 999 },
    { name: "robbing", values: [true, false] },
    { name: "jink", values: [true, false] },
    { name: "renege", values: ["above-lead", "any-sole"] },
  ],
  scoresPenalties: false,
  topTrumps: cardsIn("5S JS AH AS KS QS"),
  chapters: [
    { id: "aim" },
    {
      id: "trumps",
      figures: {
        hearts: "5H JH AH KH QH TH 9H 8H 7H 6H 4H 3H 2H",
        diamonds: "5D JD AH AD KD QD TD 9D 8D 7D 6D 4D 3D 2D",
        black: "5S JS AH AS KS QS 2S 3S 4S 6S 7S 8S 9S TS",
      },
    },
    {
      id: "plain",
      figures: {
        red: "KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD",
        black: "KC QC JC AC 2C 3C 4C 5C 6C 7C 8C 9C TC",
      },
    },
    { id: "deal" },
    { id: "play", figures: { trick: "KD QD 9S* 4D" } },
    { id: "renege", figures: { held: "QS 9S 5S* 2D" } },
    { id: "scoring" },
  ],
  feats: ["win", "jink", "failed_jink"],
  matchRules: ["target"],
  longestRound: 20,
  sideOf: (seat) => seat,
  length,
  says: ({ action }) => t(`says-${action === "pass" ? "leave-ace" : callOf(action)}`),
  speech: (scene) => spokenCalls(penkiKirciai, scene),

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
