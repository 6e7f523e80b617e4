import type { ComponentChildren } from "preact";
import type { Scene } from "../model/scene";
import type { Sight } from "../platform/api/types";
import type { TableController } from "./controller";
import type { Layout } from "./layout/layout";

/** What a page may add to the table. */
export interface Slots {
  /** Shown on the plate of whoever is to act, and beside a call. */
  clock?: ComponentChildren;
  /** Takes the place of the line that says what is going on, while nothing is asked. */
  status?: ComponentChildren;
  /** What has just been said in the chat, by seat. */
  chat?: Map<number, string>;
  /** The page puts the questions into words by itself. */
  hidesQuestions?: boolean;
  /** Dragging scrolls the page, and does not turn the 3D camera. */
  hasFixedCamera?: boolean;
}

export interface OnShow {
  state: Sight;
  scene: Scene;
}

/** What each of the table's own parts is given. */
export interface AtTable extends OnShow, Slots {
  controller: TableController;
  layout: Layout;
}
