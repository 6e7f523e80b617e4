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

/** "rob:2C" is the call "rob", with the card "2C". */
export const callOf = (action: string): string => action.split(":")[0] ?? action;
export const cardOf = (action: string): Card | undefined => action.split(":")[1];
