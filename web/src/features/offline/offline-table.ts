/** A match in this browser, in the place of a table's socket. */

import { batch, signal } from "@preact/signals";
import { Refusal } from "../../platform/api/http";
import type { SeatState, State } from "../../platform/api/types";
import { ChatLog } from "../chat/chat-log";
import type { TableConnection } from "../match/connection";
import { dropMatch, keptMatch, saveMatch } from "./kept-matches";
import { type Kept, python, type Shown } from "./python";

/** A bot's pause, from when the table has shown the last move. */
const [THINKING, PASSING] = [550, 60];

const seatOf = ({ name, bot }: Kept["players"][number]): SeatState => ({
  kind: bot ? "bot" : "person",
  name: name ?? "",
  bot,
  connected: !bot,
  claim: null,
  claimant: null,
  first_holder: null,
  member: false,
  person: null,
  avatar: "",
  rating: null,
  bot_account: false,
  booked: false,
});

function stateOf({ kept, view, sheet: summaries }: Shown, version: number): State {
  const sheet = summaries.map((summary, at) => ({ ...summary, deal_number: at + 1 }));
  return {
    type: "state",
    version,
    status: kept.status,
    commitment: kept.shuffle.commitment,
    game: view.game,
    options: view.options,
    deal_number: kept.deals.length,
    view,
    sheet,
    previous_deal: sheet[sheet.length - 1] ?? null,
    seats: kept.players.map(seatOf),
    pause_ms: view.moves.length ? 0 : 1, // Any pause has the cards dealt before the player's eyes.
    you: {
      seat: view.seat,
      host: false,
      held_seat: null,
      claimed_seat: null,
      booked_seat: null,
      lent_seat: null,
      shared_deal: null,
      partner_key: null,
      answer_ahead: null,
      always_passes: false,
    },
    pace: "normal",
    turn_seconds: null,
    reserve_seconds: 0,
    clock_ms: null,
    reserve_ms: 0,
    awaited: null,
    public: false,
    rated: false,
    spectators: false,
    quick_match: false,
    strangers: false,
    phrases_only: false,
    reclaimed: [],
    rematch: null,
    round: null,
    slow: false,
    league: null,
    day: null,
    practice: null,
    forfeit: null,
  };
}

export class OfflineTable implements TableConnection {
  readonly state = signal<State | null>(null);
  readonly failure = signal<string | null>(null);
  readonly pending = signal<{ action: string } | null>(null);
  readonly refused = signal(null);
  readonly isLost = signal(false);
  readonly chat = new ChatLog();
  heardAt = 0;
  private kept: Kept | null = null;
  private version = 0;
  private steppedAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly id: string) {
    this.load();
  }

  act(action: string): void {
    if (this.pending.peek()) return;
    this.pending.value = { action };
    this.change((kept) => python("play", { kept, action }));
  }

  caughtUp(): void {
    const { view, status } = this.state.peek() ?? {};
    const isDue = view && status === "playing" && view.to_act !== view.seat;
    if (!isDue || this.steppedAt === this.version) return;
    this.steppedAt = this.version;
    const step = () => this.change((kept) => python("step", { kept }));
    this.timer = setTimeout(step, view.sorting ? PASSING : THINKING);
  }

  async introduce(): Promise<void> {}

  async leave(): Promise<void> {
    dropMatch(this.id);
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private async load(): Promise<void> {
    const kept = keptMatch(this.id)?.kept;
    if (!kept) return this.fail(new Refusal("no_offline_match"));
    await python("show", { kept }).then(
      (shown) => this.show(shown, kept),
      (error) => this.fail(error),
    );
  }

  /** If another tab has played on meanwhile, its match is the true one. */
  private async change(work: (kept: Kept) => Promise<Shown>): Promise<void> {
    try {
      const shown = this.kept && (await work(this.kept));
      const isOvertaken = JSON.stringify(keptMatch(this.id)?.kept) !== JSON.stringify(this.kept);
      if (!shown || isOvertaken) return await this.load();
      saveMatch(this.id, shown);
      this.show(shown, shown.kept);
    } catch (error) {
      this.fail(error);
    }
  }

  /** A later release may spell a stored match otherwise, so `kept` is as it lies in storage. */
  private show(shown: Shown, kept: Kept): void {
    [this.kept, this.heardAt] = [kept, performance.now()];
    batch(() => {
      this.state.value = stateOf(shown, ++this.version);
      this.pending.value = null;
    });
  }

  private fail(error: unknown): void {
    this.failure.value = error instanceof Refusal ? error.code : "unknown";
  }
}
