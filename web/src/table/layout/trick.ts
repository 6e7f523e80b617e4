/** Where played cards lie: each before its player, and as large as the cloth allows. */

import { CARD_SHAPE } from "../../model/cards";
import { type Box, bottomOf, keptInside, overlap, type Point, towards } from "./geometry";

export interface Middle {
  /** By place. */
  slots: Box[];
  /** The rest of the pack with the turn-up beside it. */
  stock: Box;
  /** Where a trick of sets lies: see rows.ts. There are then no slots. */
  rows?: Rows;
}

export interface Rows extends Box {
  /** In the largest trick. Those of a smaller one grow, as far as `widest`. */
  cardWidth: number;
  widest: number;
  /** Of the names beside them. */
  scale: number;
}

const GAP = 6;
const SMALLEST = 24;
const STOCK = { width: 1.2, height: 0.85 * CARD_SHAPE };
const ROUNDS = 25;

/** Moves a point half of the shortest way that takes its box clear of another. */
function giveWay(moved: Point, box: Box, other: Box): void {
  const across = (box.width + other.width) / 2 + GAP - Math.abs(box.x - other.x);
  const down = (box.height + other.height) / 2 + GAP - Math.abs(box.y - other.y);
  if (across <= 0 || down <= 0) return;
  const isAbreast = across / box.width < down / box.height && Math.abs(box.x - other.x) > 1;
  if (isAbreast) moved.x += (Math.sign(box.x - other.x) * across) / 2;
  else moved.y += (Math.sign(box.y - other.y) * down) / 2;
}

/** Every box gives way at once, so that a symmetrical start has a symmetrical end. */
function jostled(boxes: Box[], plates: Box[], cloth: Box): Box[] {
  const all = [...boxes, ...plates];
  return boxes.map((box) => {
    const moved = { ...box };
    for (const other of all) giveWay(moved, box, other);
    return keptInside(moved, cloth);
  });
}

function isClear(boxes: Box[], plates: Box[]): boolean {
  const all = [...boxes, ...plates];
  return boxes.every((box) => all.every((other) => other === box || !overlap(box, other, GAP / 2)));
}

function wishedFor(cloth: Box, plates: Box[], width: number): Middle {
  const card = { width, height: width * CARD_SHAPE };
  const centre = { x: cloth.x, y: cloth.y + (plates[0]?.height ?? 0) / 2 };
  // A few cards gather in the middle. Many stay near their players, to show whose they are.
  const isFew = plates.length < 4;
  const isUpright = cloth.height > 0.9 * cloth.width && plates.length === 3;
  const cross = {
    x: card.width * (isUpright ? 0.55 : 1.05),
    y: card.height * (isUpright ? 1 : 0.55),
  };
  const before = (player: Point): Point => {
    const distance = Math.hypot((player.x - centre.x) / cross.x, (player.y - centre.y) / cross.y);
    return towards(centre, player, isFew ? Math.min(0.8, 1.1 / distance) : 0.6);
  };
  const own = isFew
    ? before({ x: cloth.x, y: 2 * bottomOf(cloth) })
    : { x: cloth.x, y: bottomOf(cloth) - card.height / 2 };
  const aside = plates.length === 1 ? 1.3 * width : 0;
  return {
    slots: [own, ...plates.map(before)].map((point) => ({ ...point, ...card })),
    stock: {
      x: centre.x - aside,
      y: centre.y,
      width: STOCK.width * width,
      height: STOCK.height * width,
    },
  };
}

export function middleOf(cloth: Box, plates: Box[], widest: number, hasStock: boolean): Middle {
  for (let width = widest; ; width *= 0.96) {
    const wished = wishedFor(cloth, plates, width);
    let boxes = hasStock ? [...wished.slots, wished.stock] : wished.slots;
    for (let round = 0; round < ROUNDS && (round === 0 || !isClear(boxes, plates)); round++)
      boxes = jostled(boxes, plates, cloth);
    const slots = boxes.slice(0, wished.slots.length);
    const stayedNear = slots.every((slot, at) => overlap(slot, wished.slots[at] as Box));
    if ((stayedNear && isClear(boxes, plates)) || width <= SMALLEST)
      return { slots, stock: boxes[slots.length] ?? wished.stock };
  }
}
