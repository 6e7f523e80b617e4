import { type Dealing, leftOfDealer, type Position, packOf } from "../../model/dealing";

const isVoid = ({ hands }: Pick<Position, "hands">): boolean =>
  hands.some((hand) => packOf("Q").every((queen) => hand.includes(queen)));

export const dealing: Dealing = {
  pack: ({ cards, low_rank }) => packOf(`${low_rank}${cards === 32 ? "89" : ""}TJQKA`),
  packets: ({ cards }) => Array(Number(cards) / 4).fill(1),
  isVoid,
  /** Whoever opened a deal deals the next, and the A♦ opens the first. */
  nextDealer(earlier, last) {
    if (isVoid(last)) return last.dealer;
    const wasFirst = earlier.slice(0, -1).every(isVoid);
    return wasFirst ? last.hands.findIndex((hand) => hand.includes("AD")) : leftOfDealer(last);
  },
};
