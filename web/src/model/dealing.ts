/** How a game deals. Each has a `dealing.ts` in its folder, which only the check of shuffles loads. */

import type { Options, Schemas } from "../platform/api/types";
import type { Card } from "./cards";

export type Position = Schemas["Position"];
export type Dealt = Pick<Position, "options" | "dealer" | "hands">;

export interface Dealing {
  pack(options: Options): Card[];
  /** How many cards each player gets in each round. */
  packets(options: Options): number[];
  /** What becomes of the rest of the pack. Give the turn-up first. */
  undealt?(rest: Card[]): Pick<Position, "turn_up" | "stock">;
  /** Of a duplicate's board. */
  isVoid?(deal: Dealt): boolean;
  /** Who deals after these deals, of which there is at least one. `next` has their scores. */
  nextDealer(earlier: Position[], last: Position, next: Position): number;
}

export const packOf = (ranks: string): Card[] =>
  [...ranks].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

export const leftOfDealer = ({ dealer, hands }: Dealt): number => (dealer + 1) % hands.length;
