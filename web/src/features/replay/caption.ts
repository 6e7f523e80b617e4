import { gameOf } from "../../games/games";
import { nameOf } from "../../model/names";
import type { Scene } from "../../model/scene";
import type { Sight } from "../../platform/api/types";
import { t } from "../../platform/language";
import { happening } from "../../table/words";

/** What is going on. Unlike at a live table, the player at the bottom is named too. */
export function caption(state: Sight, scene: Scene): string {
  const { deal, view, stage, step } = scene.moment;
  const ended = state.sheet.find(({ deal_number }) => deal_number === deal);
  if (ended && stage === "result") return gameOf(state).outcome(ended, state).title;
  const next = view.moves[step];
  return happening(state, scene) || (next ? t("now-turn", { name: nameOf(state, next.seat) }) : "");
}
