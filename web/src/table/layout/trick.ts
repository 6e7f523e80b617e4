/** Where played cards lie: each before its player, and as large as the cloth allows. */

import { CARD_SHAPE } from "../../cards/cards";
import {
  anyOverlap,
  type Box,
  between,
  bottomOf,
  leftOf,
  overlap,
  type Point,
  rightOf,
  ring,
  topOf,
} from "./geometry";

export interface Middle {
  /** By place. */
  slots: Box[];
  /** The rest of the pack with the turn-up beside it. */
  stock: Box;
}

const GAP = 4;
const SMALLEST = 24;
const STOCK = { width: 1.3, height: 0.9 * CARD_SHAPE };

/** The cloth inside the plates. */
function clearing(cloth: Box, plates: Box[]): Box {
  const atSide = plates.filter((plate) => leftOf(plate) < leftOf(cloth) + plate.width / 2);
  const atTop = plates.filter(
    (plate) => topOf(plate) < topOf(cloth) + plate.height / 3 && !atSide.includes(plate),
  );
  const left = Math.max(leftOf(cloth), ...atSide.map(rightOf)) + GAP;
  const top = Math.max(topOf(cloth), ...atTop.map(bottomOf)) + GAP;
  return between(left, top, 2 * cloth.x - left, bottomOf(cloth));
}

function* arrangements(room: Box, seats: number, width: number): Generator<Box[]> {
  const card = { width, height: width * CARD_SHAPE };
  const [across, down] = [room.width - card.width, room.height - card.height];
  if (across < 0 || down < 0) return;
  // A few cards gather in the middle. Many stay near their players, to show whose they are.
  const spreads = seats > 5 ? [0.85, 1, 0.7] : seats > 4 ? [0.6, 0.8, 1] : [0];
  for (const spread of spreads) {
    for (let reach = 1.1; reach < 3.2; reach += 0.25) {
      const outline = {
        ...room,
        width: Math.min(across, Math.max(across * spread, 2 * reach * card.width)),
        height: Math.min(down, Math.max(down * spread, reach * card.height)),
      };
      yield ring(seats, outline, card, 0.7);
      yield ring(seats, outline, card, 0.3);
    }
  }
}

function stockSpots(cloth: Box, room: Box, width: number): Box[] {
  const size = { width: STOCK.width * width, height: STOCK.height * width };
  const bottom = bottomOf(cloth) - size.height / 2;
  const spots: Point[] = [
    room,
    { x: leftOf(room) + size.width / 2, y: room.y },
    { x: leftOf(room) + size.width / 2, y: bottom },
    { x: leftOf(cloth) + size.width / 2 + 24, y: bottom },
  ];
  // Only a short, wide cloth lacks the height for the stock to lie between the cards.
  return spots
    .slice(0, room.height < 3.2 * size.height + 30 && room.width > room.height ? 4 : 1)
    .map(({ x, y }) => ({ x, y, ...size }));
}

export function middleOf(cloth: Box, plates: Box[], widest: number, hasStock: boolean): Middle {
  const room = clearing(cloth, plates);
  const isClear = (box: Box, of: Box[]) => !of.some((other) => overlap(box, other, GAP - 1));
  for (let width = widest; width >= SMALLEST; width *= 0.96) {
    for (const stock of stockSpots(cloth, room, width)) {
      if (hasStock && !isClear(stock, plates)) continue;
      const taken = hasStock ? [...plates, stock] : plates;
      for (const slots of arrangements(room, plates.length + 1, width)) {
        if (!anyOverlap(slots, GAP) && slots.every((slot) => isClear(slot, taken)))
          return { slots, stock };
      }
    }
  }
  const card = { width: SMALLEST, height: SMALLEST * CARD_SHAPE };
  return { slots: ring(plates.length + 1, room, card, 0.5), stock: { ...room, ...card } };
}
