/** A table's latest state, and the one action that is on its way there. */

import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { get, Refusal } from "../../platform/api/http";
import { introduce, myId } from "../../platform/api/me";
import { ReconnectingSocket } from "../../platform/api/reconnecting-socket";
import { changeSeats, randomHex } from "../../platform/api/tables";
import type { Schemas, State } from "../../platform/api/types";
import { afterMove } from "../../platform/api/updates";
import { ChatLog } from "../chat/chat-log";
import type { TableConnection } from "./connection";

type ErrorMessage = Schemas["ErrorMessage"];
type Message =
  | State
  | Schemas["MoveMessage"]
  | Schemas["ChatMessage"]
  | Schemas["AckMessage"]
  | ErrorMessage
  | { type: "pong" };

const PASSING_TROUBLE = ["offline", "unavailable", "rate_limited", "stale_client"];
const RESEND_AFTER = 1_000;

export class TableSocket implements TableConnection {
  readonly state = signal<State | null>(null);
  /** Why this table cannot be shown at all. */
  readonly failure = signal<string | null>(null);
  readonly pending = signal<Schemas["ActMessage"] | null>(null);
  readonly refused = signal<ErrorMessage | null>(null);
  readonly connection: ReconnectingSocket<Message>;
  readonly chat = new ChatLog();
  heardAt = 0;
  /** Ids are stored with the match, where counted ones take far less room than random ones. */
  private readonly idPrefix = randomHex(4);
  private acted = 0;
  private storedAt = Infinity;
  /** What the next move follows. From a node that is behind, it is older than `state`. */
  private lastSent: State | null = null;

  constructor(readonly id: string) {
    this.connection = new ReconnectingSocket<Message>(`/api/tables/${id}/ws?chat&updates=moves`, {
      mayConnect: () => this.exists(),
      opened: () => this.resend(),
      heard: (message) => batch(() => this.hear(message)),
    });
  }

  get isLost(): ReadonlySignal<boolean> {
    return this.connection.lost;
  }

  /** A socket is known by the cookie that it opened with, so a new guest's must open again. */
  async introduce(name?: string): Promise<void> {
    const known = myId.peek();
    if (known && name === undefined) return;
    await introduce(name);
    if (myId.peek() !== known) await this.connection.reconnect();
  }

  act(action: string): void {
    const state = this.state.peek();
    if (!state || this.pending.peek()) return;
    this.storedAt = Infinity;
    const id = `${this.idPrefix}${this.acted++}`;
    this.pending.value = { type: "act", id, version: state.version, action };
    this.resend();
  }

  leave(): Promise<void> {
    return changeSeats(this.id, "leave");
  }

  close(): void {
    this.connection.close();
  }

  /** The id makes a second copy harmless. */
  private resend(): void {
    const pending = this.pending.peek();
    if (pending) this.connection.send(pending);
  }

  /** A browser is not told why a socket was refused, so it asks over HTTP first. */
  private async exists(): Promise<boolean> {
    try {
      await get("/api/web/tables/{table_id}", { path: { table_id: this.id } });
      return true;
    } catch (error) {
      if (!(error instanceof Refusal) || PASSING_TROUBLE.includes(error.code)) throw error;
      this.failure.value = error.code;
      return false;
    }
  }

  private hear(message: Message): void {
    if (message.type === "state") {
      this.show(message);
    } else if (message.type === "move") {
      if (this.lastSent) this.show(afterMove(this.lastSent, message));
    } else if (message.type === "chat") {
      this.chat.hear(message.lines, myId.peek());
    } else if ("id" in message && message.id === this.pending.peek()?.id) {
      this.answered(message);
    }
    // An action is pending until a state shows it, so that its card is never offered twice.
    if ((this.state.peek()?.version ?? 0) >= this.storedAt) this.pending.value = null;
  }

  private show(state: State): void {
    this.lastSent = state;
    if (state.version < (this.state.peek()?.version ?? 0)) return;
    this.heardAt = performance.now();
    this.state.value = state;
  }

  private answered(answer: Schemas["AckMessage"] | ErrorMessage): void {
    if (answer.type === "ack") {
      this.storedAt = answer.version;
    } else if (PASSING_TROUBLE.includes(answer.code)) {
      setTimeout(() => this.resend(), RESEND_AFTER);
    } else {
      this.pending.value = null;
      this.refused.value = answer;
    }
  }
}
