/** Tells the play to those who are not watching it: by sound, and to screen readers. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { gameOf } from "../games/games";
import { about } from "../model/about";
import { isCard } from "../model/cards";
import { latestMove, lotIsDrawn, type Moment } from "../model/moment";
import { type Scene, sceneAt } from "../model/scene";
import type { EndedDeal, State } from "../platform/api/types";
import { alertPlayer, buzz, stopAlert } from "../platform/attention";
import { t } from "../platform/language";
import { play, type Sound } from "../platform/sounds";
import { mention, spoken } from "../ui/cards/card-words";
import type { TableController } from "./controller";
import { happening, questionWords, reasonWords, scoreAloud, trickAloud, turnWords } from "./words";

const LINES_KEPT = 12;
/** A turn left this long has probably been missed. */
const NUDGE_AFTER = 10_000;
export const LOW_TIME = 6_000;

export type Reading = "hand" | "trick" | "score";

function soundOf(moment: Moment): Sound | null {
  const move = latestMove(moment);
  if (moment.stage === "deal" && moment.step === 1) return "soundDeal";
  if (moment.stage !== "play" || !move) return null;
  if (move.action === "jink") return "soundCoup";
  return moment.gathered ? "soundTrick" : isCard(move.action) ? "soundCard" : null;
}

export class Commentary {
  readonly lines = signal<{ id: number; text: string }[]>([]);
  private said = 0;
  private stops: (() => void)[] = [];

  constructor(private readonly state: () => State | null) {}

  follow(controller: TableController): void {
    const isAsked = computed(() => controller.question.value !== null);
    const question = computed(() => {
      const [scene, asked] = [controller.scene.value, controller.question.value];
      return (
        scene && asked && (questionWords(scene, asked) || (asked.verb && turnWords(scene, asked)))
      );
    });
    const watch = <Value>(source: { value: Value }, then: (value: NonNullable<Value>) => unknown) =>
      effect(() => {
        const value = source.value;
        const undo = value ? untracked(() => then(value)) : undefined;
        return typeof undo === "function" ? () => undo() : undefined;
      });
    this.stops = [
      watch(isAsked, () => this.asked(controller)),
      watch(question, (words) => this.say(words)),
      watch(controller.playback.result, (deal) => this.ended(deal)),
      watch(controller.objection, (reason) => this.say(reasonWords(reason))),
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

  read(what: Reading, controller: TableController): void {
    const [state, scene] = [this.state(), controller.scene.peek()];
    if (!state || !scene) return;
    if (what === "hand") this.say(this.handAloud(controller.hand.cards.peek()));
    else this.say((what === "trick" ? trickAloud : scoreAloud)(state, scene));
  }

  private handAloud(cards: string[]): string {
    return t("aloud-hand", { count: cards.length, cards: mention(...cards) });
  }

  private tell(state: State, moment: Moment): string[] {
    const move = latestMove(moment);
    const isLot = moment.stage === "lots" && lotIsDrawn(moment);
    if (!isLot && (moment.stage !== "play" || moment.gathered)) return [];
    const scene = sceneAt(moment);
    if (isLot) return [happening(state, scene)];
    if (!move) return this.opening(state, scene);
    const player = about(state, move.seat);
    if (isCard(move.action)) {
      return [
        t("aloud-play", { ...player, card: mention(move.action) }),
        move.won ? happening(state, scene) : "",
      ];
    }
    const words = gameOf(state).says(move);
    return words ? [t("aloud-says", { ...player, words })] : [];
  }

  private opening(state: State, scene: Scene): string[] {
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

  private asked(controller: TableController): () => void {
    const [scene, question] = [controller.scene.value, controller.question.value];
    play("soundTurn");
    if (scene && question) alertPlayer(turnWords(scene, question));
    const clock = this.state()?.clock_ms ?? null;
    const left = clock === null ? null : controller.socket.heardAt + clock - performance.now();
    const timers = [setTimeout(buzz, NUDGE_AFTER)];
    if (left !== null && controller.choices.value.length)
      timers.push(setTimeout(() => this.warn(), Math.max(left - LOW_TIME, left / 2)));
    return () => {
      timers.forEach(clearTimeout);
      stopAlert();
    };
  }

  private warn(): void {
    this.say(t("aloud-low-time"));
    play("soundLowTime");
  }

  private ended(deal: EndedDeal): void {
    const state = this.state();
    if (!state) return;
    const { title, detail, coup } = gameOf(state).outcome(deal, state);
    const isLast = state.status === "finished" && deal.deal_number === state.deal_number;
    this.say(title, detail, isLast ? t("match-over") : "");
    if (coup) play("soundCoup");
    if (isLast) setTimeout(() => play("soundEnd"), coup ? 700 : 0);
  }

  private say(...sentences: string[]): void {
    const added = sentences
      .filter(Boolean)
      .map((text) => ({ id: this.said++, text: spoken(text) }));
    if (added.length) this.lines.value = [...this.lines.peek(), ...added].slice(-LINES_KEPT);
  }
}
