/** What the player is asked. A card is always chosen in the hand, and all else is a button. */

import { type Card, cardsOf, PLAY, verbOf } from "./cards";

/** Leaves a call unmade. In the sorting pause it is always legal. */
export const PASS = "pass";
/** Stands for the phase in the sorting pause, which the view marks by a flag. */
export const SORTING = "sorting";

export interface Question {
  /** What a card chosen in the hand is for: "play", or a call's verb. */
  verb: string | null;
  /** The actions that are made in the hand. Unless they are sets, all have that verb. */
  inHand: string[];
  buttons: string[];
  /** The message that asks it. A turn to play needs none. */
  words: string | null;
  /** Cards are picked one by one, and a button then says what they are for: see selection.ts. */
  isOfSets?: boolean;
}

export const actionWith = (question: Question | null, card: Card): string | undefined =>
  question?.inHand.find((action) => cardsOf(action).includes(card));

function asking(inHand: string[], buttons: string[], words: string | null): Question {
  return { verb: inHand[0] ? verbOf(inHand[0]) : null, inHand, buttons, words };
}

/**
 * A call that the rules let one skip without a word is asked by itself first,
 * with a "pass" that goes no further than this page. Once it is waived, a button named for its verb
 * brings it back.
 */
export function questionOf(actions: string[], phase: string, isWaived: boolean): Question {
  const plays = actions.filter((action) => verbOf(action) === PLAY);
  const calls = actions.filter((action) => verbOf(action) !== PLAY && cardsOf(action).length);
  const bare = actions.filter((action) => !cardsOf(action).length);
  if (phase === SORTING && String(actions) === PASS) return asking([], bare, "ask-nothing");
  if (bare.length) return asking(calls, bare, `ask-${phase}`);
  if (!calls[0]) return asking(plays, [], null);
  return isWaived ? asking(plays, [verbOf(calls[0])], null) : asking(calls, [PASS], `ask-${phase}`);
}

/** Any turn of a game in which an action may have several cards. */
export const questionOfSets = (actions: string[]): Question => ({
  verb: PLAY,
  inHand: actions,
  buttons: [],
  words: null,
  isOfSets: true,
});

/** A call has been prepared during the sorting pause, and can be taken back until it is made. */
export const CALL_IS_HELD = asking([], [PASS], "call-is-held");
