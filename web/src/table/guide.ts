/** What a lesson may do to the table. Its code, in lessons/, is fetched only for a lesson. */

import type { FunctionComponent } from "preact";
import type { Seen } from "../features/match/Panels";
import type { Moment } from "../model/moment";
import type { Reason, State } from "../platform/api/types";

export interface Guide {
  /** Where to take up the play after this deal, or after 0 on a page that has just opened. */
  openingAfter(deal: number, state: State): Moment;
  /** The table stands still here, until `readOn`. */
  holds(moment: Moment): boolean;
  readOn(moment: Moment): void;
  allows(action: string, moment: Moment): boolean;
  /** What to say of a legal action that it does not allow. */
  correct(action: string, moment: Moment): Reason;
  /** Stands above the table. */
  Box: FunctionComponent<Seen>;
  /** Takes the place of the match's result. */
  Ending: FunctionComponent<Seen>;
}
