/** Where every card is at one moment. Both views draw this, and neither knows a rule. */

import type { Move, Schemas, TableView } from "../platform/api/types";
import { type Card, PLAY, UNSEEN, verbOf } from "./cards";
import { hasBeenDealt, laidBy, type Moment, markedDealer, seatsAt } from "./moment";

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

/** The cards that one player has put down together. */
export interface LaidSet {
  seat: number;
  verb: string;
  /** As the viewer knows them, who may know more than the table shows. */
  cards: Card[];
  /** It headed the trick when it was laid. In a play, each card covers that of the last such set. */
  heads: boolean;
  isFaceDown: boolean;
}

export interface TakenTrick extends Readonly<Schemas["TrickWon"]> {
  plays: Play[];
  sets: LaidSet[];
  winner: number;
}

export interface Scene {
  moment: Moment;
  cards: SceneCard[];
  hand: Card[];
  trick: Play[];
  /** The same cards, by who laid them. */
  sets: LaidSet[];
  winning: number | null;
  /** The trick on the table is complete, and has not been gathered yet. */
  isWon: boolean;
  tricks: TakenTrick[];
  /** The calls that still hang in the air. */
  calls: Move[];
  turn: number | null;
  dealer: number;
  hasOpenHands: boolean;
}

/** Enough for what is left of the pack to look like one, where nobody draws from it. */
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
  if (view.turn_up)
    cards.push({ card: dealt ? view.turn_up : UNSEEN, zone: dealt ? "turn_up" : "pack", seat: 0 });
  for (let left = view.stock_size || (view.turn_up ? STUB : 0); left > 0; left--)
    cards.push({ card: UNSEEN, zone: "pack", seat: 0 });
  return cards.map((card, key) => ({ ...card, key, order: cards.length - 1 - key }));
}

type Transfer = Schemas["SeenTransfer"];

/** The server's name for a zone: a seat's number for its hand, "pile:SEAT", or a word. */
function placeNamed(name: Transfer["source"]): { zone: Zone; seat?: number } {
  if (typeof name === "number") return { zone: "hand", seat: name };
  const [zone, seat] = name.split(":");
  return { zone: zone === "stock" ? "pack" : (zone as Zone), ...(seat && { seat: Number(seat) }) };
}

/** Of cards that look alike it takes one that has not just moved, lest it go there and back. */
function pieceFor(scene: Scene, transfer: Transfer, card: Card, moved: Set<SceneCard>) {
  const [from, to] = [placeNamed(transfer.source), placeNamed(transfer.target)];
  const owner = from.zone === "trick" && to.zone === "hand" ? to.seat : from.seat;
  const there = scene.cards.filter(
    ({ zone, seat }) => zone === from.zone && seat === (owner ?? seat),
  );
  const alike = there.filter((piece) => piece.card === card);
  const unseen = there.filter((piece) => piece.card === UNSEEN);
  const fitting = alike.length ? alike : unseen.length ? unseen : there;
  return fitting.find((piece) => !moved.has(piece)) ?? fitting[0];
}

function carryOut(scene: Scene, transfers: Transfer[], isOpen: (seat: number) => boolean): void {
  const moved = new Set<SceneCard>();
  for (const transfer of transfers)
    for (const card of transfer.cards) {
      const piece = pieceFor(scene, transfer, card, moved);
      if (!piece) continue;
      const { zone, seat = piece.seat } = placeNamed(transfer.target);
      const isUp = zone === "hand" ? isOpen(seat) : zone === "trick" && !transfer.face_down;
      const order = orderIn(scene, zone, seat) ?? piece.order;
      moved.add(Object.assign(piece, { zone, seat, order, card: isUp ? card : UNSEEN }));
    }
}

function orderIn(scene: Scene, zone: Zone, seat: number): number | undefined {
  if (zone === "pile") return tricksOf(scene, seat) - 1;
  return zone === "trick" ? inTrick(scene).length : undefined;
}

const inTrick = ({ cards }: Scene): SceneCard[] =>
  cards.filter(({ zone }) => zone === "trick").sort((a, b) => a.order - b.order);

const playsIn = (scene: Scene): Play[] => inTrick(scene).map(({ seat, card }) => ({ seat, card }));

function setsAfter(sets: LaidSet[], { transfers = [], seat, action, winning }: Move): LaidSet[] {
  const isTakenBack = (set: LaidSet) =>
    transfers.some(({ source, target }) => source === "trick" && target === set.seat);
  const laid = transfers
    .filter(({ target }) => target === "trick")
    .map(({ cards, face_down: isFaceDown = false }) => ({
      seat,
      verb: verbOf(action),
      cards,
      heads: winning === seat,
      isFaceDown,
    }));
  return [...sets.filter((set) => !isTakenBack(set)), ...laid];
}

