import type { JSX } from "preact";
import { nameOf } from "../../model/names";
import { t } from "../../platform/language";
import { cardName } from "../../ui/cards/card-words";
import { CardPicture } from "../../ui/cards/pictures";
import type { OnShow } from "../props";
import { trickWords } from "../words";

export function LastTrick({ state, scene }: OnShow): JSX.Element {
  const trick = scene.tricks[scene.tricks.length - 1];
  if (!trick) return <p class="about">{t("no-trick-yet")}</p>;
  return (
    <div class="last-trick">
      <ol>
        {trick.plays.map(({ seat, card }) => (
          <li key={card} class={seat === trick.winner ? "winner" : undefined}>
            <CardPicture card={card} name={cardName(card)} />
            <span>{nameOf(state, seat)}</span>
          </li>
        ))}
      </ol>
      <p>{trickWords(state, trick)}</p>
    </div>
  );
}
