import type { JSX } from "preact";
import { gameOf } from "../../games/games";
import { optionOf } from "../../games/house-rules";
import type { State } from "../../platform/api/types";
import { t } from "../../platform/language";
import { isAlone } from "../../table/playback";
import { CardRow } from "../../ui/cards/CardRow";
import { WithCards } from "../../ui/cards/card-words";
import { LearnButton } from "../lessons/LearnButton";

/** The game in one minute. Its words may depend on any house rule. */
export function Primer({ state }: { state: State }): JSX.Element {
  const game = gameOf(state);
  const rules = game.houseRules.map(({ name }) => {
    const value = optionOf(game, state.options, name);
    return [name, typeof value === "number" ? value : String(value)];
  });
  const points = t(`${game.id}-primer`, Object.fromEntries(rules))
    .split("\n")
    .slice(0, state.round?.deals ? -1 : undefined); // The last is about the target.
  const isAwaited = state.status === "playing" && state.you.seat !== null && !isAlone(state);
  return (
    <div class="stack">
      <figure>
        <CardRow cards={game.topTrumps(state.options)} />
        <figcaption class="about">{t(`${game.id}-primer.figure`)}</figcaption>
      </figure>
      <ul class="points">
        {points.map((point) => (
          <li key={point}>
            <WithCards text={point} />
          </li>
        ))}
      </ul>
      {!isAwaited && <LearnButton game={game.id} />}
      <a class="button" href={`/rules/${game.id}`}>
        {t("full-rules")}
      </a>
    </div>
  );
}
