import { type Dealing, type Dealt, leftOfDealer, type Position, packOf } from "../../model/dealing";
import { lowestRank, permanentTrumps } from "./pack";

const MIDDLE_RANKS: Record<string, string> = { 24: "", 28: "9", 32: "89", 36: "789" };

const hasFourQueens = ({ hands }: Dealt): boolean =>
  hands.some((hand) => packOf("Q").every((queen) => hand.includes(queen)));

function showsNoSuit(deal: Dealt): boolean {
  const { options, hands } = deal;
  if (options.trumps !== "shown") return false;
  const faceUp = hands[leftOfDealer(deal)]?.slice(0, 3) ?? [];
  return faceUp.every((card) => permanentTrumps(options).includes(card));
}

/** Nothing else leaves the score of a played deal as it was. */
const wasEggs = (last: Position, next: Position): boolean => `${last.scores}` === `${next.scores}`;

export const dealing: Dealing = {
  pack: (options) => packOf(`${lowestRank(options)}${MIDDLE_RANKS[`${options.cards}`]}TJQKA`),
  packets: ({ cards }) => Array(Number(cards) / 4).fill(1),
  isVoid: (deal) => hasFourQueens(deal) || showsNoSuit(deal),
  /** Whoever opened a deal deals the next, and the A♦ opens the first, which shows no cards. */
  nextDealer(earlier, last, next) {
    if (hasFourQueens(last)) return last.dealer;
    const wasFirst = earlier.slice(0, -1).every(hasFourQueens);
    if (wasFirst) return last.hands.findIndex((hand) => hand.includes("AD"));
    const repeatsAfterEggs = last.options.eggs_dealer === "same" && wasEggs(last, next);
    return showsNoSuit(last) || repeatsAfterEggs ? last.dealer : leftOfDealer(last);
  },
};
