import type { Ladder } from "../platform/api/types";
import { type Card, suitOf } from "./cards";

const isRed = (suit: Card[]): boolean => "DH".includes(suitOf(suit[0] ?? ""));

/** Trumps first, each suit high to low, and red and black in turn, as people hold them. */
export function byRank(hand: Card[], ladder: Ladder): Card[] {
  const held = (suit: Card[]) => suit.filter((card) => hand.includes(card));
  // By the whole pack's suits and not the hand's, so that a played card never reshuffles the rest.
  const [reds, blacks] = [ladder.plain.filter(isRed), ladder.plain.filter((suit) => !isRed(suit))];
  const [more, fewer] = reds.length >= blacks.length ? [reds, blacks] : [blacks, reds];
  const suits = more.flatMap((suit, at) => [suit, fewer[at] ?? []]);
  return [ladder.trumps, ...suits].flatMap(held);
}

/** The cards that the player has placed keep their order, and any new one joins at the end. */
export function asArranged(ranked: Card[], arranged: Card[]): Card[] {
  const placed = arranged.filter((card) => ranked.includes(card));
  return [...placed, ...ranked.filter((card) => !placed.includes(card))];
}

export function moved(hand: Card[], card: Card, to: number): Card[] {
  const rest = hand.filter((each) => each !== card);
  rest.splice(Math.max(0, to), 0, card);
  return rest;
}
