import type { FunctionComponent } from "preact";
import { Home } from "../features/home/Home";
import { TablePage } from "../features/match/TablePage";
import { withMovingWords } from "../features/people/moving/words";
import { withStudyWords } from "../features/replay/words";
import { loadGames } from "../games/games";
import { withWords } from "../platform/language";
import { lazyPage } from "../ui/lazy";

export type PageComponent = FunctionComponent<{ id: string }>;

/** Such a page may tell of any game, so it comes with them all. */
const later = (load: () => Promise<PageComponent>): PageComponent =>
  lazyPage(async () => (await Promise.all([load(), loadGames()]))[0]);

const withHostWords = withWords((tag) => import(`../locales/${tag}/host/index.ts`));
const withLeagueWords = withWords((tag) => import(`../locales/${tag}/leagues/index.ts`));

/** Every page, by its address. The build lists these for the server: see build/page-list.ts. */
export const PAGES: Record<string, PageComponent> = {
  "/": Home,
  "/t/:id": TablePage,
  "/new": later(async () => (await import("../features/new-table/NewTable")).NewTable),
  "/rules/:id": later(async () => (await import("../features/rules/Rules")).Rules),
  "/settings": later(async () => (await import("../features/settings/SettingsPage")).SettingsPage),
  "/lobby": later(async () => (await import("../features/lobby/Lobby")).Lobby),
  "/quick": later(async () => (await import("../features/lobby/Quick")).Quick),
  "/leaders": later(async () => (await import("../features/ratings/Leaders")).Leaders),
  "/players/:id": later(async () => (await import("../features/ratings/Profile")).Profile),
  "/matches": later(async () => (await import("../features/history/Matches")).Matches),
  "/r/:id": later(async () => (await withStudyWords(import("../features/replay/Replay"))).Replay),
  "/study": later(
    async () => (await withStudyWords(import("../features/replay/OpenRecord"))).OpenRecord,
  ),
  "/daily/:id": later(async () => (await import("../features/daily/DailyPage")).DailyPage),
  "/puzzles/:id": later(
    async () => (await withStudyWords(import("../features/puzzles/PuzzlePage"))).PuzzlePage,
  ),
  "/offline": later(async () => (await import("../features/offline/OfflinePage")).OfflinePage),
  "/offline/:id": later(
    async () => (await import("../features/offline/OfflineMatch")).OfflineMatch,
  ),
  "/tournaments": later(async () => (await import("../features/tournaments/Calendar")).Calendar),
  "/new-tournament": later(
    async () => (await import("../features/tournaments/NewTournament")).NewTournament,
  ),
  "/e/:id": later(async () => (await import("../features/tournaments/Tournament")).Tournament),
  "/leagues": later(
    async () => (await withLeagueWords(import("../features/leagues/Leagues"))).Leagues,
  ),
  "/new-league": later(
    async () => (await withLeagueWords(import("../features/leagues/NewLeague"))).NewLeague,
  ),
  "/leagues/:id": later(
    async () => (await withLeagueWords(import("../features/leagues/League"))).League,
  ),
  "/host": later(async () => (await withHostWords(import("../features/host/HostPage"))).HostPage),
  "/online": later(async () => (await withHostWords(import("../features/host/Online"))).Online),
  "/account": later(async () => (await import("../features/people/Account")).Account),
  "/sign-in": later(async () => (await import("../features/people/SignIn")).SignIn),
  "/move": later(
    async () => (await withMovingWords(import("../features/people/moving/MovePage"))).MovePage,
  ),
  "/friends": later(async () => (await import("../features/people/Friends")).Friends),
  "/moderation": later(async () => (await import("../features/people/Moderation")).Moderation),
  "/news": later(async () => (await import("../features/news/NewsPage")).withItsWords()),
};
