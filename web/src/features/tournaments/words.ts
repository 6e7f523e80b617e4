import { listed, shownName } from "../../model/names";
import type { Schemas } from "../../platform/api/types";
import { language, t } from "../../platform/language";

export type Overview = Schemas["Overview"];
export type TournamentView = Schemas["TournamentPage"];

export const kindOf = ({ game, format }: Overview): string =>
  `${t(`${game}-name`)} · ${t(`format.${format}`)}`;

export const titleOf = (overview: Overview): string => overview.name || kindOf(overview);

/** By the clock of the reader's own device. */
export const hourOf = (at: number): string =>
  new Date(at).toLocaleTimeString(language.value, { timeStyle: "short" });

export const dayOf = (at: number): string =>
  new Date(at).toLocaleDateString(language.value, {
    weekday: "long",
    day: "numeric",
    month: "long",
  });

export function countdown(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 48) return t("starts-in.days", { days: Math.floor(hours / 24) });
  if (hours > 0) return t("starts-in.hours", { hours, minutes });
  return t("starts-in.minutes", { minutes, seconds: seconds % 60 });
}

function nameOf(page: TournamentView, person: string | null): string {
  if (person === null) return t("a-bot");
  const { name, bot_account: isProgram } = page.competitors.find(({ id }) => id === person) ?? {};
  return `${shownName(name ?? "")}${isProgram ? ` (${t("bot-tag")})` : ""}`;
}

export const namesOf = (page: TournamentView, people: (string | null)[]): string =>
  listed(people.map((person) => nameOf(page, person)));

export const figure = (score: number | null | undefined): string =>
  score?.toLocaleString(language.value, { maximumFractionDigits: 2 }) ?? "";

export const signed = (score: number): string => `${score > 0 ? "+" : ""}${figure(score)}`;
