/** Another player's hand when it lies face up: in rows, with the plate over the cards' feet. */

import { CARD_SHAPE } from "../../model/cards";
import type { Point, Size } from "./geometry";
import { type Place, partOf } from "./seats";

/** At a scale of 1. A card shows its index in `pitch` by `row`. plates.css knows `plate`. */
const OPEN = { card: 44, pitch: 17, row: 41, plate: 33 };
/** On a narrower cloth, a long row at each side would leave no room for the trick. */
const isWide = ({ width, height }: Size): boolean => width > Math.max(440, 1.3 * height);
const LONGEST_SHORT_ROW = 5;
const CARD_HEIGHT = OPEN.card * CARD_SHAPE;

export function openPlace(cloth: Size, handSize: number): Place {
  const rows = isWide(cloth) ? 1 : Math.ceil(handSize / LONGEST_SHORT_ROW);
  const width = OPEN.card + OPEN.pitch * (Math.ceil(handSize / rows) - 1);
  const height = rows * OPEN.row + OPEN.plate;
  const plateTop = height / 2 - OPEN.plate;
  const parts = {
    cards: { x: 0, y: plateTop - OPEN.row + CARD_HEIGHT / 2 },
    pile: { x: 0, y: plateTop + OPEN.plate / 2 },
  };
  return { x: 0, y: 0, width, height, shape: "open", scale: 1, parts };
}

/** The row by the plate is filled first, with the hand's last cards. */
export function openSpot(place: Place, at: number, count: number): Point & { width: number } {
  const { scale } = place;
  const columns = Math.round((place.width / scale - OPEN.card) / OPEN.pitch) + 1;
  const row = Math.floor((count - 1 - at) / columns);
  const last = count - 1 - row * columns;
  const middle = (Math.max(0, last - columns + 1) + last) / 2;
  const { x, y } = partOf(place, "cards");
  return {
    x: x + (at - middle) * OPEN.pitch * scale,
    y: y - row * OPEN.row * scale,
    width: OPEN.card * scale,
  };
}
