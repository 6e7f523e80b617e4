/** Tells the play to those who are not watching it: by sound, and to screen readers. */

import { computed, signal } from "@preact/signals";
import { gameOf } from "../games/games";
import { about } from "../model/about";
import { PLAY, verbOf } from "../model/cards";
import {
  drawnBy,
  laidBy,
  latestMove,
  lotIsDrawn,
  type Moment,
  sendsCardsBack,
} from "../model/moment";
import type { Question } from "../model/question";
import { type Scene, sceneAt, stockOf } from "../model/scene";
import { usesOf } from "../model/selection";
import type { EndedDeal, Move, Sight } from "../platform/api/types";
import { t } from "../platform/language";
import { play, type Sound } from "../platform/sounds";
import { mention, spoken } from "../ui/cards/card-words";
import type { TableController } from "./controller";
import {
  happening,
  pickingWords,
  questionWords,
  reasonWords,
  scoreAloud,
  setAloud,
  setButtonWords,
  stockAloud,
  trickAloud,
  turnWords,
} from "./words";

const LINES_KEPT = 12;

export type Reading = "hand" | "trick" | "score";

const hasDraws = (move: Move): boolean => Boolean(move.won) && drawnBy(move, move.seat).length > 0;

function soundOf(moment: Moment): Sound | null {
  const move = latestMove(moment);
  if (moment.stage === "deal" && moment.step === 1) return "soundDeal";
  if (moment.stage !== "play" || !move) return null;
  if (gameOf(moment.view).coups?.includes(verbOf(move.action))) return "soundCoup";
  return moment.gathered ? "soundTrick" : laidBy(move).length ? "soundCard" : null;
}

/** A call that needs no picking is only a button, which nobody would think to look for. */
function pickingAloud(scene: Scene, asked: Question, selected: string | null): string {
  const calls = selected ? [] : usesOf(asked.inHand, []).outright;
  const offers = calls.map((call) =>
    t("aloud-may-call", { call: setButtonWords(scene, verbOf(call)) }),
  );
  const isDoubted = selected !== null && verbOf(selected) !== PLAY;
  if (isDoubted) offers.push(t("aloud-may-call", { call: t("pick-anyway") }));
  return [pickingWords(scene, asked, selected), ...offers].join(" — ");
}

export class Commentary {
  readonly lines = signal<{ id: number; text: string }[]>([]);
  private said = 0;
  private readonly stops: (() => void)[];

  constructor(private readonly controller: TableController) {
    const question = computed(() => {
      const [scene, asked] = [controller.source.scene.value, controller.question.value];
      if (!scene || !asked) return "";
      if (asked.isOfSets) return pickingAloud(scene, asked, controller.selected.value);
      return questionWords(scene, asked) || (asked.verb ? turnWords(scene, asked) : "");
    });
    this.stops = [
      question.subscribe((words) => this.say(words)),
      controller.objection.subscribe((reason) => reason && this.say(reasonWords(reason))),
    ];
  }

  stop(): void {
    for (const stop of this.stops) stop();
  }

  saw(moment: Moment): void {
    const [state, sound] = [this.state(), soundOf(moment)];
    if (sound && !document.hidden) play(sound);
    if (state) this.say(...this.tell(state, moment));
  }

  read(what: Reading): void {
    const [state, scene] = [this.state(), this.controller.source.scene.peek()];
    if (!state || !scene) return;
    if (what === "hand") this.say(this.handAloud(this.controller.hand.cards.peek()));
    else if (what === "score") this.say(scoreAloud(state, scene));
    else this.say(trickAloud(state, scene), stockAloud(scene));
  }

  private state(): Sight | null {
    return this.controller.source.state.peek();
  }

  private handAloud(cards: string[]): string {
    return t("aloud-hand", { count: cards.length, cards: mention(...cards) });
  }

  private tell(state: Sight, moment: Moment): string[] {
    const move = latestMove(moment);
    const isLot = moment.stage === "lots" && lotIsDrawn(moment);
    if (move && moment.stage === "play" && moment.gathered) return this.draws(move, moment);
    if (!isLot && (moment.stage !== "play" || moment.gathered)) return [];
    const scene = sceneAt(moment);
    if (isLot) return [happening(state, scene)];
    if (!move) return this.opening(state, scene);
    const player = about(state, move.seat);
    const words = verbOf(move.action) !== PLAY && gameOf(state).says(move);
    const laid = laidBy(move).length > 0 && scene.sets[scene.sets.length - 1];
    return [
      words ? t("aloud-says", { ...player, words }) : "",
      sendsCardsBack(move) ? t("aloud-taken-back") : "",
      laid ? setAloud(state, scene.sets, laid) : "",
      move.won ? happening(state, scene) : "",
    ];
  }

  private draws(move: Move, moment: Moment): string[] {
    if (!hasDraws(move)) return [];
    const [cards, left] = [drawnBy(move, moment.view.seat), stockOf(sceneAt(moment))];
    return [
      cards.length ? t("aloud-drawn", { cards: mention(...cards) }) : "",
      t("stock-of", { count: left }),
    ];
  }

  private opening(state: Sight, scene: Scene): string[] {
    const { view, deal } = scene.moment;
    return [
      t("aloud-dealt", { deal, ...about(state, view.dealer) }),
      view.turn_up ? t("aloud-turn-up", { card: mention(view.turn_up) }) : "",
      view.seat === null ? "" : this.handAloud(scene.hand),
      ...[...gameOf(state).speech(scene)].map(([seat, words]) =>
        t("aloud-says", { ...about(state, seat), words }),
      ),
    ];
  }

  ended(deal: EndedDeal): void {
    const state = this.state();
    if (!state) return;
    const { title, detail, coup } = gameOf(state).outcome(deal, state);
    const isLast = state.status === "finished" && deal.deal_number === state.sheet.length;
    this.say(title, detail, isLast ? t("match-over") : "");
    if (coup) play("soundCoup");
    if (isLast) setTimeout(() => play("soundEnd"), coup ? 700 : 0);
  }

  say(...sentences: string[]): void {
    const added = sentences
      .filter(Boolean)
      .map((text) => ({ id: this.said++, text: spoken(text) }));
    if (added.length) this.lines.value = [...this.lines.peek(), ...added].slice(-LINES_KEPT);
  }
}
