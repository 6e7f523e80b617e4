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
export const hasExpert = ({ levels }: Descriptor): boolean => levels.includes("expert");

/** The message that says what a practice table offers. */
export const aboutPractice = (game: Descriptor): string =>
  hasExpert(game) ? "practice.about" : "practice.without-expert";
