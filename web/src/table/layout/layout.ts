/** Shares the stage out between the cloth, the players, the prompt and the hand. */

import { CARD_SHAPE } from "../../model/cards";
import { type Box, between, clamp, type Point, type Size, topOf } from "./geometry";
import { openPlace } from "./open-hands";
import { pilesOn } from "./piles";
import { rowsOn } from "./rows";
import { type Place, placeAt, placesRound, SMALLEST_PLACE } from "./seats";
import { type Middle, middleOf } from "./trick";

export interface Space extends Size {
  seats: number;
  handSize: number;
  hasStock: boolean;
  /** In one action, if more than one. */
  mostCards?: number;
  hasOpenHands: boolean;
  /** 1 for the usual size of each. */
  cardScale: number;
  textScale: number;
}

export interface Layout extends Middle {
  stage: Box;
  /** The table's outer edge. */
  table: Box;
  /** The part of the table that the hand and the prompt leave in view. */
  cloth: Box;
  /** Clockwise, from the viewer's own. */
  places: Place[];
  piles: Box[] | null;
  prompt: Box;
  hand: Box;
  cardWidth: number;
  /** In 3D, by place: see seated.ts. */
  stands?: (Stand | null)[];
}

/** Where a figure is seen: its waist, and its height from there. */
export interface Stand extends Point {
  height: number;
}

/** What the cloth gives up to the figures and the room behind them. */
export interface Allowance {
  headroom: number;
  sitsHigh: boolean;
}

/** The least of a card that must show for a finger to pick it. */
export const FINGER = 44;
export const WIDEST_PITCH = 0.74;
export const CARD_SCALES = { small: 0.85, normal: 1, large: 1.22 };
const EDGE = 4;
/** Larger text takes no room from the cloth, or the plates and the trick would shrink. */
const PROMPT_HEIGHT = 52;
/** Picking a set takes a line of words above the buttons. */
const SETS_PROMPT_HEIGHT = 88;
/** On a narrower cloth, rows of cards do not fit between two players. */
const NARROW_CLOTH = 600;
/** The room above the hand for a picked card to rise into, as a share of its width. */
export const RISE = 0.2;

const isShort = ({ width, height }: Size): boolean => height < 440 && width > 1.3 * height;

function cardWidthFor(space: Space, across: number): number {
  const byWidth = Math.max(70, across - FINGER * (space.handSize - 1) - 2 * EDGE);
  const byHeight = isShort(space) ? space.height * 0.21 : space.height * 0.148;
  return clamp(Math.min(byWidth, byHeight, across / 4), 62, 150) * space.cardScale;
}

interface Foot {
  hand: Box;
  prompt: Box;
  own: Place;
  cardWidth: number;
  top: number;
}

/** The hand at the bottom under the prompt, with the player's own plate wherever it fits. */
function stackedFoot(space: Space, scale: number): Foot {
  const { width, height } = space;
  const cardWidth = cardWidthFor(space, width);
  const hand = between(
    0,
    height - cardWidth * (CARD_SHAPE * (scale > 1 ? 1.05 : 0.96) + RISE),
    width,
    height,
  );
  const plate = placeAt(hand, "tall", Math.min(scale, 1.35));
  const beside = (width - cardWidth * (1 + WIDEST_PITCH * (space.handSize - 1))) / 2 - 40;
  if (beside > plate.width + EDGE) {
    const top = topOf(hand) - (space.mostCards ? SETS_PROMPT_HEIGHT : PROMPT_HEIGHT);
    const own = { ...plate, x: beside - plate.width / 2, y: topOf(hand) + plate.height / 2 };
    return { hand, prompt: between(beside, top, width - beside, topOf(hand)), own, cardWidth, top };
  }
  const strip = Math.min(width - 2 * EDGE, 520 * scale);
  const top = topOf(hand) - Math.max(plate.height, space.mostCards ? SETS_PROMPT_HEIGHT : 0);
  const [left, right] = [(width - strip) / 2, (width + strip) / 2];
  const own = { ...plate, x: left + plate.width / 2, y: topOf(hand) - plate.height / 2 };
  const margin = width > 600 ? plate.width : 0;
  const prompt = between(left + plate.width + EDGE, top, right - margin, topOf(hand));
  return { hand, prompt, own, cardWidth, top };
}

