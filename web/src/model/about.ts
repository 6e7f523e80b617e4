import type { Sight } from "../platform/api/types";
import { nameOf } from "./names";

/** What a sentence about a player needs, so that it can say "you" to that very player. */
export const about = (state: Sight, seat: number): { name: string; who: "me" | "other" } => ({
  name: nameOf(state, seat),
  who: seat === state.you.seat ? "me" : "other",
});
