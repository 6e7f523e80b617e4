/** The table in sentences, for the prompt and for screen readers alike. */

import type { Reason, Sight, State } from "../api/types";
import { isCard } from "../cards/cards";
import { gameOf } from "../games/games";
import { mention } from "../language/card-words";
import { hasWords, t } from "../language/language";
import { lotIsDrawn, seatsAt } from "./model/moment";
import { type Scene, scoresIn, type TakenTrick } from "./model/scene";
import { nameOf, sideName, sidesFromMine } from "./names";

/** `kind` is how the messages' names begin: "why" for a rule, and "because" for a hint. */
export function reasonWords({ code, args, message }: Reason, kind = "why"): string {
  const named = Object.entries(args).map(([name, value]) => [
    name,
    Array.isArray(value) ? mention(...value) : value,
  ]);
  return hasWords(`${kind}-${code}`) ? t(`${kind}-${code}`, Object.fromEntries(named)) : message;
}

export function trickWords(state: Sight, { winner, why, points }: TakenTrick): string {
  const who = winner === state.you.seat ? "me" : "other";
  return t("trick-taken", { name: nameOf(state, winner), who, why, points });
}

/** What is going on, when the player is not being asked for anything. */
export function happening(state: State, scene: Scene): string {
  const { moment, trick, tricks, turn, dealer } = scene;
  const { stage, view } = moment;
  const name = nameOf(
    state,
    stage === "cut" ? (dealer + seatsAt(view) - 1) % seatsAt(view) : dealer,
  );
  const taken = tricks[tricks.length - 1];
  if (state.status === "abandoned") return t("table-closed");
  if (stage === "lots") return lotIsDrawn(moment) ? t("now-first-dealer", { name }) : t("now-lots");
  if (stage === "result") return t(state.status === "finished" ? "match-over" : "now-between");
  if (stage !== "play") return t(`now-${stage}`, { name });
  if (taken && trick.length === seatsAt(view)) return trickWords(state, taken);
  if (turn === null) return view.phase === "last_trump" ? t("now-sorting") : "";
  return turn === view.seat ? "" : t("now-turn", { name: nameOf(state, turn) });
}

export function turnWords(scene: Scene, choices: string[]): string {
  return t(!choices.some(isCard) ? "your-call" : scene.trick.length ? "your-turn" : "your-lead");
}

export function trickAloud(state: State, { trick, winning }: Scene): string {
  if (winning === null) return t("aloud-no-trick");
  const plays = trick.map(({ seat, card }) =>
    t("aloud-play", { name: nameOf(state, seat), card: mention(card) }),
  );
  return [...plays, t("aloud-winning", { name: nameOf(state, winning) })].join(" ");
}

export function scoreAloud(state: State, scene: Scene): string {
  const scores = sidesFromMine(state).map(
    (side) => `${sideName(state, side)}: ${scoresIn(scene)[side]}`,
  );
  return [...scores, ...gameOf(state).score(scene, state)].join(". ");
}
