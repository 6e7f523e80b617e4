/** The server's shapes. `npm run types` generates schema.d.ts from its description. */

import type { components } from "./schema";

export type Schemas = components["schemas"];
export type State = Schemas["State"];
export type TableView = Schemas["TableView"];
export type Move = Schemas["SeenMove"];
export type SeatState = Schemas["SeatState"];
export type EndedDeal = Schemas["EndedDeal"];
export type Reason = Schemas["Reason"];
export type Ladder = Schemas["Ladder"];
export type Options = State["options"];
export type OptionValue = Options[string];

/** As much of a state as it takes to put a table into words. A replay has this much too. */
export type Sight = Pick<State, "game" | "options" | "round" | "sheet" | "status" | "view"> & {
  seats: (Pick<SeatState, "kind" | "name"> & Partial<SeatState>)[];
  you: Pick<State["you"], "seat">;
};
