/** The table in sentences, for the prompt and for screen readers alike. */

import { inGameWords, scoresNow } from "../games/game";
import { gameOf } from "../games/games";
import { about } from "../model/about";
import { type Card, cardsOf, PLAY, suitOf, UNSEEN, verbOf } from "../model/cards";
import { hasBeenDealt, lotIsDrawn, seatsAt } from "../model/moment";
import { sideName, sidesFromMine } from "../model/names";
import type { Question } from "../model/question";
import { type LaidSet, type Scene, stockOf, type TakenTrick } from "../model/scene";
import { usesOf } from "../model/selection";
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

export function trickWords(state: Sight, { winner, why, points, sets }: TakenTrick): string {
  const hidden = sets.flatMap(({ cards, isFaceDown }) => (isFaceDown ? cards : [])).length;
  return inGameWords(state.game, "trick-taken", { ...about(state, winner), why, points, hidden });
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

/** For a button beside a set, whose cards would not fit on it. */
export function setButtonWords({ trick, moment: { view } }: Scene, verb: string): string {
  const houseRules = Object.entries(view.options).map(([name, value]) => [name, String(value)]);
  const facts = { ...Object.fromEntries(houseRules), leads: String(!trick.length) };
  return inGameWords(view.game, `use-${verb}`, facts);
}

const laidWords = (cards: Card[]): string =>
  cards.includes(UNSEEN) ? t("aloud-face-down", { count: cards.length }) : mention(...cards);

/** One of a trick's sets. Where there are several cards, it says which covers which. */
export function setAloud(state: Sight, sets: LaidSet[], set: LaidSet): string {
  const covered = sets
    .slice(0, sets.indexOf(set))
    .filter(({ heads }) => heads)
    .pop()?.cards;
  const say = (card: string) => t("aloud-play", { ...about(state, set.seat), card });
  if (!gameOf(state).mostCards || set.cards.includes(UNSEEN)) return say(laidWords(set.cards));
  if (!set.heads) return say(t("aloud-thrown", { cards: mention(...set.cards) }));
  if (!covered || set.verb !== PLAY) return say(mention(...set.cards));
  const pairs = set.cards.map((card, at) =>
    t("aloud-covers", { card: mention(card), covered: mention(covered[at] ?? card) }),
  );
  return say(pairs.join("; "));
}

export function trickAloud(state: Sight, { sets, winning }: Scene): string {
  if (winning === null) return t("aloud-no-trick");
  const laid = sets.map((set) => setAloud(state, sets, set));
  return [...laid, t("aloud-winning", about(state, winning))].join(" ");
}

/** Nothing, where nobody draws. */
export function stockAloud(scene: Scene): string {
  const { stock_size, turn_up } = scene.moment.view;
  if (!stock_size || !turn_up || !hasBeenDealt(scene.moment)) return "";
  return t("aloud-stock", { count: stockOf(scene), suit: suitOf(turn_up) });
}

/** While a set is picked: what is wanted, what the picked cards can do, or why nothing. */
export function pickingWords(scene: Scene, { inHand }: Question, selected: string | null): string {
  const picked = cardsOf(selected);
  const { fitting, missing, wanted, canPlay } = usesOf(inHand, picked);
  const say = (id: string, count = 0) => inGameWords(scene.moment.view.game, id, { count });
  if (selected && verbOf(selected) !== PLAY) return say("pick-wasteful");
  if (!picked.length)
    return say(!wanted ? "pick-lead" : canPlay ? "pick-answer" : "pick-throw", wanted);
  if (missing) return say(missing > 0 ? "pick-more" : "pick-fewer", Math.abs(missing));
  if (!fitting[0]) return say("pick-no-set");
  if (!wanted) return say("pick-led", picked.length);
  return say(verbOf(fitting[0]) === PLAY ? "pick-beats" : "pick-no-beat", wanted);
}

export function scoreAloud(state: Sight, scene: Scene): string {
  const scores = sidesFromMine(state).map(
    (side) => `${sideName(state, side)}: ${scoresNow(gameOf(state), scene, state)[side]}`,
  );
  return [...scores, ...gameOf(state).score(scene, state)].join(". ");
}
