import { listed, shownName } from "../../model/names";
import type { Schemas } from "../../platform/api/types";
import { language, t } from "../../platform/language";

export type LeagueView = Schemas["LeaguePage"];
export type Fixture = Schemas["FixtureLine"];

/** What each part of a league's page is given. */
export interface InLeague {
  page: LeagueView;
  reload(): Promise<void>;
}

export function teamName({ teams }: LeagueView, number: number): string {
  const players = teams.find(({ team }) => team === number)?.players ?? [];
  return listed(players.map(({ name }) => shownName(name)));
}

export const dateOf = (at: number): string =>
  new Date(at).toLocaleDateString(language.value, { day: "numeric", month: "long" });

export const deadlineOf = (at: number): string =>
  new Date(at).toLocaleString(language.value, {
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
  });

export const seasonOf = ({ game, starts_at, ends_at }: Schemas["LeagueSummary"]): string =>
  `${t(`${game}-name`)} · ${dateOf(starts_at)} – ${dateOf(ends_at)}`;

export const isOf = ({ home, away }: Fixture, team: number | null): boolean =>
  team === home || team === away;
