/** What feeds a table: a live match, a replay, or anything else that can make a scene. */

import type { ReadonlySignal } from "@preact/signals";
import type { Card } from "../model/cards";
import type { Scene } from "../model/scene";
import type { Reason, Sight } from "../platform/api/types";

export interface TableSource {
  /** The game, the players and the score. */
  readonly state: ReadonlySignal<Sight | null>;
  readonly scene: ReadonlySignal<Scene | null>;
  /** An action that is about to be made. Its card is raised. */
  readonly pending?: ReadonlySignal<string | null>;
  /** Goes straight to the dealt cards, if they are being shuffled or dealt. */
  skipDealing?(): void;
  /** Without this, the table is only watched. */
  readonly input?: TableInput;
}

export interface TableInput {
  /** The actions that the player may take now. */
  readonly choices: ReadonlySignal<string[]>;
  choose(action: string): void;
  /** Calls that may be picked during the sorting pause. See `TableController.prepared`. */
  readonly early?: ReadonlySignal<string[]>;
  /** Turns one of the choices down, as a lesson does. */
  objectTo?(action: string): Reason | null;
  /** What to say of a tapped card that is not among the choices. */
  whyNot?(card: Card): Reason | null;
}
