import type { Speaker } from "../../../platform/sounds";
import type { Part } from "../../../ui/figures/parts";
import type { Brush } from "../painting";

/**
 * What makes one place. Its backdrop is measured from the point seen just over the middle of the
 * table's far edge. A phone held upright shows about 1 up and 1.3 to each side, and a wide screen 3.
 */
export interface Place {
  /** Where nothing else is. */
  dark: string;
  light: { sky: string; ground: string; key: string; lamp: number; fill: number };
  /** From -4 to 4 across, and from the floor up to 1.8. */
  paintBackdrop(brush: Brush): void;
  /** They stand before the backdrop, in its measures. */
  furniture: Part[];
  /** These two paint a tile. Each table shows the player's colour of cloth in its own way. */
  paintFloor(brush: Brush): void;
  paintTable(brush: Brush, cloth: string): void;
  /** The table's edge: its colour, how far it stands over the top, and how round its corners are. */
  edge: { colour: string; rim: number; roundness: number };
  /** Each fits a box of 2 by 2 that stands on 0. They are put down for as long as there is room. */
  things: Part[][];
  score: "chalk" | "paper";
  /** The next two seconds. */
  sound(speaker: Speaker): void;
}

export const FLOOR = -1.2;