/** On a phone held sideways, the plate and the prompt stand either side of the hand. */
function sideBySideFoot(space: Space): Foot {
  const { width, height } = space;
  const plate = placeAt({ x: 0, y: 0 }, "tall", 1);
  const widest = space.mostCards ? 260 : 236;
  const promptWidth = clamp(width - plate.width - FINGER * space.handSize - 44, 104, widest);
  const [left, right] = [plate.width + 2 * EDGE, width - promptWidth - EDGE];
  const cardWidth = cardWidthFor(space, right - left);
  const top = height - Math.max(plate.height + EDGE, cardWidth * (CARD_SHAPE * 0.74 + RISE));
  const own = { ...plate, x: EDGE + plate.width / 2, y: height - EDGE - plate.height / 2 };
  const prompt = between(right, top, width - EDGE, height - EDGE);
  return { hand: between(left, top, right, height), prompt, own, cardWidth, top };
}

/** The least that a played card may be, by whether the trick shares the cloth with a stock. */
const LEGIBLE = { alone: 50, byStock: 30, inRows: 40 };

/** Open hands are much larger than plates, so they shrink until the trick can be read too. */
function shareCloth(
  space: Space,
  cloth: Box,
  roomy: number,
  widest: number,
  allowance?: Allowance,
): Middle & { others: Place[] } {
  const { seats, hasStock, hasOpenHands, mostCards } = space;
  const sitsHigh = allowance?.sitsHigh || (Boolean(mostCards) && cloth.width < NARROW_CLOTH);
  const model = hasOpenHands
    ? openPlace(cloth, space.handSize)
    : placeAt(cloth, isShort(space) ? "wide" : "tall", 1);
  for (let scale = roomy; ; scale *= 0.96) {
    const textScale = hasOpenHands ? scale : space.textScale;
    const others = placesRound(cloth, seats, model, scale, textScale, sitsHigh);
    const middle = mostCards
      ? rowsOn(cloth, others, widest, mostCards)
      : middleOf(cloth, others, widest, hasStock);
    const isLegible = middle.rows
      ? middle.rows.cardWidth >= LEGIBLE.inRows
      : (middle.slots[0]?.width ?? 0) >= LEGIBLE[hasStock ? "byStock" : "alone"];
    if (!hasOpenHands || isLegible || scale < SMALLEST_PLACE) return { ...middle, others };
  }
}

export function layOut(space: Space, allowance?: Allowance): Layout {
  const { width, height } = space;
  const roomy = clamp(Math.min(width / 520, height / 520), 1, 1.6);
  const { top, own, ...foot } = isShort(space) ? sideBySideFoot(space) : stackedFoot(space, roomy);
  const margin = Math.max(
    EDGE,
    (width - (isShort(space) ? 2.6 : 1.62) * height) / 2,
    (roomy - 1) * 70,
  );
  const cloth = between(
    margin,
    EDGE + (roomy - 1) * 30 + (allowance?.headroom ?? 0),
    width - margin,
    top - EDGE,
  );
  const widest = foot.cardWidth * (roomy > 1 || space.handSize < 6 ? 0.92 : 1.08);
  const { others, slots, stock, rows } = shareCloth(space, cloth, roomy, widest, allowance);
  const plate = others[0] ?? own;
  const inset = margin + Math.max(0, Math.min(plate.width * 0.3, (width - 420) * 0.1));
  const tableBottom = isShort(space) ? height - 12 : foot.hand.y;
  const table = between(inset, topOf(cloth) + plate.height * 0.3, width - inset, tableBottom);
  const rim = Math.min(table.width, table.height) * 0.08;
  const felt = between(inset + rim, topOf(table) + rim, width - inset - rim, top);
  const places = [own, ...others];
  const trick = rows ? [rows] : slots;
  const piles = pilesOn(felt, places, trick[0] ?? own, space.hasStock ? [...trick, stock] : trick);
  return {
    stage: between(0, 0, width, height),
    table,
    cloth,
    places,
    piles,
    slots,
    stock,
    rows,
    ...foot,
  };
}
