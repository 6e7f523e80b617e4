import type { Schemas } from "../../platform/api/types";
import { language, t } from "../../platform/language";
import { signed } from "../../table/panels/Scoreboard";

export type Day = Schemas["DayPage"];

export const MOST_A_DEAL = 2;

export const gainWords = (gain: number): string => (gain ? signed(gain) : "0");

export const dateWords = (date: string): string =>
  new Date(`${date}T12:00`).toLocaleDateString(language.value, { day: "numeric", month: "long" });

export const pointsWords = ({ own, deals }: Day): string =>
  t("day-points", { points: own?.points ?? 0, most: MOST_A_DEAL * deals });
