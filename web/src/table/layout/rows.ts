/**
 * A trick of sets lies in one block, a row for each player with their name beside it. A row that
 * beats lies over the last, card on card. The block and the stock take whatever room the plates leave.
 */

import { CARD_SHAPE } from "../../model/cards";
import { seatsAt } from "../../model/moment";
import { inRows, type LaidSet, type Scene } from "../../model/scene";
import {
  type Box,
  between,
  bottomOf,
  clamp,
  leftOf,
  overlap,
  type Point,
  rightOf,
  type Size,
  topOf,
} from "./geometry";
import type { Middle, Rows } from "./trick";

/** In widths of a card. A covered row shows its indexes, and one that is face down only its edge. */
const STEP = { across: 1.06, covered: 0.86, faceDown: 0.45 };
/** The least room for a name, at a scale of 1. */
const NAME_WIDTH = 58;
/** In widths of its card: the turn-up shows to the left of the stock. */
const STOCK_WIDTH = 1.62;
/** Until the trick is complete, the prompt may rise this far with a second question. */
const PROMPT_ROOM = 34;
const GAP = 7;
/** The cloth's box includes the table's rim. */
const RIM = 10;
/** The stock lies flat, so it keeps clear of the rim's corners, and of its far side in 3D. */
const STOCK_MARGIN = { share: 0.12, top: 48 };
const SMALLEST = 24;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Where a box fits, nearest to its wish first. It stands at the wish, or against something. */
function spotsFor(size: Size, wish: Point, frame: Box, taken: Box[]): Box[] {
  const [across, down] = [size.width / 2, size.height / 2];
  const [left, right] = [leftOf(frame) + across, rightOf(frame) - across];
  const [top, bottom] = [topOf(frame) + down, bottomOf(frame) - down];
  if (left > right || top > bottom) return [];
  const xs = taken.flatMap((box) => [leftOf(box) - across - GAP, rightOf(box) + across + GAP]);
  const ys = taken.flatMap((box) => [topOf(box) - down - GAP, bottomOf(box) + down + GAP]);
  return [wish.x, left, right, ...xs]
    .flatMap((x) =>
      [wish.y, bottom, ...ys].map((y) => ({
        ...size,
        x: clamp(x, left, right),
        y: clamp(y, top, bottom),
      })),
    )
    .filter((spot) => !taken.some((box) => overlap(spot, box, GAP - 1)))
    .sort((a, b) => distance(a, wish) - distance(b, wish));
}

const within = (cloth: Box, side: number, top: number): Box =>
  between(leftOf(cloth) + side, topOf(cloth) + top, rightOf(cloth) - side, bottomOf(cloth));

export function rowsOn(cloth: Box, plates: Box[], widest: number, mostCards: number): Middle {
  const wish = { x: cloth.x, y: cloth.y + (plates[0]?.height ?? 0) / 2 };
  const felt = within(cloth, RIM, 3 * RIM);
  const inner = within(cloth, cloth.width * STOCK_MARGIN.share, STOCK_MARGIN.top);
  for (let cardWidth = widest; ; cardWidth *= 0.97) {
    const scale = clamp(cardWidth / 58, 0.9, 1.5);
    const block = {
      width: cardWidth * STEP.across * mostCards + NAME_WIDTH * scale,
      height: cardWidth * (CARD_SHAPE + STEP.covered * plates.length),
    };
    const stockCard = Math.min(cardWidth, widest * 0.75);
    const pack = { width: stockCard * STOCK_WIDTH, height: stockCard * CARD_SHAPE };
    for (const spot of spotsFor(block, wish, felt, plates)) {
      const beside = { x: leftOf(spot) - pack.width, y: spot.y };
      const [stock] = spotsFor(pack, beside, inner, [...plates, spot]);
      if (stock) return { slots: [], stock, rows: { ...spot, cardWidth, widest, scale } };
    }
    if (cardWidth <= SMALLEST) {
      const stock = { ...pack, x: wish.x - (block.width + pack.width) / 2, y: wish.y };
      return { slots: [], stock, rows: { ...block, ...wish, cardWidth, widest, scale } };
    }
  }
}

export interface Row extends Box {
  set: LaidSet;
  cardWidth: number;
  /** The height that the next row leaves in view. */
  shown: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/** From the far side. The trick is in the middle of the block, and as large as it has room to be. */
export function rowBoxes(rows: Rows, { sets, hasOpenHands, moment }: Scene): Row[] {
  const isTurned = hasOpenHands || moment.view.moves[moment.step - 1]?.shown;
  const ordered = inRows(sets);
  const steps = ordered.map(({ isFaceDown }, at) => {
    if (at === sets.length - 1) return CARD_SHAPE;
    return isFaceDown && !isTurned ? STEP.faceDown : STEP.covered;
  });
  const across = STEP.across * Math.max(...sets.map(({ cards }) => cards.length));
  const room = rows.width - NAME_WIDTH * rows.scale;
  const depth = rows.height - (sets.length < seatsAt(moment.view) ? PROMPT_ROOM : 0);
  const cardWidth = Math.min(rows.widest, room / across, depth / sum(steps));
  const left = Math.min(
    rows.x - (cardWidth * across) / 2,
    leftOf(rows) + room - cardWidth * across,
  );
  const top = topOf(rows) + (depth - cardWidth * sum(steps)) / 2;
  return ordered.map((set, at) => {
    const [width, height] = [cardWidth * STEP.across * set.cards.length, cardWidth * CARD_SHAPE];
    const [x, y] = [left + width / 2, top + cardWidth * sum(steps.slice(0, at)) + height / 2];
    return { set, cardWidth, x, y, width, height, shown: cardWidth * (steps[at] ?? 0) };
  });
}

export const spotInRow = (row: Row, column: number): Point & { width: number } => ({
  x: leftOf(row) + row.cardWidth * STEP.across * (column + 0.5),
  y: row.y,
  width: row.cardWidth,
});
