/** The player's own cards: their order, and the one being dragged. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Card } from "../model/cards";
import { asArranged, byRank, moved } from "../model/hand-order";
import type { Scene } from "../model/scene";
import { settings } from "../platform/settings/settings";
import { recall, remember } from "../platform/storage";
import type { Point } from "./layout/geometry";

export class Hand {
  readonly dragged = signal<(Point & { card: Card }) | null>(null);
  private readonly rearranged = signal(
    recall("hand", "tab") as { deal: string; cards: Card[] } | null,
  );

  readonly cards = computed(() => {
    const scene = this.scene.value;
    if (!scene) return [];
    const ranked = byRank(scene.hand, scene.moment.view.ladder);
    const { order } = settings.value;
    if (order === "manual") return asArranged(ranked, this.arrangement());
    return order === "reversed" ? ranked.reverse() : ranked;
  });

  constructor(
    private readonly table: string,
    private readonly scene: ReadonlySignal<Scene | null>,
  ) {}

  move(card: Card, to: number): void {
    this.rearranged.value = { deal: this.dealName(), cards: moved(this.cards.peek(), card, to) };
    remember("hand", this.rearranged.peek(), "tab");
  }

  private dealName(): string {
    return `${this.table}/${this.scene.value?.moment.deal}`;
  }

  private arrangement(): Card[] {
    const kept = this.rearranged.value;
    return kept?.deal === this.dealName() ? kept.cards : [];
  }
}
