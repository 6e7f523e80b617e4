import type { JSX } from "preact";
import { gameOf } from "../../games/games";
import { UNSEEN } from "../../model/cards";
import { nameOf } from "../../model/names";
import type { TakenTrick } from "../../model/scene";
import type { Sight } from "../../platform/api/types";
import { t } from "../../platform/language";
import { cardName } from "../../ui/cards/card-words";
import { CardPicture } from "../../ui/cards/pictures";
import type { OnShow } from "../props";
import { trickWords } from "../words";

/** In the order laid, so that each card stands under the one that it covered. */
function Sets({ state, trick }: { state: Sight; trick: TakenTrick }): JSX.Element {
  return (
    <ol class="sets">
      {trick.sets.map(({ seat, cards, heads }) => (
        <li key={seat} class={seat === trick.winner ? "winner" : heads ? undefined : "thrown"}>
          {cards.map((card, at) => (
            <CardPicture
              key={at}
              card={card}
              name={card === UNSEEN ? t("face-down") : cardName(card)}
            />
          ))}
          <span>
            {nameOf(state, seat)}
            {!heads && <small>{t("set-thrown")}</small>}
          </span>
        </li>
      ))}
    </ol>
  );
}

function Plays({ state, trick }: { state: Sight; trick: TakenTrick }): JSX.Element {
  return (
    <ol>
      {trick.plays.map(({ seat, card }) => (
        <li key={card} class={seat === trick.winner ? "winner" : undefined}>
          <CardPicture card={card} name={cardName(card)} />
          <span>{nameOf(state, seat)}</span>
        </li>
      ))}
    </ol>
  );
}

export function OneTrick({ state, trick }: { state: Sight; trick: TakenTrick }): JSX.Element {
  const Cards = gameOf(state).mostCards ? Sets : Plays;
  return (
    <div class="last-trick">
      <Cards state={state} trick={trick} />
      <p>{trickWords(state, trick)}</p>
    </div>
  );
}

export function LastTrick({ state, scene }: OnShow): JSX.Element {
  const trick = scene.tricks[scene.tricks.length - 1];
  return trick ? (
    <OneTrick state={state} trick={trick} />
  ) : (
    <p class="about">{t("no-trick-yet")}</p>
  );
}
