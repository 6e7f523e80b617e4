/** For any game that four play as two pairs. */

import { nameOf } from "../model/names";
import type { Sight } from "../platform/api/types";
import { t } from "../platform/language";
import type { Reseating } from "./game";

/** A rematch with either opponent as the viewer's partner. A smaller table has no pairs. */
export function otherPartners(state: Sight): Reseating[] {
  if (state.seats.length < 4) return [];
  const me = state.you.seat ?? 0;
  const across = (me + 2) % 4;
  return [(me + 1) % 4, (me + 3) % 4].map((partner) => ({
    label: t("partner-named", { name: nameOf(state, partner) }),
    order: [0, 1, 2, 3].map((seat) =>
      seat === across ? partner : seat === partner ? across : seat,
    ),
  }));
}
