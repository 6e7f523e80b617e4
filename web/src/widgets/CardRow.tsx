import type { JSX } from "preact";
import type { Card } from "../cards/cards";
import { CardPicture } from "../cards/pictures";
import { cardName } from "../language/card-words";

/** Overlapping cards, left to right. One written with a "*" stands out from the rest. */
export function CardRow({ cards, isTrump }: { cards: Card[]; isTrump?: boolean }): JSX.Element {
  return (
    <ol class="card-row">
      {cards.map((written) => {
        const card = written.replace("*", "");
        return (
          <li key={card} class={card === written ? undefined : "raised"}>
            <CardPicture card={card} trump={isTrump} name={cardName(card)} />
          </li>
        );
      })}
    </ol>
  );
}
