/**
 * Cards inside sentences. A message writes one as ⟦QC⟧, or a suit as ⟦C⟧; the page shows a small
 * picture of it, and a screen reader hears its name.
 */

import type { JSX } from "preact";
import { type Card, rankOf, suitOf } from "../../model/cards";
import { type Args, t } from "../../platform/language";
import { indexOf } from "./art";
import { SuitSign } from "./pictures";

const MENTION = /⟦([2-9TJQKA]?[CDHS])⟧/g;

export const mention = (...cards: Card[]): string => cards.map((card) => `⟦${card}⟧`).join(" ");

export function cardName(card: Card): string {
  if (card.length === 1) return t("suit-name", { suit: card });
  return t("card-name", { rank: t("rank-name", { rank: `r${rankOf(card)}` }), suit: suitOf(card) });
}

export function spoken(text: string): string {
  return text.replaceAll("⟧ ⟦", "⟧, ⟦").replace(MENTION, (_, card) => cardName(card));
}

export function CardChip({ card }: { card: Card }): JSX.Element {
  return (
    <span class="chip" role="img" aria-label={cardName(card)}>
      <SuitSign suit={suitOf(card)} index={card.length > 1 ? indexOf(card) : ""} />
    </span>
  );
}

/** A line may break after any picture, which would leave its comma to begin the next. */
function Punctuated({ mentioned }: { mentioned: string }): JSX.Element {
  const [, card = "", marks] = mentioned.split(MENTION);
  return (
    <span class="unbroken">
      <CardChip card={card} />
      {marks}
    </span>
  );
}

export function WithCards({ text }: { text: string }): JSX.Element {
  const pieces = text.split(/(⟦[2-9TJQKA]?[CDHS]⟧[.,:;!?]*)/);
  return (
    <>{pieces.map((piece, at) => (at % 2 ? <Punctuated key={at} mentioned={piece} /> : piece))}</>
  );
}

export function Say({ id, args }: { id: string; args?: Args }): JSX.Element {
  return <WithCards text={t(id, args)} />;
}
