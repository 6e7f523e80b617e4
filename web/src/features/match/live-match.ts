/** A match at a table's socket, as the source of the table on the page. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Card, isCard } from "../../model/cards";
import { hasBeenDealt } from "../../model/moment";
import { PASS } from "../../model/question";
import { sceneAt } from "../../model/scene";
import type { EndedDeal, Reason, State } from "../../platform/api/types";
import { motion } from "../../platform/settings/device";
import { settings } from "../../platform/settings/settings";
import { TableController } from "../../table/controller";
import { isAlone, Playback, type Viewer } from "../../table/playback";
import type { TableInput, TableSource } from "../../table/source";
import type { Additions } from "./additions";
import type { TableConnection } from "./connection";
import type { Guide } from "./guide";
import { alertOnTurn } from "./turn-alert";

const TRICK_PAUSES = { short: 600, normal: 1150, long: 2400 };
/** About as long as a person takes, so that speed does not tell the table that a card was forced. */
const FORCED_CARD_WAIT = 1_200;

const because = (code: string): Reason => ({ code, args: {}, message: "" });

export class LiveMatch implements TableSource, TableInput {
  readonly state: TableConnection["state"];
  readonly input: TableInput = this;
  readonly playback: Playback;
  readonly controller: TableController;
  /** The deal whose sorting pause this page has shown. A page that missed it asks outright. */
  private readonly sortedDeal = signal(0);
  private readonly stops: (() => void)[];

  readonly pending = computed(() => this.socket.pending.value?.action ?? null);

  readonly scene = computed(() => {
    const moment = this.playback.moment.value;
    return moment && sceneAt(moment);
  });

  /** A lesson has stopped the table, for the player to read. */
  readonly isHeld = computed(() => {
    const moment = this.playback.moment.value;
    return Boolean(moment && this.guide?.holds(moment));
  });

  /** The view that the server is waiting on, once the table on show has caught up with it. */
  private readonly present = computed(() => {
    const [state, scene] = [this.socket.state.value, this.scene.value];
    if (!state?.view || !scene || !hasBeenDealt(scene.moment) || this.isHeld.value) return null;
    const { deal, step } = scene.moment;
    return deal === state.deal_number && step === state.view.moves.length && !scene.isWon
      ? state.view
      : null;
  });

  /** What the player is being asked to choose from. */
  readonly choices = computed(() => {
    const state = this.socket.state.value;
    const isAsked = state && !this.socket.pending.value && !this.answersItself(state);
    return (isAsked && !this.isStoodIn.value && this.present.value?.legal) || [];
  });

  readonly isStoodIn = computed(() => {
    const state = this.socket.state.value;
    return Boolean(state?.seats[state.you.seat ?? -1]?.bot);
  });

  /** The calls that the player may prepare while everybody sorts their cards. */
  readonly early = computed(() => {
    const isSorting = this.socket.state.value?.deal_number === this.sortedDeal.value;
    return (isSorting && this.present.value?.early_calls) || [];
  });

  constructor(
    readonly socket: TableConnection,
    readonly guide?: Guide,
    readonly additions: Additions = {},
  ) {
    const viewer: Viewer = {
      tempo: () => ({
        motion: motion.peek(),
        trickPause: TRICK_PAUSES[settings.peek().trickPause],
      }),
      isAway: () => document.hidden,
      saw: (moment) => this.controller.commentary.saw(moment),
    };
    this.state = socket.state;
    this.playback = new Playback(viewer, guide);
    this.controller = new TableController(socket.id, this);
    this.stops = [
      effect(() => this.tellResult(this.playback.result.value)),
      effect(() => this.follow(socket.state.value)),
      effect(() => this.answerSortingPause()),
      effect(() => this.playForcedCard()),
      effect(() => {
        this.controller.objection.value = socket.refused.value?.reason ?? null;
      }),
      effect(() => void (this.present.value && socket.caughtUp?.())),
      alertOnTurn(this),
    ];
  }

  choose(action: string): void {
    this.socket.act(action);
    this.playback.dismissResult();
  }

  objectTo(action: string): Reason | null {
    const moment = this.playback.moment.peek();
    if (!moment || !this.guide || this.guide.allows(action, moment)) return null;
    return this.guide.correct(action, moment);
  }

  whyNot(card: Card): Reason | null {
    if (this.pending.peek()) return null;
    if (this.isHeld.peek()) return because("read_first");
    if (this.controller.question.peek()) {
      const refused = this.present.peek()?.refusals.find(({ cards }) => cards.includes(card));
      return refused?.reason ?? because("not_now");
    }
    return because(this.scene.peek()?.moment.view.result ? "deal_over" : "wait");
  }

  skipDealing(): void {
    this.playback.skipDealing();
  }

  readOn(): void {
    const moment = this.playback.moment.peek();
    batch(() => {
      if (moment) this.guide?.readOn(moment);
      this.controller.select(null, null);
      this.playback.dismissResult();
    });
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.playback.stop();
    this.controller.close();
  }

  private tellResult(deal: EndedDeal | null): void {
    if (deal) untracked(() => this.controller.commentary.ended(deal));
  }

  private follow(state: State | null): void {
    if (!state) return;
    untracked(() => {
      const before = this.playback.moment.value;
      if (state.deal_number !== before?.deal) this.controller.prepared.value = null;
      if (state.view?.moves.length !== before?.view.moves.length)
        this.controller.select(null, null);
      if (state.pause_ms > 0 && !isAlone(state) && !state.slow)
        this.sortedDeal.value = state.deal_number;
      this.playback.receive(state);
    });
  }

  private answersItself({ view, deal_number, slow }: State): boolean {
    if (!view?.sorting || slow) return false;
    return view.legal.length === 1 || deal_number === this.sortedDeal.value;
  }

  /** Every seat answers as the pause ends, whatever it holds, so that timing tells nothing. */
  private answerSortingPause(): (() => void) | undefined {
    const state = this.socket.state.value;
    const legal = state?.view?.legal ?? [];
    if (!state || !legal.length || !this.answersItself(state) || this.isStoodIn.value) return;
    const answer = () => {
      this.controller.lapse();
      this.socket.act(legal.find((call) => call === this.controller.prepared.peek()) ?? PASS);
    };
    const timer = setTimeout(answer, this.socket.heardAt + state.pause_ms - performance.now());
    return () => clearTimeout(timer);
  }

  private playForcedCard(): (() => void) | undefined {
    const [only, other] = this.choices.value;
    if (!settings.value.autoPlay || this.guide || !only || other || !isCard(only)) return;
    if (this.state.peek()?.slow) return; // There any quick answer would tell.
    const timer = setTimeout(() => this.controller.answer(only), FORCED_CARD_WAIT);
    return () => clearTimeout(timer);
  }
}
