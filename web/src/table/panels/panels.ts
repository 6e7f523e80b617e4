/** The panels that any table can show. */

import { Ladder } from "./Ladder";
import { LastTrick } from "./LastTrick";
import { Sheet } from "./Sheet";
import "./panels.css";

export const TABLE_PANELS = { sheet: Sheet, ladder: Ladder, "last-trick": LastTrick };
export type TablePanel = keyof typeof TABLE_PANELS;
