/** Each card's place on the screen. 2D draws these as they are, and 3D stands them on its table. */

import { CARD_SHAPE, type Card, UNSEEN } from "../../model/cards";
import { byRank } from "../../model/hand-order";
import { hasBeenDealt, seatsAt } from "../../model/moment";
import type { Scene, SceneCard, Zone } from "../../model/scene";
import { type Box, clamp, leftOf, type Point, rightOf, topOf } from "./geometry";
import { FINGER, type Layout, RISE, WIDEST_PITCH } from "./layout";
import { openSpot } from "./open-hands";
import { type Row, rowBoxes, spotInRow } from "./rows";
import { type Place, partOf } from "./seats";
import type { Rows } from "./trick";

export interface Pose extends Point {
  width: number;
  /** In degrees, clockwise. */
  turn: number;
  /** A higher one covers a lower one. */
  layer: number;
}

export interface PosedCard extends Pose {
  key: number;
  card: Card;
  /** A card in a hand is the viewer's "own", another's "open" one, or face down in a "hand". */
  zone: Zone | "own" | "open";
  place: number;
  trump: boolean;
  dim: boolean;
  winning: boolean;
  /** About to be played, where rising is not enough: in an open hand, or as one of a set. */
  marked: boolean;
  /** It lies on the turn-up, so 3D props it up as it does that card. */
  isStock?: boolean;
  dragged: boolean;
}

/** How the player is holding their cards. */
export interface HandState {
  cards: Card[];
  raised: Card[];
  dragged: (Point & { card: Card }) | null;
  /** When given, the other cards are dimmed. */
  playable: Card[] | null;
  trumpMarks: boolean;
}

export const placeOf = (scene: Scene, seat: number): number => {
  const { view } = scene.moment;
  return (seat - (view.seat ?? 0) + seatsAt(view)) % seatsAt(view);
};

/** The distance between the hand's cards. The last may run off the edge to give each a finger. */
export function pitchOf({ hand, cardWidth }: Layout, count: number): number {
  const spread = (hand.width - cardWidth * 1.2) / Math.max(1, count - 1);
  const least = Math.min(FINGER, (hand.width - FINGER - 6) / Math.max(1, count - 1));
  return clamp(spread, least, Math.max(least, cardWidth * WIDEST_PITCH));
}

export function fanPose(layout: Layout, at: number, count: number): Pose {
  const { hand, cardWidth: width } = layout;
  const pitch = pitchOf(layout, count);
  const offset = at - (count - 1) / 2;
  const slack = (hand.width - pitch * (count - 1) - width) / 2;
  const turn = offset * clamp(slack / 10, 0.9, 3);
  const droop = (offset * pitch * turn * Math.PI) / 360;
  const x = Math.max(hand.x + offset * pitch, leftOf(hand) + 5 + width / 2 + at * pitch);
  return {
    x,
    y: topOf(hand) + width * (RISE + CARD_SHAPE / 2) + droop,
    width,
    turn,
    layer: 200 + at,
  };
}

function ownPose(layout: Layout, card: Card, hand: HandState): Pose {
  const pose = fanPose(layout, hand.cards.indexOf(card), hand.cards.length);
  if (hand.dragged?.card === card)
    return { ...pose, x: hand.dragged.x, y: hand.dragged.y, turn: 0, layer: 300 };
  return hand.raised.includes(card) ? { ...pose, y: pose.y - pose.width * RISE * 1.1 } : pose;
}

/** Nobody lays a card down quite straight. */
const wobble = (key: number): number => ((key * 37) % 11) / 5 - 1;

function heldPose(place: Place, at: number, count: number): Pose {
  const { x, y } = partOf(place, "cards");
  const turn = (at - (count - 1) / 2) * Math.min(10, 38 / count);
  const [arm, radians] = [22 * place.scale, (turn * Math.PI) / 180];
  return {
    x: x + arm * Math.sin(radians),
    y: y + arm * (1 - Math.cos(radians)),
    width: 22 * place.scale,
    turn,
    layer: 100 + at,
  };
}

function openPose(place: Place, held: SceneCard[], piece: SceneCard, scene: Scene): Pose {
  const ranked = byRank(
    held.map(({ card }) => card),
    scene.moment.view.ladder,
  );
  const at = ranked.indexOf(piece.card);
  return { ...openSpot(place, at, held.length), turn: 0, layer: 100 + at };
}

/** Later tricks than this lie on top of it, or the pile would spread too far. */
const LAST_SPREAD = 7;

/** On the cloth, each trick lies across the one before, so that they can be counted. */
function pilePose(place: Place, pile: Box | undefined, trick: number): Pose {
  const spread = Math.min(trick, LAST_SPREAD);
  if (pile) {
    const shift = (spread - 2) * pile.width * 0.035;
    const turn = (trick % 2) * 90 + spread * 3 - 8;
    return {
      x: pile.x + shift,
      y: pile.y - shift,
      width: pile.width * 0.62,
      turn,
      layer: 60 + trick,
    };
  }
  const { x, y } = partOf(place, "pile");
  return {
    x: x + (spread * 7 - 24) * place.scale,
    y,
    width: 19 * place.scale,
    turn: 0,
    layer: 60 + trick,
  };
}

