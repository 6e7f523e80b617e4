/** Where the players sit. A place is counted clockwise from the viewer's, at the bottom. */

import {
  anyOverlap,
  type Box,
  bottomOf,
  leftOf,
  type Point,
  type Size,
  topOf,
  towards,
} from "./geometry";

export type PlateShape = "tall" | "wide";

/** At a scale of 1. plates.css draws a plate to the same measures. */
const PLATES: Record<PlateShape, Size & { cards: Point; pile: Point }> = {
  tall: { width: 76, height: 78, cards: { x: 17, y: -21 }, pile: { x: 0, y: 26 } },
  wide: { width: 142, height: 46, cards: { x: 50, y: -4 }, pile: { x: -4, y: 11 } },
};

/** A player's plate and the cards that they hold. */
export interface Place extends Box {
  /** "open" has room for a hand that lies face up: see open-hands.ts. */
  shape: PlateShape | "open";
  scale: number;
  /** From its centre, at a scale of 1. */
  parts: { cards: Point; pile: Point };
}

export function placeAt({ x, y }: Point, shape: PlateShape, scale: number): Place {
  const { width, height, ...parts } = PLATES[shape];
  return scaled({ x, y, width, height, shape, parts, scale: 1 }, scale);
}

function scaled(place: Place, scale: number): Place {
  return { ...place, scale, width: place.width * scale, height: place.height * scale };
}

export function partOf(place: Place, part: "cards" | "pile"): Point {
  const { x, y } = place.parts[part];
  return { x: place.x + x * place.scale, y: place.y + y * place.scale };
}

export const SMALLEST_PLACE = 0.7;
/** A plate may grow to no more of the cloth than this, either way, or the trick has no room. */
const SHARE = 0.25;
const CORNER_STEPS = 8;

/** Up the left side, over the top and down the right, with corners of this radius. */
function arch(outline: Box, radius: number): Point[] {
  const corner = Array.from({ length: CORNER_STEPS + 1 }, (_, step) => {
    const angle = (step / CORNER_STEPS) * (Math.PI / 2);
    return {
      x: leftOf(outline) + radius * (1 - Math.cos(angle)),
      y: topOf(outline) + radius * (1 - Math.sin(angle)),
    };
  });
  const left = [{ x: leftOf(outline), y: bottomOf(outline) }, ...corner];
  return [...left, ...left.map(({ x, y }) => ({ x: 2 * outline.x - x, y })).reverse()];
}

/** The point at a share of the way along a path, which is measured in plates. */
function along(path: Point[], plate: Size, share: number): Point {
  const legs = path.slice(1).map((to, at) => {
    const from = path[at] ?? to;
    const span = Math.max(
      Math.abs(to.x - from.x) / plate.width,
      Math.abs(to.y - from.y) / plate.height,
    );
    return { from, to, span };
  });
  let left = share * legs.reduce((sum, { span }) => sum + span, 0);
  for (const { from, to, span } of legs) {
    if (left < span) return towards(from, to, left / span);
    left -= span;
  }
  return path[path.length - 1] as Point;
}

/**
 * The other players' places round the cloth, each like `model`. They grow with the text as far as
 * there is room, and fall below their `usual` scale only where they would overlap. With
 * `sitsHigh` they leave the near part of the cloth free from side to side.
 */
export function placesRound(
  cloth: Box,
  seats: number,
  model: Place,
  usual: number,
  textScale: number,
  sitsHigh = false,
): Place[] {
  const { width, height } = model;
  // A few players sit opposite and abreast; many fill the sides right down to the viewer.
  const spread = Math.max(0, 1 / seats - 0.11) * (cloth.width > cloth.height ? 0.65 : 1.1);
  const unused = seats === 3 ? 0.25 : sitsHigh ? 0.3 : spread;
  const shares = Array.from({ length: seats - 1 }, (_, at) =>
    seats === 2 ? 0.5 : unused + ((1 - 2 * unused) * at) / (seats - 2),
  );
  const grown = Math.min(textScale, (cloth.width * SHARE) / width, (cloth.height * SHARE) / height);
  const smaller = (scale: number) => Math.max(scale * 0.96, scale > usual ? usual : 0);
  for (let scale = Math.max(usual, grown); ; scale = smaller(scale)) {
    const plate = scaled(model, Math.max(SMALLEST_PLACE, scale));
    const outline = {
      ...cloth,
      width: cloth.width - plate.width,
      height: cloth.height - plate.height,
    };
    const side = Math.min(outline.width, outline.height);
    const path = arch(outline, side * (side > 300 ? 0.55 : 0.12));
    const places = shares.map((share) => ({ ...plate, ...along(path, plate, share) }));
    if (!anyOverlap(places, 2) || scale <= SMALLEST_PLACE) return places;
  }
}
