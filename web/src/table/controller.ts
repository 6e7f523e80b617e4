/** One person's time at one table: what they are shown, and what they may do about it. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { TableSocket } from "../features/match/table-socket";
import { type Card, isCard } from "../model/cards";
import { hasBeenDealt, type Moment } from "../model/moment";
import { actionWith, CALL_IS_HELD, cardsOf, PASS, questionOf } from "../model/question";
import { sceneAt } from "../model/scene";
import type { Reason, State } from "../platform/api/types";
import { motion, playBy } from "../platform/settings/device";
import { settings } from "../platform/settings/settings";
import type { Guide } from "./guide";
import { Hand } from "./hand";
import { isAlone, Playback, type Viewer } from "./playback";

const TRICK_PAUSES = { short: 600, normal: 1150, long: 2400 };
/** About as long as a person takes, so that speed does not tell the table that a card was forced. */
const FORCED_CARD_WAIT = 1_200;

const because = (code: string): Reason => ({ code, args: {}, message: "" });

export class TableController {
  readonly playback: Playback;
  readonly hand: Hand;
  /** The action whose card has been picked up, and which waits to be confirmed. */
  readonly selected = signal<string | null>(null);
  /** Why the card just tapped cannot be chosen, or a hint. */
  readonly objection = signal<Reason | null>(null);
  /** The call prepared during the sorting pause, to be made when this seat is asked. */
  private readonly heldCall = signal<string | null>(null);
  /** The deal whose sorting pause this page has shown. A page that missed it asks outright. */
  private readonly sortedDeal = signal(0);
  /** The deal in which the player has waived a call that needs no answer. */
  private readonly waivedDeal = signal(0);
  /** The cards of an offer whose time ran out. A late tap on one was not meant to play it. */
  private lapsed: Card[] = [];
  private readonly stops: (() => void)[];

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
    const isSwept = scene.trick.length === state.view.trick.length;
    return deal === state.deal_number && step === state.view.moves.length && isSwept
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
  private readonly earlyCalls = computed(() => {
    const isSorting = this.socket.state.value?.deal_number === this.sortedDeal.value;
    return (isSorting && this.present.value?.early_calls) || [];
  });

  readonly question = computed(() => {
    const { deal, view } = this.playback.moment.value ?? {};
    const [choices, early] = [this.choices.value, this.earlyCalls.value];
    const isWaived = deal === this.waivedDeal.value;
    if (view && choices.length) return questionOf(choices, view.phase, isWaived);
    if (!early.length) return null;
    return this.heldCall.value ? CALL_IS_HELD : questionOf(early, "last_trump", isWaived);
  });

  constructor(
    readonly socket: TableSocket,
    saw: (moment: Moment) => void,
    readonly guide?: Guide,
  ) {
    const viewer: Viewer = {
      tempo: () => ({
        motion: motion.peek(),
        trickPause: TRICK_PAUSES[settings.peek().trickPause],
      }),
      isAway: () => document.hidden,
      saw,
    };
    this.playback = new Playback(viewer, guide);
    this.hand = new Hand(socket.id, this.scene);
    this.stops = [
      effect(() => this.follow(socket.state.value)),
      effect(() => this.answerSortingPause()),
      effect(() => this.playForcedCard()),
      effect(() => this.dropStaleSelection()),
      effect(() => {
        this.objection.value = socket.refused.value?.reason ?? null;
      }),
    ];
  }

  /** A tap, a click or a key on one of the player's cards. */
  pick(card: Card): void {
    const action = actionWith(this.question.peek(), card);
    if (action && this.isAllowed(action) && !this.isSureOf(action, card)) this.select(action, null);
    else this.give(card);
  }

  /** Answers with a card, for whatever the question wants one. */
  give(card: Card): void {
    const action = actionWith(this.question.peek(), card);
    if (action) this.answer(action);
    else if (!this.socket.pending.peek()) this.select(null, this.whyNot(card));
  }

