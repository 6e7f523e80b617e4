/** Rank and suit, such as "QC". "??" is a card that this seat has not seen. */
export type Card = string;
export type Suit = "C" | "D" | "H" | "S";

export const UNSEEN = "??";
/** A card's height for each unit of its width. */
export const CARD_SHAPE = 1.4;

export const rankOf = (card: Card): string => card.charAt(0);
export const suitOf = (card: Card): Suit => card.slice(-1) as Suit;
export const isCard = (action: string): boolean => /^[2-9TJQKA][CDHS]$/.test(action);
export const cardsIn = (text: string): Card[] => text.split(" ");

/** An action is a verb with any number of cards: "QC", "9C+KC", "pass", "throw:7D+9C". */
export const PLAY = "play";

const isPlay = (action: string): boolean => isCard(action.slice(0, 2));

export const verbOf = (action: string): string =>
  isPlay(action) ? PLAY : (action.split(":")[0] ?? action);

export function cardsOf(action: string | null): Card[] {
  const named = action && (isPlay(action) ? action : action.split(":")[1]);
  return named ? named.split("+") : [];
}
