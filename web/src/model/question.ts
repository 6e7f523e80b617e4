/** What the player is asked. A card is always chosen in the hand, and all else is a button. */

import { type Card, callOf, cardOf, isCard } from "./cards";

export const PASS = "pass";

export interface Question {
  /** What a card chosen in the hand is for: "play", or a call such as "rob". */
  verb: string | null;
  /** The actions that are made in the hand. All have that verb, so no card means two things. */
  inHand: string[];
  buttons: string[];
  /** The message that asks it. A turn to play needs none. */
  words: string | null;
}

export function cardsOf(action: string | null): Card[] {
  const card = action && (isCard(action) ? action : cardOf(action));
  return card ? [card] : [];
}

export const verbOf = (action: string): string => (isCard(action) ? "play" : callOf(action));

export const actionWith = (question: Question | null, card: Card): string | undefined =>
  question?.inHand.find((action) => cardsOf(action).includes(card));

function asking(inHand: string[], buttons: string[], words: string | null): Question {
  return { verb: inHand[0] ? verbOf(inHand[0]) : null, inHand, buttons, words };
}

/**
 * A call that the rules let one skip without a word, such as robbing, is asked by itself first,
 * with a "pass" that goes no further than this page. Once it is waived, a button named for its verb
 * brings it back.
 */
export function questionOf(actions: string[], phase: string, isWaived: boolean): Question {
  const plays = actions.filter(isCard);
  const calls = actions.filter(cardOf);
  const bare = actions.filter((action) => !cardsOf(action).length);
  if (bare.length) return asking(calls, bare, `ask-${phase}`);
  if (!calls[0]) return asking(plays, [], null);
  return isWaived ? asking(plays, [callOf(calls[0])], null) : asking(calls, [PASS], `ask-${phase}`);
}

/** A call has been prepared during the sorting pause, and can be taken back until it is made. */
export const CALL_IS_HELD = asking([], [PASS], "offer-held");
