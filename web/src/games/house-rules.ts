/** Questions about a table's house rules. */

import type { Options, OptionValue } from "../platform/api/types";
import type { Descriptor } from "./game";

/** What was stored before a rule existed is played by that rule's default. */
export const optionOf = (
  { houseRules }: Descriptor,
  options: Options,
  name: string,
): OptionValue | undefined => options[name] ?? houseRules.find((rule) => rule.name === name)?.usual;

/** Hints and reviews come with the expert. */
export const hasExpert = ({ levels, houseRules }: Descriptor, options: Options): boolean =>
  levels.includes("expert") &&
  houseRules.every(({ name, usual, expertKnows }) =>
    expertKnows ? expertKnows.includes(options[name] ?? usual) : true,
  );

/** Of the bots that play by these rules, the strongest last. */
export const levelsOf = (game: Descriptor, options: Options): string[] =>
  game.levels.filter((level) => level !== "expert" || hasExpert(game, options));

/** The message that says what a practice table offers. */
export const aboutPractice = (game: Descriptor, options: Options): string =>
  hasExpert(game, options) ? "practice.about" : "practice.without-expert";
