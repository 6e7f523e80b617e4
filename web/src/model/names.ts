import type { Sight } from "../platform/api/types";
import { t } from "../platform/language";

export const botName = (seat: number): string =>
  t("bot-name", { name: t("bot-names").split(", ")[seat] ?? "" });

/** What the club sends in place of a name that has been erased. Nobody may choose it. */
const DELETED = "Deleted account";

export const isDeleted = (name: string): boolean => !name || name === DELETED;

export const shownName = (name: string): string => (isDeleted(name) ? t("deleted-account") : name);

export function nameOf(state: Sight, seat: number): string {
  const { kind, name = "" } = state.seats[seat] ?? {};
  if (kind === "bot") return botName(seat);
  return kind === "person" || name ? shownName(name) : "";
}

export function seatsOf(state: Sight, side: number): number[] {
  return (state.view?.sides ?? []).flatMap((each, seat) => (each === side ? [seat] : []));
}

export const mySide = (state: Sight): number | undefined => state.view?.sides[state.you.seat ?? -1];

export function playersOf(state: Sight, side: number): string {
  return seatsOf(state, side)
    .map((seat) => nameOf(state, seat))
    .join(t("and"));
}

/** A player sees the teams as "We" and "They". */
export function sideName(state: Sight, side: number): string {
  if (seatsOf(state, side).length === 1 || state.you.seat === null) return playersOf(state, side);
  return t(side === mySide(state) ? "we" : "they");
}

/** Every side, the viewer's first. */
export function sidesFromMine(state: Sight): number[] {
  const count = state.view?.scores.length ?? 0;
  return Array.from({ length: count }, (_, at) => (at + (mySide(state) ?? 0)) % count);
}
