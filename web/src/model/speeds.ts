import { t } from "../platform/language";

/** Seconds for each turn, and a reserve for each deal. */
export const SPEEDS = {
  none: { turn_seconds: null, reserve_seconds: 0 },
  slow: { turn_seconds: 45, reserve_seconds: 90 },
  normal: { turn_seconds: 20, reserve_seconds: 40 },
  fast: { turn_seconds: 10, reserve_seconds: 20 },
};

export type Speed = keyof typeof SPEEDS;

export const SPEED_NAMES = Object.keys(SPEEDS) as Speed[];

export const speedOf = (table: { turn_seconds: number | null }): Speed | undefined =>
  SPEED_NAMES.find((name) => SPEEDS[name].turn_seconds === table.turn_seconds);

/** A program's table may have a clock that is none of the named ones. */
export function clockWords(table: { turn_seconds: number | null }): string {
  const seconds = table.turn_seconds ?? 0;
  return t(`speed-${speedOf(table) ?? "other"}`, { seconds });
}
