/** Which figure sits for whom. ui/figures/ has their shapes. */

import type { SeatState } from "../platform/api/types";

/** In the order of the message `bot-names`. */
export const BOT_FIGURES = [
  "fox",
  "owl",
  "elk",
  "hare",
  "lynx",
  "wolf",
  "bear",
  "crow",
  "seal",
  "swan",
];

const COLOURS = ["#a33b2c", "#235d99", "#7a4a9e", "#1d6f63", "#9a5410", "#a12f62", "#4b6420"];

export type Sitter = Pick<SeatState, "name"> & { bot?: SeatState["bot"]; avatar?: string };

/** "" for a person who has chosen none. */
export const figureOf = ({ bot, avatar }: Sitter, seat = 0): string =>
  (bot ? BOT_FIGURES[seat] : avatar) ?? "";

export function colourOf({ name }: Sitter): string {
  const hash = [...name].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0);
  return (name && COLOURS[hash % COLOURS.length]) || "#46535c";
}