  answer(action: string): void {
    const moment = this.playback.moment.peek();
    if (!moment || !this.question.peek()) return;
    batch(() => {
      this.select(null, null);
      if (this.guide && !this.isAllowed(action))
        this.select(null, this.guide.correct(action, moment));
      else if (this.choices.peek().includes(action)) this.send(action);
      else this.keep(action, moment.deal);
    });
  }

  readOn(): void {
    const moment = this.playback.moment.peek();
    batch(() => {
      if (moment) this.guide?.readOn(moment);
      this.select(null, null);
      this.playback.dismissResult();
    });
  }

  select(action: string | null, objection: Reason | null): void {
    batch(() => {
      this.selected.value = cardsOf(action).length ? action : null;
      this.objection.value = objection;
    });
  }

  leave(): void {
    for (const stop of this.stops) stop();
    this.playback.stop();
  }

  private send(action: string): void {
    this.lapsed = [];
    this.socket.act(action);
    this.playback.dismissResult();
  }

  /** An answer that stays on this page: a call is prepared, waived, or brought back. */
  private keep(action: string, deal: number): void {
    this.heldCall.value = this.earlyCalls.peek().includes(action) ? action : null;
    this.waivedDeal.value = action === PASS ? deal : 0;
  }

  /** One tap is never enough for a card that a hint has picked up for something else. */
  private isSureOf(action: string, card: Card): boolean {
    const selected = this.selected.peek();
    if (cardsOf(selected).includes(card)) return selected === action;
    return playBy.peek() === "tap" && !this.lapsed.includes(card);
  }

  private isAllowed(action: string): boolean {
    const moment = this.playback.moment.peek();
    return !moment || !this.guide || this.guide.allows(action, moment);
  }

  private whyNot(card: Card): Reason {
    if (this.isHeld.peek()) return because("read_first");
    if (this.question.peek()) return this.present.peek()?.refusals[card] ?? because("not_now");
    return because(this.scene.peek()?.moment.view.result ? "deal_over" : "wait");
  }

  private follow(state: State | null): void {
    if (!state) return;
    untracked(() => {
      const before = this.playback.moment.value;
      if (state.deal_number !== before?.deal) this.heldCall.value = null;
      if (state.view?.moves.length !== before?.view.moves.length) this.select(null, null);
      if (state.pause_ms > 0 && !isAlone(state)) this.sortedDeal.value = state.deal_number;
      this.playback.receive(state);
    });
  }

  private answersItself({ view, deal_number }: State): boolean {
    if (view?.phase !== "last_trump") return false;
    return view.legal.length === 1 || deal_number === this.sortedDeal.value;
  }

  /** Every seat answers as the pause ends, whatever it holds, so that timing tells nothing. */
  private answerSortingPause(): (() => void) | undefined {
    const state = this.socket.state.value;
    const legal = state?.view?.legal ?? [];
    if (!state || !legal.length || !this.answersItself(state) || this.isStoodIn.value) return;
    const answer = () => {
      this.lapsed = this.question.peek()?.inHand.flatMap(cardsOf) ?? [];
      this.socket.act(legal.find((call) => call === this.heldCall.peek()) ?? PASS);
    };
    const timer = setTimeout(answer, this.socket.heardAt + state.pause_ms - performance.now());
    return () => clearTimeout(timer);
  }

  private dropStaleSelection(): void {
    const selected = this.selected.value;
    if (selected && ![...this.choices.value, ...this.earlyCalls.value].includes(selected))
      this.selected.value = null;
  }

  private playForcedCard(): (() => void) | undefined {
    const [only, other] = this.choices.value;
    if (!settings.value.autoPlay || this.guide || !only || other || !isCard(only)) return;
    const timer = setTimeout(() => this.answer(only), FORCED_CARD_WAIT);
    return () => clearTimeout(timer);
  }
}
