import type { JSX } from "preact";
import type { Card, Suit } from "../../model/cards";
import { inkOf, pictureOf } from "./art";
import { SUIT_SHAPES } from "./signs";

export function SuitSign({ suit, index }: { suit: Suit; index: string }): JSX.Element {
  const { line, fill } = inkOf(suit);
  return (
    <span style={{ color: line }} aria-hidden="true">
      {index}
      <svg viewBox="-5 -5 110 110" aria-hidden="true">
        <path
          d={SUIT_SHAPES[suit]}
          fill={fill}
          stroke={line}
          stroke-width={fill === line ? 0 : 12}
        />
      </svg>
    </span>
  );
}

interface Props {
  card: Card;

  /** Empty for a card that only decorates. */
  name?: string;
}

export function CardPicture({ card, name = "" }: Props): JSX.Element {
  return (
    <img class="card" src={pictureOf(card)} alt={name} width={240} height={336} draggable={false} />
  );
}
