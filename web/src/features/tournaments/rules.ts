import type { Game, HouseRule } from "../../games/game";

/** A round of so many deals has no use for the rules about a match's score. */
export const rulesThatApply = (game: Game, format: string): HouseRule[] =>
  game.houseRules.filter(({ name }) => format === "knockout" || !game.matchRules.includes(name));

export const FORMATS = ["swiss", "knockout", "duplicate"] as const;
