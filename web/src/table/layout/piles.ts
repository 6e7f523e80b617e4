/** Where each player keeps their tricks: on the cloth beside them, if there is room. */

import { type Box, keptInside, overlap, type Point } from "./geometry";
import type { Place } from "./seats";

const SIDE = 46;
const TRIES = 24;

function around(box: Box, side: number): Box[] {
  return Array.from({ length: TRIES }, (_, step) => {
    const angle = (2 * Math.PI * step) / TRIES;
    const [across, down] = [Math.cos(angle), Math.sin(angle)];
    const reach =
      1 /
      Math.max(
        Math.abs(across) / (box.width + side + 8),
        Math.abs(down) / (box.height + side + 8),
      ) /
      2;
    return { x: box.x + across * reach, y: box.y + down * reach, width: side, height: side };
  });
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** By place. Null for all unless all fit: the tricks are then tucked under the plates. */
export function pilesOn(felt: Box, places: Place[], ownSlot: Box, taken: Box[]): Box[] | null {
  const side = SIDE * (places[1]?.scale ?? 1);
  const owners = [ownSlot, ...places.slice(1)];
  const piles: Box[] = [];
  for (const owner of owners) {
    // The viewer's pile lies low and to the right, clear of the cards that the others play.
    const wish =
      owner === ownSlot ? { x: owner.x + 3 * owner.width, y: owner.y + 2 * owner.height } : felt;
    const [best] = around(owner, side)
      .filter((spot) => distance(keptInside(spot, felt), spot) === 0)
      .filter((spot) => ![...places, ...taken, ...piles].some((other) => overlap(spot, other, 2)))
      .filter((spot) => owners.every((other) => distance(spot, other) >= distance(spot, owner)))
      .sort((a, b) => distance(a, wish) - distance(b, wish));
    if (!best) return null;
    piles.push(best);
  }
  return piles;
}
