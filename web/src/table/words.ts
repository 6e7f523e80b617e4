/** The table in sentences, for the prompt and for screen readers alike. */

import { inGameWords, scoresNow } from "../games/game";
import { gameOf } from "../games/games";
import { about } from "../model/about";
import { type Card, cardsOf, UNSEEN, verbOf } from "../model/cards";
import { lotIsDrawn, seatsAt } from "../model/moment";
import { sideName, sidesFromMine } from "../model/names";
import type { Question } from "../model/question";
import type { Scene, TakenTrick } from "../model/scene";
import type { Reason, Sight } from "../platform/api/types";
import { type Args, hasWords, t } from "../platform/language";
import { mention } from "../ui/cards/card-words";

/** `kind` is how the messages' names begin: "why" for a rule, and "because" for a hint. */
export function reasonWords({ code, args, message }: Reason, kind = "why"): string {
  const named = Object.entries(args).map(([name, value]) => [
    name,
    Array.isArray(value) ? mention(...value) : value,
  ]);
  return hasWords(`${kind}-${code}`) ? t(`${kind}-${code}`, Object.fromEntries(named)) : message;
}

export function trickWords(state: Sight, { winner, why, points }: TakenTrick): string {
  return inGameWords(state.game, "trick-taken", { ...about(state, winner), why, points });
}

/** What is going on, when the player is not being asked for anything. */
export function happening(state: Sight, scene: Scene): string {
  const { moment, tricks, turn, dealer } = scene;
  const { stage, view } = moment;
  const player = about(
    state,
    stage === "cut" ? (dealer + seatsAt(view) - 1) % seatsAt(view) : dealer,
  );
  const taken = tricks[tricks.length - 1];
  if (state.status === "abandoned") return t("table-closed");
  if (stage === "lots") return lotIsDrawn(moment) ? t("now-first-dealer", player) : t("now-lots");
  if (stage === "result") return t(state.status === "finished" ? "match-over" : "now-between");
  if (stage !== "play") return t(`now-${stage}`, player);
  if (taken && scene.isWon) return trickWords(state, taken);
  if (turn === null) return view.sorting ? t("now-sorting") : "";
  return turn === view.seat ? "" : t("now-turn", about(state, turn));
}

export function turnWords(scene: Scene, { verb }: Question): string {
  return t(verb !== "play" ? "your-call" : scene.trick.length ? "your-turn" : "your-lead");
}

/** What a question or an answer may mention. */
function factsOf({ moment: { view }, trick }: Scene): Args {
  const { turn_up: turnUp = "AS", stakes } = view;
  return { turnUp: mention(turnUp), leads: String(!trick.length), ...stakes };
}

export const questionWords = (scene: Scene, { words }: Question): string =>
  words ? inGameWords(scene.moment.view.game, words, factsOf(scene)) : "";

/** For the button that gives an answer. */
export function answerWords(scene: Scene, action: string): string {
  const cards = cardsOf(action);
  const id = `${cards.length ? "give" : "call"}-${verbOf(action)}`;
  return inGameWords(scene.moment.view.game, id, { ...factsOf(scene), card: mention(...cards) });
}

export const laidWords = (cards: Card[]): string =>
  cards.includes(UNSEEN) ? t("aloud-face-down", { count: cards.length }) : mention(...cards);

export function trickAloud(state: Sight, { trick, winning }: Scene): string {
  if (winning === null) return t("aloud-no-trick");
  const plays = trick.map(({ seat, card }) =>
    t("aloud-play", { ...about(state, seat), card: laidWords([card]) }),
  );
  return [...plays, t("aloud-winning", about(state, winning))].join(" ");
}

export function scoreAloud(state: Sight, scene: Scene): string {
  const scores = sidesFromMine(state).map(
    (side) => `${sideName(state, side)}: ${scoresNow(gameOf(state), scene, state)[side]}`,
  );
  return [...scores, ...gameOf(state).score(scene, state)].join(". ");
}
