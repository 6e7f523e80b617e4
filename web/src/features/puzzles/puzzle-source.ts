/** One puzzle after another, as the source of a table. */

import { batch, computed, signal } from "@preact/signals";
import type { Card } from "../../model/cards";
import { sceneAt } from "../../model/scene";
import { Refusal } from "../../platform/api/http";
import { myName } from "../../platform/api/me";
import type { Reason, Sight } from "../../platform/api/types";
import { go } from "../../platform/navigation";
import { callsForTheCopy } from "../../platform/offline-copy";
import { TableController } from "../../table/controller";
import type { TableInput, TableSource } from "../../table/source";
import { type Judged, type Offer, type Supplier, THE_CLUB, THE_COPY } from "./suppliers";

export class PuzzleSource implements TableSource, TableInput {
  readonly input: TableInput = this;
  readonly offer = signal<Offer | null>(null);
  readonly judged = signal<Judged | null>(null);
  readonly theme = signal<string | null>(null);
  readonly refusal = signal<string | null>(null);
  readonly controller: TableController;
  private readonly given = signal<string | null>(null);
  private isBusy = false;

  /** A right answer is played. After a wrong one the position stays, with the best cards raised. */
  private readonly view = computed(() => {
    const verdict = this.judged.value?.verdict;
    return verdict?.is_right ? verdict.after : this.offer.value?.puzzle?.view;
  });

  readonly pending = computed(() => {
    const verdict = this.judged.value?.verdict;
    return verdict ? (verdict.is_right ? null : verdict.best) : this.given.value;
  });

  readonly choices = computed(() => (this.given.value ? [] : (this.view.value?.legal ?? [])));

  readonly scene = computed(() => {
    const view = this.view.value;
    const gathered = !this.judged.value?.verdict.is_right;
    return view
      ? sceneAt({ deal: 1, view, stage: "play", step: view.moves.length, gathered })
      : null;
  });

  readonly state = computed((): Sight | null => {
    const view = this.view.value;
    if (!view) return null;
    const seats = view.sides.map((_, seat) =>
      seat === view.seat
        ? { kind: "person" as const, name: myName.value, connected: true }
        : { kind: "bot" as const, name: "", bot: "expert" },
    );
    const { game, options, seat } = view;
    return { game, options, view, seats, round: null, sheet: [], status: "playing", you: { seat } };
  });

  constructor(
    private readonly game: string,
    private supplier: Supplier,
  ) {
    this.controller = new TableController("puzzle", this);
    this.next();
  }

  next(theme = this.theme.peek()): Promise<void> {
    return this.attempt(async () => {
      let offer = await this.fromEither((from) => from.next(this.game, theme));
      const isUsedUp = !offer.puzzle && theme !== null;
      if (isUsedUp) offer = await this.supplier.next(this.game, null);
      if (!offer.puzzle) throw new Refusal("no_puzzle");
      batch(() => {
        [this.offer.value, this.theme.value] = [offer, isUsedUp ? null : theme];
        this.judged.value = this.given.value = null;
        this.controller.select(null, null);
      });
    });
  }

  choose(action: string): void {
    this.attempt(async () => {
      this.given.value = action;
      try {
        this.judged.value = await this.fromEither((from) => from.judge(this.game, this.id, action));
      } finally {
        if (!this.judged.peek()) this.given.value = null;
      }
    });
  }

  playOn(): Promise<void> {
    return this.attempt(async () =>
      go(await this.fromEither((from) => from.playOn(this.game, this.id))),
    );
  }

  whyNot(card: Card): Reason | null {
    const refusals = this.given.peek() ? [] : (this.view.peek()?.refusals ?? []);
    return refusals.find(({ cards }) => cards.includes(card))?.reason ?? null;
  }

  close(): void {
    this.controller.close();
  }

  private get id(): string {
    return this.offer.peek()?.puzzle?.id ?? "";
  }

  /** When the signal goes, the copy takes over. It has no puzzle of one's own mistakes. */
  private async fromEither<Reply>(ask: (from: Supplier) => Promise<Reply>): Promise<Reply> {
    try {
      return await ask(this.supplier);
    } catch (error) {
      const needsTheClub = this.offer.peek()?.is_own && !this.judged.peek();
      if (this.supplier !== THE_CLUB || needsTheClub || !callsForTheCopy(error)) throw error;
      this.supplier = THE_COPY;
      return ask(THE_COPY);
    }
  }

  private async attempt(task: () => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.refusal.value = await task().then(
      () => null,
      (error) => (error instanceof Refusal ? error.code : "unknown"),
    );
    this.isBusy = false;
  }
}
