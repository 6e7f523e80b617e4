/** What a match's page needs of its table, whether that is at the club or in this browser. */

import type { ReadonlySignal } from "@preact/signals";
import type { Reason, State } from "../../platform/api/types";
import type { ChatLog } from "../chat/chat-log";

export interface TableConnection {
  readonly id: string;
  readonly state: ReadonlySignal<State | null>;
  /** The action that is on its way, until a state shows it. */
  readonly pending: ReadonlySignal<{ action: string } | null>;
  readonly refused: ReadonlySignal<{ reason?: Reason | null } | null>;
  readonly isLost: ReadonlySignal<boolean>;
  readonly chat: ChatLog;
  /** When `state` came, by `performance.now()`: its pauses and clocks count from then. */
  readonly heardAt: number;
  act(action: string): void;
  /** Makes sure that the table knows who is at this browser. */
  introduce(name?: string): Promise<void>;
  leave(): Promise<void>;
  /** The page has shown all of the latest state. */
  caughtUp?(): void;
}
