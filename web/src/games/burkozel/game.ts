import { cardsIn, verbOf } from "../../model/cards";
import { sidesFromMine } from "../../model/names";
import { pointsOf } from "../../model/scene";
import { scoresOn } from "../../model/scores";
import { t } from "../../platform/language";
import { described, type Game, plainSuit, spokenCalls, targetOf } from "../game";
import { otherPartners } from "../pairs";
import descriptor from "./descriptor.json";
import { outcome } from "./outcome";

const SUIT = plainSuit(descriptor.ladders.hearts, "S");

export const game: Game = {
  ...described(descriptor),
  topTrumps: () => SUIT,
  mostCards: 4,
  chapters: [
    { id: "aim" },
    { id: "cards", figures: { suit: SUIT, values: SUIT.slice(0, 5) } },
    { id: "deal" },
    { id: "lead" },
    { id: "answer", figures: { covered: cardsIn("QS TS* 8S 7H*") } },
    { id: "draw" },
    {
      id: "combinations",
      figures: {
        molodka: cardsIn("KS JS 9S 7S"),
        ends: cardsIn("TC TD TS TH"),
        moskva: cardsIn("AH* AS AD 8C"),
      },
    },
    { id: "bura", figures: { trumps: cardsIn("KH JH 8H 6H") } },
    { id: "scoring" },
  ],
  cautious: [],
  says: ({ action }) => (verbOf(action) === "throw" ? null : t(`says-${verbOf(action)}`)),

  /** A call is heard for as long as its cards lie on the table. */
  speech(scene) {
    const { view, step } = scene.moment;
    const thisTrick = view.moves.slice(step - scene.sets.length, step);
    return spokenCalls(game, {
      ...scene,
      calls: thisTrick.filter((move) => scene.calls.includes(move)),
    });
  },

  score(scene, state) {
    const { view, stage } = scene.moment;
    const [sides, scores] = [sidesFromMine(state), scoresOn(scene, state)];
    const isCounted = stage === "result";
    const points = sides.map((side) => (isCounted ? view.points[side] : pointsOf(scene, side)));
    return [
      t("burkozel-penalties", {
        scores: sides.map((side) => scores[side]).join(":"),
        target: targetOf(state),
        doubled: String(view.doubled),
      }),
      t(isCounted || view.options.throw === "up" ? "burkozel-points" : "burkozel-points-face-up", {
        points: points.join(":"),
      }),
    ];
  },

  outcome,

  reseatings: otherPartners,
};
