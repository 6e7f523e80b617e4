import type { JSX } from "preact";
import { roundGoal, targetOf } from "../../games/game";
import { gameOf } from "../../games/games";
import { mySide, playersOf, sidesFromMine } from "../../model/names";
import type { Sight } from "../../platform/api/types";
import { t } from "../../platform/language";

export const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

function goalWords(state: Sight): string {
  const target = targetOf(state);
  if (target) return t(`${state.game}-goal`, { target });
  const total = t(`${state.game}-round-total`);
  return state.status === "playing" ? `${total} ${roundGoal(state)}` : total;
}

interface Props {
  state: Sight;
  scores: number[];
  before?: number[];
}

export function Scoreboard({ state, scores, before = scores }: Props): JSX.Element {
  const { scoresPenalties } = gameOf(state);
  const target = targetOf(state);
  const scoreOf = (side: number) => scores[side] ?? 0;
  const sides = sidesFromMine(state);
  if (!scoresPenalties) sides.sort((a, b) => scoreOf(b) - scoreOf(a));
  return (
    <div class={scoresPenalties ? "standings penalties" : "standings"}>
      <p class="about">{goalWords(state)}</p>
      <ol class={sides.length > 5 ? "many" : undefined}>
        {sides.map((side) => (
          <li key={side} class={side === mySide(state) ? "mine" : undefined}>
            <span class="who">{playersOf(state, side)}</span>
            {scoreOf(side) !== before[side] && (
              <span class="change">{signed(scoreOf(side) - (before[side] ?? 0))}</span>
            )}
            <b>{scoreOf(side)}</b>
            <span
              class="progress"
              style={{
                backgroundSize: `${Math.min(100, (100 * scoreOf(side)) / (target || Math.max(1, ...scores)))}% 100%`,
              }}
            />
          </li>
        ))}
      </ol>
    </div>
  );
}
