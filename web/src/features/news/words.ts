/** What a notice says, and where it leads. Its words are fetched when the first one comes. */

import { shownName } from "../../model/names";
import { post } from "../../platform/api/http";
import type { Schemas } from "../../platform/api/types";
import { addWords, type Language, language, t } from "../../platform/language";
import { titleOf } from "../tournaments/words";

export type Notice = Schemas["Notice"];

const source = (tag: Language) => import(`../../locales/${tag}/news/index.ts`);

export const fetchNewsWords = (): Promise<void> => addWords(source);

export const when = (at: number): string =>
  new Date(at).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });

export const keyOf = ({ kind, place, number, at }: Notice): string =>
  [kind, place, number, at].join();

export const isOffer = ({ kind }: Notice): boolean => kind === "invited" || kind === "rematch";

export function wordsOf(notice: Notice): string {
  const { kind, name, game, tournament, number, is_open } = notice;
  return t(kind === "invited" && !is_open ? "notice-invited.late" : `notice-${kind}`, {
    name: shownName(name ?? ""),
    game: game && t(`${game}-name`),
    tournament: tournament ? titleOf(tournament) : "",
    league: notice.league,
    number,
    when: when(number),
  });
}

type Onward =
  | "table"
  | "lobby"
  | "result"
  | "tournament"
  | "calendar"
  | "account"
  | "friends"
  | "league"
  | "home"
  | "host";

const ONWARD: Record<Notice["kind"], Onward | null> = {
  invited: "table",
  rematch: "table",
  removed: "lobby",
  seat_lapsed: "lobby",
  booking_lapsed: "table",
  table_closed: "lobby",
  stood_in: "table",
  forfeited: "result",
  host_changed: "table",
  claim_refused: "table",
  seat_claimed: "table",
  seat_taken_back: "table",
  cancelled: "calendar",
  moved: "tournament",
  not_checked_in: "calendar",
  partner_left: "tournament",
  series_ended: "calendar",
  struck: "tournament",
  no_show: "tournament",
  left_round: "tournament",
  knocked_out: "tournament",
  bye: "tournament",
  placed: "tournament",
  medal: "tournament",
  mute: null,
  unmute: null,
  rename: "account",
  unlock: "account",
  unban: "lobby",
  turn_missed: "table",
  match_over: "result",
  fixture_table: "table",
  league_invited: "league",
  league_drawn: "league",
  league_left: "league",
  league_removed: null,
  league_cancelled: null,
  fixture_due: "league",
  result_entered: "league",
  result_confirmed: "league",
  result_disputed: "league",
  announcement: "home",
  appointed: "host",
  retired: null,
  made_owner: "host",
  recovery_issued: "account",
  backup_taken: null,
};

export function onwardFrom(notice: Notice): { words: string; href: string } | null {
  const { kind, place, link_key, is_open } = notice;
  const where = kind === "invited" && !is_open ? "friends" : ONWARD[kind];
  if (!where) return null;
  const href = {
    table: `/t/${place}${link_key && `?p=${link_key}`}`,
    result: `/t/${place}`,
    lobby: "/lobby",
    tournament: `/e/${place}`,
    calendar: "/tournaments",
    account: "/account",
    friends: "/friends",
    league: `/leagues/${place}`,
    home: "/",
    host: "/host",
  }[where];
  return { words: t(`onward.${where}`), href };
}

export const markRead = (notices: Notice[]): Promise<void> =>
  post("/api/web/me/notices/read", {
    body: {
      notices: notices.map(({ kind, place, number }) => ({ kind, place, number })),
    },
  });
