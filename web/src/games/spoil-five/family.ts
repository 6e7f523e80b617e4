/** What Penki Kirčiai and Twenty-five share: the cards, the deal, robbing and following. */

import { cardsIn, suitOf, verbOf } from "../../model/cards";
import { hasBeenDealt } from "../../model/moment";
import type { Scene } from "../../model/scene";
import type { Ladder, Move, Sight } from "../../platform/api/types";
import { t } from "../../platform/language";
import { mention } from "../../ui/cards/card-words";
import { type Chapter, plainSuit, type Reseating, roundGoal, targetOf } from "../game";

type Ladders = Record<"hearts" | "diamonds" | "spades", Ladder>;

/** All but the first, which gives the aim, and the last, on scoring. */
export const sharedChapters = ({ hearts, diamonds, spades }: Ladders): Chapter[] => [
  {
    id: "trumps",
    figures: { hearts: hearts.trumps, diamonds: diamonds.trumps, black: spades.trumps },
  },
  { id: "plain", figures: { red: plainSuit(spades, "D"), black: plainSuit(spades, "C") } },
  { id: "deal" },
  { id: "play", figures: { trick: cardsIn("KD QD 9S* 4D") } },
  { id: "renege", figures: { held: cardsIn("QS 9S 5S* 2D") } },
];

export const says = ({ action }: Move): string =>
  t(`says-${action === "pass" ? "leave-ace" : verbOf(action)}`);

/** The trumps, and how far the leader has come. */
export function barLines({ moment }: Scene, state: Sight, scores: number[]): [string, string] {
  const turnUp = hasBeenDealt(moment) ? moment.view.turn_up : undefined;
  return [
    turnUp
      ? t("spoil-five-trumps", { suit: mention(suitOf(turnUp)) })
      : t("deal-number", { deal: moment.deal }),
    targetOf(state)
      ? t("spoil-five-race", { best: Math.max(...scores), target: targetOf(state) })
      : roundGoal(state),
  ];
}

function drawnSeats(count: number): number[] {
  const lots = Array.from({ length: count }, (_, seat) => ({ seat, lot: Math.random() }));
  return lots.sort((a, b) => a.lot - b.lot).map(({ seat }) => seat);
}

export const reseatings = ({ seats }: Sight): Reseating[] =>
  seats.length > 2 ? [{ label: t("spoil-five-draw-seats"), order: drawnSeats(seats.length) }] : [];
