/** What a lesson may do to the table. Its code, in lessons/, is fetched only for a lesson. */

import type { FunctionComponent } from "preact";
import type { Moment } from "../../model/moment";
import type { Reason } from "../../platform/api/types";
import type { Pacer } from "../../table/playback";
import type { InMatch } from "./Panels";

export interface Guide extends Pacer {
  /** Lets the table go on from a moment that it `holds`. */
  readOn(moment: Moment): void;
  allows(action: string, moment: Moment): boolean;
  /** What to say of a legal action that it does not allow. */
  correct(action: string, moment: Moment): Reason;
  /** Stands above the table. */
  Box: FunctionComponent<InMatch>;
}
