import { type Card, cardsIn } from "../../model/cards";
import type { Options } from "../../platform/api/types";

/** The pack of 36 has both sixes and sevens, whatever `low_rank` says. */
export const lowestRank = ({ cards, low_rank }: Options): string =>
  cards === 36 ? "6" : String(low_rank);

export const shamokOf = (options: Options): Card => `${lowestRank(options)}C`;

/** High to low. */
export const permanentTrumps = (options: Options): Card[] => [
  shamokOf(options),
  ...cardsIn("QC QS QH QD JC JS JH JD"),
];
