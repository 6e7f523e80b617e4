/** Where every card is at one moment. Both views draw this, and neither knows a rule. */

import type { Move, Schemas, TableView } from "../platform/api/types";
import { type Card, isCard, UNSEEN } from "./cards";
import { hasBeenDealt, type Moment, markedDealer, seatsAt } from "./moment";

export type Zone = "pack" | "hand" | "trick" | "pile" | "turn_up" | "discard";
export type Play = Schemas["SeenPlay"];

export interface SceneCard {
  /** Stays with the piece of cardboard, so that a view can move it from place to place. */
  key: number;
  card: Card;
  zone: Zone;
  seat: number;
  /** From the bottom of the pack, the first of the trick, or the seat's first trick. */
  order: number;
}

export interface TakenTrick extends Readonly<Schemas["TrickWon"]> {
  plays: Play[];
  winner: number;
}

export interface Scene {
  moment: Moment;
  cards: SceneCard[];
  hand: Card[];
  trick: Play[];
  winning: number | null;
  tricks: TakenTrick[];
  /** The calls that still hang in the air. */
  calls: Move[];
  turn: number | null;
  dealer: number;
  hasOpenHands: boolean;
}

/** Enough for what is left of the pack to look like one. */
const STUB = 4;
const CALL_LASTS = 2;

function dealtCards(moment: Moment, openHands: Card[][]): SceneCard[] {
  const { view, stage, step } = moment;
  const seats = seatsAt(view);
  const faces = view.sides.map((_, seat) => [
    ...(seat === view.seat ? view.dealt : (openHands[seat] ?? [])),
  ]);
  const dealt = hasBeenDealt(moment);
  const cards: Omit<SceneCard, "key" | "order">[] = [];
  for (let packet = 0; packet < view.packets.length * seats; packet++) {
    const seat = (view.dealer + 1 + packet) % seats;
    const isOut = dealt || (stage === "deal" && packet < step);
    for (let left = view.packets[Math.floor(packet / seats)] ?? 0; left > 0; left--) {
      const card = (isOut && faces[seat]?.shift()) || UNSEEN;
      cards.push({ card, zone: isOut ? "hand" : "pack", seat });
    }
  }
  if (view.turn_up) {
    cards.push({ card: dealt ? view.turn_up : UNSEEN, zone: dealt ? "turn_up" : "pack", seat: 0 });
    for (let left = STUB; left > 0; left--) cards.push({ card: UNSEEN, zone: "pack", seat: 0 });
  }
  return cards.map((card, key) => ({ ...card, key, order: cards.length - 1 - key }));
}

function takeFrom(cards: SceneCard[], place: number | string, card: Card): SceneCard | undefined {
  const there = cards.filter(({ zone, seat }) => (zone === "hand" ? seat : zone) === place);
  return there.find((each) => each.card === card) ?? there[0];
}

function transfer(
  cards: SceneCard[],
  move: Move,
  isFaceUp: (place: number | string) => boolean,
): void {
  // Found before any moves, so that an unseen card is not passed there and straight back.
  const moving = (move.transfers ?? []).map((each) => ({
    ...each,
    piece: takeFrom(cards, each.source, each.card),
  }));
  for (const { piece, card, target } of moving) {
    const place = typeof target === "number" ? { zone: "hand", seat: target } : { zone: target };
    if (piece) Object.assign(piece, place, { card: isFaceUp(target) ? card : UNSEEN });
  }
}

function gather(scene: Scene): void {
  const seat = scene.winning ?? 0;
  const order = scene.tricks.filter(({ winner }) => winner === seat).length - 1;
  for (const piece of scene.cards) {
    if (piece.zone === "trick") Object.assign(piece, { zone: "pile", seat, order, card: UNSEEN });
  }
  scene.trick = [];
  scene.winning = null;
}

function lay(scene: Scene, { seat, action: card, winning = seat, won }: Move): void {
  const piece = takeFrom(scene.cards, seat, card);
  if (piece) Object.assign(piece, { zone: "trick", card, order: scene.trick.length });
  scene.trick.push({ seat, card });
  scene.winning = winning;
  if (won) scene.tricks.push({ ...won, plays: scene.trick, winner: winning });
}

function recentCalls(moves: Move[]): Move[] {
  const cardsAfter = (at: number) => moves.slice(at).filter(({ action }) => isCard(action)).length;
  return moves.filter(({ action }, at) => !isCard(action) && cardsAfter(at) < CALL_LASTS);
}

/** Nobody is marked while seats are only being asked in turn to hide who had a choice. */
function turnAt(view: TableView, step: number): number | null {
  const next = view.moves[step];
  if (next) return next.action === "pass" ? null : next.seat;
  return view.phase === "last_trump" ? null : view.to_act;
}

/** `openHands` are the cards dealt to each seat, for a table where the other hands lie face up too. */
export function sceneAt(moment: Moment, openHands: Card[][] = []): Scene {
  const { view, step, gathered } = moment;
  const isFaceUp = (place: number | string) =>
    typeof place === "number" && (place === view.seat || place in openHands);
  const moves = hasBeenDealt(moment) ? view.moves.slice(0, step) : [];
  const scene: Scene = {
    moment,
    cards: dealtCards(moment, openHands),
    hand: [],
    trick: [],
    winning: null,
    tricks: [],
    calls: recentCalls(moves),
    turn: null,
    dealer: markedDealer(moment),
    hasOpenHands: openHands.length > 0,
  };
  moves.forEach((move, at) => {
    if (isCard(move.action)) lay(scene, move);
    else transfer(scene.cards, move, isFaceUp);
    if (move.won && (gathered || at < step - 1)) gather(scene);
  });
  const held = scene.cards.filter(({ zone, seat }) => zone === "hand" && seat === view.seat);
  scene.hand = held.map(({ card }) => card);
  if (moment.stage === "play" && scene.trick.length < seatsAt(view))
    scene.turn = turnAt(view, step);
  return scene;
}

export const tricksOf = (scene: Scene, seat: number): number =>
  scene.tricks.filter(({ winner }) => winner === seat).length;

/** Card points taken so far by one side. */
export function pointsOf({ tricks, moment }: Scene, side: number): number {
  const taken = tricks.filter(({ winner }) => moment.view.sides[winner] === side);
  return taken.reduce((sum, { points }) => sum + points, 0);
}
