/** Where a note can stand without hiding the trick. */

import { type Box, between, bottomOf, leftOf, rightOf, topOf } from "./geometry";

/** A card lies askew, wears a crown, and in 3D leans towards the player. */
const MARGIN = 8;

/** The parts of `frame` that are below all the cards, above them, and to either side. */
export function clearOf(cards: Box[], frame: Box): Box[] {
  if (!cards.length) return [frame];
  const [left, top, right, bottom] = [leftOf(frame), topOf(frame), rightOf(frame), bottomOf(frame)];
  return [
    between(left, Math.max(...cards.map(bottomOf)) + MARGIN, right, bottom),
    between(left, top, right, Math.min(bottom, Math.min(...cards.map(topOf)) - MARGIN)),
    between(Math.max(...cards.map(rightOf)) + MARGIN, top, right, bottom),
    between(left, top, Math.min(...cards.map(leftOf)) - MARGIN, bottom),
  ].filter(({ width, height }) => width > 0 && height > 0);
}
