/** Everything that the solver's seat has seen of the deal, since they were not there for it. */

import type { JSX } from "preact";
import { gameOf } from "../../games/games";
import { PLAY, verbOf } from "../../model/cards";
import { nameOf } from "../../model/names";
import { t } from "../../platform/language";
import { OneTrick } from "../../table/panels/LastTrick";
import type { OnShow } from "../../table/props";
import { WithCards } from "../../ui/cards/card-words";

export function SoFar({ state, scene }: OnShow): JSX.Element {
  const calls = scene.moment.view.moves.filter(({ action }) => verbOf(action) !== PLAY);
  const said = calls.map((call) => [call.seat, gameOf(state).says(call)] as const);
  return (
    <div class="stack">
      {said.map(
        ([seat, words], at) =>
          words &&
          !gameOf(state).mostCards && (
            <p key={at}>
              <b>{nameOf(state, seat)}:</b> <WithCards text={words} />
            </p>
          ),
      )}
      {scene.tricks.map((trick, at) => (
        <OneTrick key={at} state={state} trick={trick} />
      ))}
      {scene.tricks.length === 0 && <p class="about">{t("no-trick-yet")}</p>}
    </div>
  );
}
