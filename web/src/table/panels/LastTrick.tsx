import type { JSX } from "preact";
import { CardPicture } from "../../cards/pictures";
import { cardName } from "../../language/card-words";
import { t } from "../../language/language";
import { nameOf } from "../names";
import { trickWords } from "../words";
import type { Seen } from "./Panels";

export function LastTrick({ state, scene }: Seen): JSX.Element {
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
