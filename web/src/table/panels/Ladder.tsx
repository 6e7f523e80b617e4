import type { JSX } from "preact";
import type { Card } from "../../model/cards";
import { t } from "../../platform/language";
import { CardChip } from "../../ui/cards/card-words";
import type { OnShow } from "../props";

function Rungs({ cards, hand }: { cards: Card[]; hand: Card[] }): JSX.Element {
  return (
    <ol class="rungs">
      {cards.map((card) => (
        <li key={card} class={hand.includes(card) ? "held" : undefined}>
          <CardChip card={card} />
        </li>
      ))}
    </ol>
  );
}

export function Ladder({ scene }: OnShow): JSX.Element {
  const { trumps, plain } = scene.moment.view.ladder;
  return (
    <div class="ladder">
      <p class="about">{t("ladder-trumps")}</p>
      <Rungs cards={trumps} hand={scene.hand} />
      <p class="about">{t("ladder-plain")}</p>
      {plain.map((suit) => (
        <Rungs key={suit[0]} cards={suit} hand={scene.hand} />
      ))}
    </div>
  );
}
