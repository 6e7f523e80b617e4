import type { JSX } from "preact";
import type { Card } from "../../model/cards";
import { cardName } from "./card-words";
import { CardPicture } from "./pictures";

/** More than this cannot be read in one row on a phone. */
const LONGEST_ROW = 8;

/** Overlapping cards, left to right. One written with a "*" stands out from the rest. */
export function CardRow({ cards }: { cards: Card[] }): JSX.Element {
  if (cards.length > LONGEST_ROW) {
    const half = Math.ceil(cards.length / 2);
    return (
      <div class="card-rows">
        <CardRow cards={cards.slice(0, half)} />
        <CardRow cards={cards.slice(half)} />
      </div>
    );
  }
  return (
    <ol class="card-row">
      {cards.map((written) => {
        const card = written.replace("*", "");
        return (
          <li key={card} class={card === written ? undefined : "raised"}>
            <CardPicture card={card} name={cardName(card)} />
          </li>
        );
      })}
    </ol>
  );
}
