/** A match's review, as it arrives deal by deal. */

import { batch, signal } from "@preact/signals";
import { get, post } from "../../platform/api/http";
import { introduce } from "../../platform/api/me";
import type { Schemas } from "../../platform/api/types";

export type Worth = Schemas["Worth"];
export type Decision = Schemas["Appraisal"] & { deal: number };

const ROUTE = "/api/web/replays/{match}/review";
const ASK_EVERY = 1_000;

export function playedIn({ actions, played }: Decision): Worth {
  return actions.find(({ action }) => action === played) as Worth;
}

export const costliestFirst = (decisions: Decision[]): Decision[] =>
  decisions.filter(({ mistake }) => mistake).sort((a, b) => b.loss - a.loss);

export class Review {
  readonly decisions = signal<Decision[]>([]);
  readonly dealsDone = signal(0);
  /** Null until the server has said. */
  readonly isQueued = signal<boolean | null>(null);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isClosed = false;

  constructor(private readonly match: string) {}

  async ask(): Promise<void> {
    await introduce();
    await post(ROUTE, { path: { match: this.match } });
    await this.follow();
  }

  async follow(): Promise<void> {
    const after = this.dealsDone.peek();
    const input = { path: { match: this.match }, query: { after } };
    const reply = await get(ROUTE, input).catch(() => null);
    if (reply && after === this.dealsDone.peek()) this.add(reply, after);
    clearTimeout(this.timer);
    if (!this.isClosed && reply?.queued !== false)
      this.timer = setTimeout(() => this.follow(), ASK_EVERY);
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
  }

  private add({ deals, queued }: Schemas["Review"], after: number): void {
    const more = deals.flatMap((deal, at) =>
      deal.map((each) => ({ ...each, deal: after + at + 1 })),
    );
    batch(() => {
      this.decisions.value = [...this.decisions.peek(), ...more];
      this.dealsDone.value = after + deals.length;
      this.isQueued.value = queued;
    });
  }
}
