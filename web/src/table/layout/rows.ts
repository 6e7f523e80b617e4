/**
 * A trick of sets lies in one block, a row for each player with their name beside it. A row that
 * beats lies over the last, card on card. The block and the stock take whatever room the plates leave.
 */

import { CARD_SHAPE } from "../../model/cards";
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
    const pack = { width: cardWidth * 0.85 * STOCK_WIDTH, height: cardWidth * 0.85 * CARD_SHAPE };
    for (const spot of spotsFor(block, wish, felt, plates)) {
      const beside = { x: leftOf(spot) - pack.width, y: spot.y };
      const [stock] = spotsFor(pack, beside, inner, [...plates, spot]);
      if (stock) return { slots: [], stock, rows: { ...spot, cardWidth, scale } };
    }
    if (cardWidth <= SMALLEST) {
      const stock = { ...pack, x: wish.x - (block.width + pack.width) / 2, y: wish.y };
      return { slots: [], stock, rows: { ...block, ...wish, cardWidth, scale } };
    }
  }
}

export interface Row extends Box {
  set: LaidSet;
  /** The height that the next row leaves in view. */
  shown: number;
}

/** The cards of each row, from the far side. The whole trick is in the middle of the block. */
export function rowBoxes(rows: Rows, { sets, hasOpenHands, moment }: Scene): Row[] {
  const { cardWidth, scale } = rows;
  const height = cardWidth * CARD_SHAPE;
  const isTurned = hasOpenHands || moment.view.moves[moment.step - 1]?.shown;
  const ordered = inRows(sets);
  const steps = ordered.map(({ isFaceDown }, at) => {
    if (at === sets.length - 1) return height;
    return cardWidth * (isFaceDown && !isTurned ? STEP.faceDown : STEP.covered);
  });
  const above = (row: number) => steps.slice(0, row).reduce((sum, step) => sum + step, 0);
  const widthOf = ({ cards }: LaidSet) => cardWidth * STEP.across * cards.length;
  const longest = Math.max(...sets.map(widthOf));
  const left = Math.min(rows.x - longest / 2, rightOf(rows) - NAME_WIDTH * scale - longest);
  return ordered.map((set, at) => ({
    set,
    x: left + widthOf(set) / 2,
    y: rows.y - above(sets.length) / 2 + above(at) + height / 2,
    width: widthOf(set),
    height,
    shown: steps[at] ?? height,
  }));
}

export const spotInRow = ({ cardWidth }: Rows, row: Box, column: number): Point => ({
  x: leftOf(row) + cardWidth * STEP.across * (column + 0.5),
  y: row.y,
});