/** The pack, riffled in two halves and then cut. */
function packPose({ moment, cards }: Scene, layout: Layout, order: number): Pose {
  const { stage, step } = moment;
  const { stock, slots } = layout;
  const width = Math.min(slots[0]?.width ?? stock.width, stock.height / CARD_SHAPE);
  const rest = {
    x: stock.x - order * 0.08,
    y: stock.y - order * 0.14,
    width,
    turn: 0,
    layer: order,
  };
  if (hasBeenDealt(moment) && moment.view.stock_size)
    return { ...rest, x: rightOf(stock) - width / 2 - order * 0.08, layer: order + 1 };
  if (hasBeenDealt(moment)) return { ...rest, x: leftOf(stock) + width / 2 + order };
  if (stage === "shuffle" && step % 2) {
    const side = order % 2 ? 1 : -1;
    return { ...rest, x: rest.x + side * width * 0.58, turn: side * -10 };
  }
  const isLifted = stage === "cut" && step === 0 && order >= cards.length / 2;
  return isLifted ? { ...rest, x: rest.x + width * 1.12, turn: 5 } : rest;
}

/** A stock lies on the turn-up, and leaves its index in view. */
function turnUpPose(scene: Scene, { stock }: Layout, top: Pose): Pose {
  if (!scene.moment.view.stock_size) return { ...top, x: 2 * stock.x - top.x + 5, layer: 58 };
  return { ...top, x: leftOf(stock) + top.width * 0.55, y: stock.y, turn: -5, layer: 0 };
}

/** The set that a card of the trick belongs to, and its place in it. */
function setOf({ sets, cards }: Scene, piece: SceneCard) {
  const column = cards.filter(
    ({ zone, seat, order }) => zone === "trick" && seat === piece.seat && order < piece.order,
  ).length;
  return { set: sets.find(({ seat }) => seat === piece.seat), column };
}

function rowPose(scene: Scene, rows: Rows, piece: SceneCard): Pose {
  const boxes = rowBoxes(rows, scene);
  const at = boxes.findIndex(({ set }) => set.seat === piece.seat);
  const spot = spotInRow(boxes[at] as Row, setOf(scene, piece).column);
  return { ...spot, turn: wobble(piece.key), layer: 150 + 4 * at };
}

/** In a row, a set that beat nothing is dimmed. Where all hands are open, it lies face up too. */
function lookInRow(scene: Scene, piece: SceneCard): { card: Card; dim: boolean } {
  const { set, column } = setOf(scene, piece);
  const card = (scene.hasOpenHands && set?.cards[column]) || piece.card;
  return { card, dim: !set?.heads && card !== UNSEEN };
}

function tablePose(scene: Scene, layout: Layout, piece: SceneCard): Pose {
  const at = placeOf(scene, piece.seat);
  const [place, slot = layout.stock] = [layout.places[at] as Place, layout.slots[at]];
  const top = packPose(scene, layout, 5);
  switch (piece.zone) {
    case "pack":
      return packPose(scene, layout, piece.order);
    case "discard":
      return top;
    case "turn_up":
      return turnUpPose(scene, layout, top);
    case "trick":
      if (layout.rows) return rowPose(scene, layout.rows, piece);
      return {
        x: slot.x,
        y: slot.y,
        width: slot.width,
        turn: wobble(piece.key) * 2.5,
        layer: 150 + piece.order,
      };
    case "pile":
      return pilePose(place, layout.piles?.[at], piece.order);
    case "hand": {
      const held = scene.cards.filter(({ zone, seat }) => zone === "hand" && seat === piece.seat);
      if (scene.hasOpenHands) return openPose(place, held, piece, scene);
      return heldPose(place, held.indexOf(piece), held.length);
    }
  }
}

export function poseCards(scene: Scene, layout: Layout, hand: HandState): PosedCard[] {
  const { view } = scene.moment;
  return scene.cards.map((piece) => {
    const { key, zone, seat } = piece;
    const inRow = layout.rows && zone === "trick" ? lookInRow(scene, piece) : null;
    const { card } = inRow ?? piece;
    const isOwn = zone === "hand" && seat === view.seat;
    const isOpen = zone === "hand" && !isOwn && scene.hasOpenHands;
    const isRaised = hand.raised.includes(card);
    const pose = isOwn ? ownPose(layout, card, hand) : tablePose(scene, layout, piece);
    return {
      key,
      card,
      zone: isOwn ? "own" : isOpen ? "open" : zone,
      place: placeOf(scene, seat),
      // Where the turn-up names trumps, there are none until it is turned.
      trump:
        hand.trumpMarks &&
        view.ladder.trumps.includes(card) &&
        (hasBeenDealt(scene.moment) || !view.turn_up),
      dim: inRow?.dim ?? (isOwn && hand.playable !== null && !hand.playable.includes(card)),
      winning: zone === "trick" && seat === scene.winning,
      marked: isRaised && (isOpen || (isOwn && Boolean(layout.rows))),
      isStock: zone === "pack" && view.stock_size > 0 && hasBeenDealt(scene.moment),
      dragged: isOwn && hand.dragged?.card === card,
      ...pose,
      y: isRaised && isOpen ? pose.y - pose.width * RISE * 0.7 : pose.y,
    };
  });
}
