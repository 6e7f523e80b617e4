import { nameOf } from "../../model/names";
import type { State } from "../../platform/api/types";
import { t } from "../../platform/language";

/** How a rated match that somebody left has come out for the reader, unless the cards decided. */
export function forfeitOf(state: State): { words: string; isWon: boolean } | null {
  if (!state.forfeit) return null;
  const { left, won, lost } = state.forfeit;
  const mine = state.you.seat ?? -1;
  const isOwed = mine < 0 ? won.length > 0 : [...left, ...won, ...lost].includes(mine);
  if (!isOwed) return null;
  const names = left.map((seat) => nameOf(state, seat)).join(t("and"));
  const who = left.includes(mine) ? "me" : won.includes(mine) ? "won" : "other";
  return { words: t("forfeit", { who, names }), isWon: who === "won" };
}
