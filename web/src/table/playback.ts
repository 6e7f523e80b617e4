/** Plays the server's states back at a pace that a person can follow. */

import { batch, signal } from "@preact/signals";
import {
  hasBeenDealt,
  holdOf,
  latestOf,
  type Moment,
  nextMoment,
  openingOf,
  seatsAt,
  type Tempo,
} from "../model/moment";
import type { EndedDeal, State, TableView } from "../platform/api/types";

export interface Viewer {
  tempo(): Tempo;
  /** Nobody is looking, so nothing needs holding. */
  isAway(): boolean;
  /** Called for each moment that is played, and not for those skipped to. */
  saw(moment: Moment): void;
}

/** Takes over where the play resumes and where it stops, as a lesson does. */
export interface Pacer {
  /** Where to take up the play after this deal, or after 0 on a page that has just opened. */
  openingAfter(deal: number, state: State): Moment;
  /** The table stands still here. */
  holds(moment: Moment): boolean;
}

export const isAlone = (state: State): boolean =>
  state.you.seat !== null &&
  state.seats.every(({ bot }, seat) => Boolean(bot) !== (seat === state.you.seat));

const keepsNobodyWaiting = (state: State): boolean =>
  isAlone(state) && state.turn_seconds === null && state.pace === "normal";

export class Playback {
  readonly moment = signal<Moment | null>(null);
  /** The result that is on show. It stays until it is dismissed or another comes. */
  readonly result = signal<EndedDeal | null>(null);
  private state: State | null = null;
  private lastResult = 0;
  private skippedDeal = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly viewer: Viewer,
    private readonly pacer?: Pacer,
  ) {}

  receive(state: State): void {
    const { view, deal_number: deal } = state;
    const shown = this.moment.peek();
    this.state = state;
    if (!view) return;
    batch(() => {
      if (!shown && this.pacer) this.show(this.pacer.openingAfter(0, state));
      else if (!shown || this.hasFallenBehind(shown, state)) this.skipTo(state, view);
      else if (deal === shown.deal) this.moment.value = { ...shown, view };
      if (this.timer === undefined) this.advance();
    });
  }

  dismissResult(): void {
    batch(() => {
      this.result.value = null;
      if (this.timer === undefined) this.advance();
    });
  }

  skipDealing(): void {
    const shown = this.moment.peek();
    if (!shown || hasBeenDealt(shown)) return;
    this.skippedDeal = shown.deal;
    clearTimeout(this.timer);
    batch(() => this.advance());
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** Whole deals can pass, as a void one does, while a player alone is still reading a result. */
  private hasFallenBehind({ deal, view }: Moment, state: State): boolean {
    if (this.pacer || state.deal_number <= deal + 1) return false;
    const hasEnded = view.result !== null || this.lastResult === deal;
    return !(hasEnded && keepsNobodyWaiting(state));
  }

  private skipTo(state: State, view: TableView): void {
    const isFresh = state.pause_ms > 0 && view.moves.length === 0;
    const hasBegun = view.trick_winners.length > 0 || view.hand.length < view.dealt.length;
    // A void deal has its result from the start, but its cards are dealt first like any others.
    const isResultDue = view.result ? !isFresh : !hasBegun;
    this.result.value = isResultDue ? state.previous_deal : null;
    if (isFresh) this.show(openingOf(state.deal_number, view));
    else this.moment.value = latestOf(state.deal_number, view);
  }

  private advance(): void {
    this.timer = undefined;
    while (this.timer === undefined) {
      const shown = this.moment.peek();
      if (!shown || this.pacer?.holds(shown)) return;
      const next = nextMoment(shown) ?? this.nextDeal(shown);
      if (!next) return;
      if (next.stage === "result") this.showResult(next.deal);
      this.show(next);
    }
  }

  private nextDeal(shown: Moment): Moment | null {
    const state = this.state;
    if (!state?.view || state.deal_number === shown.deal) return null;
    // The deal's last state can be overtaken on its way here, but the sheet still has its result.
    if (shown.stage !== "result") this.showResult(shown.deal);
    if (keepsNobodyWaiting(state) && this.result.peek()) return null;
    if (this.pacer) return this.pacer.openingAfter(shown.deal, state);
    if (state.deal_number > shown.deal + 1) this.showResult(state.deal_number - 1);
    return openingOf(state.deal_number, state.view);
  }

  private showResult(deal: number): void {
    if (deal === this.lastResult) return;
    this.lastResult = deal;
    this.result.value = this.state?.sheet.find((row) => row.deal_number === deal) ?? null;
  }

  private show(moment: Moment): void {
    this.moment.value = moment;
    this.viewer.saw(moment);
    const hold = this.isHurried(moment) ? 0 : holdOf(moment, this.viewer.tempo());
    if (hold > 0) this.timer = setTimeout(() => batch(() => this.advance()), hold);
  }

  private isHurried({ deal, view, stage, step }: Moment): boolean {
    if (deal === this.skippedDeal && stage !== "play") return true;
    const unseen = view.moves.length - (stage === "play" ? step : 0);
    return this.viewer.isAway() || this.state?.pace === "instant" || unseen > 2 * seatsAt(view) + 2;
  }
}