/** A trick that has been won lies there for a moment, and so does all that follows its gathering. */
function follow(scene: Scene, move: Move, isDone: boolean, isOpen: (seat: number) => boolean) {
  const { transfers = [], winning = scene.winning, won } = move;
  const gathering = transfers.findIndex(({ target }) => placeNamed(target).zone === "pile");
  const atOnce = gathering < 0 ? transfers.length : gathering;
  carryOut(scene, transfers.slice(0, atOnce), isOpen);
  const sets = setsAfter(scene.sets, move);
  if (won) scene.tricks.push({ ...won, plays: playsIn(scene), sets, winner: winning ?? move.seat });
  if (move.shown) turnOver(scene, move.shown, Boolean(won));
  if (isDone) carryOut(scene, transfers.slice(atOnce), isOpen);
  scene.trick = playsIn(scene);
  scene.sets = scene.trick.length ? sets : [];
  scene.winning = scene.trick.length ? winning : null;
  scene.isWon = Boolean(won) && !isDone;
}

/** `shown` has the face-down cards of the finished tricks, and then those of an unfinished one. */
function turnOver(scene: Scene, shown: Card[], isWon: boolean): void {
  const isDown = ({ card }: { card: Card }) => card === UNSEEN;
  const taken = scene.tricks.flatMap(({ plays }) => plays).filter(isDown);
  const lying = inTrick(scene).filter(isDown);
  const before = taken.length - (isWon ? lying.length : 0);
  for (const [at, play] of taken.entries()) play.card = shown[at] ?? UNSEEN;
  for (const [at, piece] of lying.entries()) piece.card = shown[before + at] ?? UNSEEN;
  for (const { sets, plays } of scene.tricks)
    for (const set of sets)
      set.cards = plays.filter(({ seat }) => seat === set.seat).map(({ card }) => card);
}

function recentCalls(moves: Move[]): Move[] {
  const playsAfter = (at: number) => moves.slice(at + 1).filter((move) => laidBy(move).length);
  return moves.filter(
    ({ action }, at) => verbOf(action) !== PLAY && playsAfter(at).length < CALL_LASTS,
  );
}

/** Nobody is marked while seats are only being asked in turn to hide who had a choice. */
function turnAt(view: TableView, step: number): number | null {
  const next = view.moves[step];
  if (next) return next.quiet ? null : next.seat;
  return view.sorting ? null : view.to_act;
}

/** `openHands` are the cards dealt to each seat, for a table where the other hands lie face up too. */
export function sceneAt(moment: Moment, openHands: Card[][] = []): Scene {
  const { view, step, gathered } = moment;
  const isOpen = (seat: number) => seat === view.seat || seat in openHands;
  const moves = hasBeenDealt(moment) ? view.moves.slice(0, step) : [];
  const scene: Scene = {
    moment,
    cards: dealtCards(moment, openHands),
    hand: [],
    trick: [],
    sets: [],
    winning: null,
    isWon: false,
    tricks: [],
    calls: recentCalls(moves),
    turn: null,
    dealer: markedDealer(moment),
    hasOpenHands: openHands.length > 0,
  };
  for (const [at, move] of moves.entries()) follow(scene, move, gathered || at < step - 1, isOpen);
  const held = scene.cards.filter(({ zone, seat }) => zone === "hand" && seat === view.seat);
  scene.hand = held.map(({ card }) => card);
  if (moment.stage === "play" && !scene.isWon) scene.turn = turnAt(view, step);
  return scene;
}

export const tricksOf = (scene: Scene, seat: number): number =>
  scene.tricks.filter(({ winner }) => winner === seat).length;

/** The cards that are left to draw, the turn-up among them. */
export const stockOf = ({ cards }: Scene): number =>
  cards.filter(({ zone }) => zone === "pack" || zone === "turn_up").length;

/** As they lie, from the far side: those that never headed the trick are tucked under the lead. */
export const inRows = (sets: LaidSet[]): LaidSet[] => [
  ...sets.filter(({ heads }) => !heads).reverse(),
  ...sets.filter(({ heads }) => heads),
];

/** Card points taken so far by one side, in the cards that lay face up. */
export function pointsOf({ tricks, moment }: Scene, side: number): number {
  const taken = tricks.filter(({ winner }) => moment.view.sides[winner] === side);
  return taken.reduce((sum, { points }) => sum + points, 0);
}
