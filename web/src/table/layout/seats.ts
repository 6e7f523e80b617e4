/** Where the players sit. A place is counted clockwise from the viewer's, at the bottom. */

import { anyOverlap, type Box, type Point, ring, type Size } from "./geometry";

export type PlateShape = "tall" | "wide";

/** At a scale of 1. plates.css draws a plate to the same measures. */
const PLATES: Record<PlateShape, Size & { cards: Point; pile: Point }> = {
  tall: { width: 76, height: 78, cards: { x: 17, y: -21 }, pile: { x: 0, y: 26 } },
  wide: { width: 132, height: 46, cards: { x: 50, y: -4 }, pile: { x: -4, y: 11 } },
};

export interface Place extends Box {
  shape: PlateShape;
  scale: number;
}

export function placeAt({ x, y }: Point, shape: PlateShape, scale: number): Place {
  return {
    x,
    y,
    shape,
    scale,
    width: PLATES[shape].width * scale,
    height: PLATES[shape].height * scale,
  };
}

export function partOf(place: Place, part: "cards" | "pile"): Point {
  const { x, y } = PLATES[place.shape][part];
  return { x: place.x + x * place.scale, y: place.y + y * place.scale };
}

const SMALLEST = 0.7;
/** A plate may take no more of the cloth than this, either way, or the trick has no room. */
const SHARE = 0.235;

/** The other players' places round the cloth, as large as fits up to `wanted`. */
export function placesRound(cloth: Box, seats: number, shape: PlateShape, wanted: number): Place[] {
  const { width, height } = PLATES[shape];
  let scale = Math.min(wanted, (cloth.width * SHARE) / width, (cloth.height * SHARE) / height);
  for (; ; scale *= 0.96) {
    const size = placeAt(cloth, shape, Math.max(SMALLEST, scale));
    const outline = {
      ...cloth,
      width: cloth.width - size.width,
      height: cloth.height - size.height,
    };
    const boxes = ring(seats, outline, size, wanted > 1.2 ? 0.62 : 0.3).slice(1);
    if (!anyOverlap(boxes, 2) || scale <= SMALLEST)
      return boxes.map((box) => ({ ...size, ...box }));
  }
}
