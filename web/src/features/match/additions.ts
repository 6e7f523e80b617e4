/** What a kind of table adds to the usual match: today's deals, a slow game, or play offline. */

import type { FunctionComponent } from "preact";
import type { EndedDeal } from "../../platform/api/types";
import type { InMatch } from "./Panels";

export interface Additions {
  /** Stands under the bar. */
  Strip?: FunctionComponent<InMatch>;
  /** Stands among the notices. */
  Offer?: FunctionComponent<InMatch>;
  /** Takes the place of the score in a deal's result. */
  AfterDeal?: FunctionComponent<InMatch & { deal: EndedDeal }>;
  /** Takes the place of the match's result. */
  Ending?: FunctionComponent<InMatch>;
}
