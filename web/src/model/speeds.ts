import { t } from "../platform/language";

/** Seconds for each turn, and a reserve for each deal. */
export const SPEEDS = {
  none: { turn_seconds: null, reserve_seconds: 0 },
  slow: { turn_seconds: 45, reserve_seconds: 90 },
  normal: { turn_seconds: 20, reserve_seconds: 40 },
  fast: { turn_seconds: 10, reserve_seconds: 20 },
  day: { turn_seconds: 86_400, reserve_seconds: 0 },
  days: { turn_seconds: 259_200, reserve_seconds: 0 },
};

export type Speed = keyof typeof SPEEDS;

export const SPEED_NAMES = Object.keys(SPEEDS) as Speed[];

/** Those of a listed or rated table. */
export const EARNEST_SPEEDS: Speed[] = ["slow", "normal", "fast"];

export const earnest = (speed: Speed): Speed => (EARNEST_SPEEDS.includes(speed) ? speed : "normal");

export const takesDays = ({ turn_seconds }: { turn_seconds: number | null }): boolean =>
  (turn_seconds ?? 0) >= SPEEDS.day.turn_seconds;

export const aboutClock = (table: { turn_seconds: number | null }): string =>
  t(takesDays(table) ? "clock.about-days" : "clock.about");

export const speedOf = (table: { turn_seconds: number | null }): Speed | undefined =>
  SPEED_NAMES.find((name) => SPEEDS[name].turn_seconds === table.turn_seconds);

/** A program's table may have a clock that is none of the named ones. */
export function clockWords(table: { turn_seconds: number | null }): string {
  const seconds = table.turn_seconds ?? 0;
  return t(`speed-${speedOf(table) ?? "other"}`, { seconds });
}
