/** Turns a player's taps and keys into one of a source's choices. */

import { batch, computed, effect, signal } from "@preact/signals";
import { gameOf } from "../games/games";
import { type Card, cardsOf } from "../model/cards";
import {
  actionWith,
  CALL_IS_HELD,
  PASS,
  questionOf,
  questionOfSets,
  SORTING,
} from "../model/question";
import { isWasteful, playOf, toggled } from "../model/selection";
import type { Reason } from "../platform/api/types";
import { playBy } from "../platform/settings/device";
import { Commentary } from "./commentary";
import { Hand } from "./hand";
import type { TableSource } from "./source";

export class TableController {
  readonly hand: Hand;
  readonly commentary: Commentary;
  /**
   * The action whose cards have been picked up, and which waits to be confirmed.
   * While a set is being picked, it is the play of the cards so far, legal or not.
   */
  readonly selected = signal<string | null>(null);
  /** Why the card just tapped cannot be chosen, or a hint. */
  readonly objection = signal<Reason | null>(null);
  /** The early call that the player has picked, for the source to take when their turn comes. */
  readonly prepared = signal<string | null>(null);
  /** The deal in which the player has waived a call that needs no answer. */
  private readonly waivedDeal = signal(0);
  /** The cards of a question whose time ran out. A late tap on one was not meant to play it. */
  private lapsed: Card[] = [];
  private readonly stop: () => void;

  private readonly choices = computed(() => this.source.input?.choices.value ?? []);
  private readonly earlyCalls = computed(() => this.source.input?.early?.value ?? []);

  readonly question = computed(() => {
    const moment = this.source.scene.value?.moment;
    const [choices, early] = [this.choices.value, this.earlyCalls.value];
    const isWaived = moment?.deal === this.waivedDeal.value;
    if (moment && choices.length && gameOf(moment.view).mostCards) return questionOfSets(choices);
    if (moment && choices.length)
      return questionOf(choices, moment.view.sorting ? SORTING : moment.view.phase, isWaived);
    if (!early.length) return null;
    return this.prepared.value ? CALL_IS_HELD : questionOf(early, SORTING, isWaived);
  });

  /** The player's own order of the cards is remembered under `id`. */
  constructor(
    id: string,
    readonly source: TableSource,
  ) {
    this.hand = new Hand(id, source.scene);
    this.commentary = new Commentary(this);
    this.stop = effect(() => this.dropStaleSelection());
  }

  /** A tap, a click or a key on one of the player's cards. */
  pick(card: Card): void {
    const question = this.question.peek();
    const action = actionWith(question, card);
    if (action && question?.isOfSets) this.select(playOf(this.toggled(card)), null);
    else if (!action || this.isSureOf(action, card)) this.give(card);
    else if (!this.isTurnedDown(action)) this.select(action, null);
  }

  /** Answers with a card, for whatever the question wants one. */
  give(card: Card): void {
    const question = this.question.peek();
    const action = actionWith(question, card);
    if (!action) this.select(null, this.source.input?.whyNot?.(card) ?? null);
    else if (question?.isOfSets) this.giveWithPicked(card);
    else this.answer(action);
  }

  /** Answers with a set, but asks again before it gives up cards that could be played. */
  propose(action: string): void {
    if (!isWasteful(this.choices.peek(), action)) this.answer(action);
    else if (!this.isTurnedDown(action)) this.select(action, null);
  }

  answer(action: string): void {
    if (!this.question.peek() || this.isTurnedDown(action)) return;
    batch(() => {
      this.select(null, null);
      if (this.choices.peek().includes(action)) this.choose(action);
      else this.keep(action);
    });
  }

  select(action: string | null, objection: Reason | null): void {
    batch(() => {
      this.selected.value = cardsOf(action).length ? action : null;
      this.objection.value = objection;
    });
  }

  /** The time for the present question has run out. */
  lapse(): void {
    this.lapsed = this.question.peek()?.inHand.flatMap(cardsOf) ?? [];
  }

  close(): void {
    this.stop();
    this.commentary.stop();
  }

  private toggled(card: Card): Card[] {
    return toggled(this.choices.peek(), cardsOf(this.selected.peek()), card);
  }

  /** The picked cards go with it if that makes a play. Anything else takes a button. */
  private giveWithPicked(card: Card): void {
    const picked = cardsOf(this.selected.peek());
    const play = playOf(picked.includes(card) ? picked : this.toggled(card));
    if (play && this.choices.peek().includes(play)) this.answer(play);
    else this.select(play, null);
  }

  private choose(action: string): void {
    this.lapsed = [];
    this.source.input?.choose(action);
  }

  /** An answer that stays on this page: a call is prepared, waived, or brought back. */
  private keep(action: string): void {
    this.prepared.value = this.earlyCalls.peek().includes(action) ? action : null;
    this.waivedDeal.value = (action === PASS && this.source.scene.peek()?.moment.deal) || 0;
  }

  /** Shows the source's objection, if it has one. */
  private isTurnedDown(action: string): boolean {
    const objection = this.source.input?.objectTo?.(action);
    if (objection) this.select(null, objection);
    return Boolean(objection);
  }

  /** One tap is never enough for a card that a hint has picked up for something else. */
  private isSureOf(action: string, card: Card): boolean {
    const selected = this.selected.peek();
    if (cardsOf(selected).includes(card)) return selected === action;
    return playBy.peek() === "tap" && !this.lapsed.includes(card);
  }

  private dropStaleSelection(): void {
    const selected = this.selected.value;
    if (this.question.value?.isOfSets) return;
    if (selected && ![...this.choices.value, ...this.earlyCalls.value].includes(selected))
      this.selected.value = null;
  }
}
