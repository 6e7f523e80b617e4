import type { JSX } from "preact";
import type { Game } from "../../games/game";
import { gameOf } from "../../games/games";
import { aboutPractice, optionOf } from "../../games/house-rules";
import { aboutClock, clockWords } from "../../model/speeds";
import type { Options, OptionValue, State } from "../../platform/api/types";
import { firstWorded, t } from "../../platform/language";
import { Say } from "../../ui/cards/card-words";

export const ruleId = (game: Game, name: string): string =>
  firstWorded(`rule-${name}`, game.id, game.family);

export function ruleValue(game: Game, name: string, value: OptionValue | undefined): string {
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  return name === "target"
    ? String(value)
    : t(`${ruleId(game, name)}.value`, { value: Number(value) || String(value) });
}

/** A rule with its value, as in "Target: 12". */
export const ruleTag = (game: Game, name: string, options: Options): string =>
  `${t(ruleId(game, name))}: ${ruleValue(game, name, optionOf(game, options, name))}`;

export function HouseRules({ state }: { state: State }): JSX.Element {
  const game = gameOf(state);
  return (
    <div class="house-rules">
      {game.houseRules
        .filter(({ name }) => !state.round?.deals || !game.matchRules.includes(name))
        .map(({ name }) => (
          <details key={name}>
            <summary>
              <span>{t(ruleId(game, name))}</span>
              <b>{ruleValue(game, name, optionOf(game, state.options, name))}</b>
            </summary>
            <p class="about">
              <Say id={`${ruleId(game, name)}.about`} />
            </p>
          </details>
        ))}
      {state.practice && (
        <details open>
          <summary>
            <span>{t("practice")}</span>
            <b>{t("yes")}</b>
          </summary>
          <p class="about">{t(aboutPractice(game))}</p>
        </details>
      )}
      <details>
        <summary>
          <span>{t("is-rated")}</span>
          <b>{t(state.rated ? "yes" : "no")}</b>
        </summary>
        <p class="about">{t("is-rated.about")}</p>
      </details>
      <details>
        <summary>
          <span>{t("clock")}</span>
          <b>{clockWords(state)}</b>
        </summary>
        <p class="about">{aboutClock(state)}</p>
      </details>
    </div>
  );
}
