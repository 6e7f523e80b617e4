/** Choosing where an action may have several cards: what the picked ones can do, or why nothing. */

import { type Card, cardsOf, PLAY, verbOf } from "./cards";

export interface Uses {
  /** The actions whose cards are exactly the picked ones. A play comes first. */
  fitting: string[];
  /** The calls that need no picking, since they name no cards or more than the turn asks for. */
  outright: string[];
  /** The cards to add before an action fits. Negative if too many are picked; 0 if no number helps. */
  missing: number;
  /** How many cards the turn asks for, or 0 if that is the player's choice. */
  wanted: number;
  /** Some of the hand's cards can be played, whether or not they are picked. */
  canPlay: boolean;
}

const sizeOf = (action: string): number => cardsOf(action).length;
const isPlay = (action: string): boolean => verbOf(action) === PLAY;
const holds = (action: string, cards: Card[]): boolean =>
  cards.every((card) => cardsOf(action).includes(card));

/** The cards as an action that plays them, which need not be legal. Null for none. */
export const playOf = (cards: Card[]): string | null => [...cards].sort().join("+") || null;

/** Where the turn leaves no choice of cards, they need no picking. */
function forcedCards(actions: string[]): Card[] {
  const cards = cardsOf(actions[0] ?? null);
  return actions.every((each) => sizeOf(each) === cards.length && holds(each, cards)) ? cards : [];
}

export function usesOf(actions: string[], picked: Card[]): Uses {
  const fewest = Math.min(...actions.map(sizeOf).filter(Boolean));
  const usual = actions.filter((action) => isPlay(action) || sizeOf(action) === fewest);
  const cards = picked.length ? picked : forcedCards(usual);
  const within = usual.filter((action) => holds(action, cards));
  const fitting = within.filter((action) => sizeOf(action) === cards.length);
  const wanted = usual.every(isPlay) ? 0 : fewest;
  const nearest = within.length ? Math.min(...within.map(sizeOf)) : cards.length;
  return {
    fitting: [...fitting.filter(isPlay), ...fitting.filter((action) => !isPlay(action))],
    outright: actions.filter((action) => !usual.includes(action)),
    missing: (wanted || nearest) - cards.length,
    wanted,
    canPlay: usual.some(isPlay),
  };
}

/** A picked card is put back. Any other is added, unless only one will ever do. */
export function toggled(actions: string[], picked: Card[], card: Card): Card[] {
  if (picked.includes(card)) return picked.filter((each) => each !== card);
  const { wanted, outright } = usesOf(actions, picked);
  return wanted === 1 && !outright.length ? [card] : [...picked, card];
}

/** The action would give up cards that could be played, so the player is asked a second time. */
export function isWasteful(actions: string[], action: string): boolean {
  const { fitting } = usesOf(actions, cardsOf(action));
  return !isPlay(action) && fitting.includes(action) && fitting.some(isPlay);
}
