import type { Sight } from "../platform/api/types";
import { t } from "../platform/language";

const animalAt = (seat: number): string => t("bot-names").split(", ")[seat] ?? "";

export const botName = (seat: number): string => t("bot-name", { name: animalAt(seat) });

/** What the club sends in place of a name that has been erased. Nobody may choose it. */
const DELETED = "Deleted account";

export const isDeleted = (name: string): boolean => !name || name === DELETED;

export const shownName = (name: string): string => (isDeleted(name) ? t("deleted-account") : name);

export function nameOf(state: Sight, seat: number): string {
  const { kind, name = "" } = state.seats[seat] ?? {};
  if (kind === "bot") return botName(seat);
  return kind === "person" || name ? shownName(name) : "";
}

/** Where a name may be cut short, and every bot's would be left as "Bot". */
export const shortNameOf = (state: Sight, seat: number): string =>
  state.seats[seat]?.kind === "bot" ? animalAt(seat) : nameOf(state, seat);

export function seatsOf(state: Sight, side: number): number[] {
  return (state.view?.sides ?? []).flatMap((each, seat) => (each === side ? [seat] : []));
}

export const mySide = (state: Sight): number | undefined => state.view?.sides[state.you.seat ?? -1];

/** As in "Ona, Jonas and Vera". */
export const listed = (names: string[]): string =>
  names.length > 2
    ? `${names.slice(0, -1).join(", ")}${t("and")}${names[names.length - 1]}`
    : names.join(t("and"));

export function playersOf(state: Sight, side: number): string {
  return listed(seatsOf(state, side).map((seat) => nameOf(state, seat)));
}

/** A player sees their team as "We", and a single other one as "They". */
export function sideName(state: Sight, side: number): string {
  if (seatsOf(state, side).length === 1 || state.you.seat === null) return playersOf(state, side);
  if (side === mySide(state)) return t("we");
  return sidesFromMine(state).length === 2 ? t("they") : playersOf(state, side);
}

/** Every side, the viewer's first. */
export function sidesFromMine(state: Sight): number[] {
  const count = state.view?.scores.length ?? 0;
  return Array.from({ length: count }, (_, at) => (at + (mySide(state) ?? 0)) % count);
}
