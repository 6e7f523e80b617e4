import type { FunctionComponent } from "preact";
import { Home } from "../features/home/Home";
import { TablePage } from "../features/match/TablePage";
import { withMovingWords } from "../features/people/moving/words";
import { withStudyWords } from "../features/replay/words";
import { lazyPage } from "../ui/lazy";

export type PageComponent = FunctionComponent<{ id: string }>;

/** Every page, by its address. The build lists these for the server: see build/page-list.ts. */
export const PAGES: Record<string, PageComponent> = {
  "/": Home,
  "/t/:id": TablePage,
  "/new": lazyPage(async () => (await import("../features/new-table/NewTable")).NewTable),
  "/rules/:id": lazyPage(async () => (await import("../features/rules/Rules")).Rules),
  "/settings": lazyPage(
    async () => (await import("../features/settings/SettingsPage")).SettingsPage,
  ),
  "/lobby": lazyPage(async () => (await import("../features/lobby/Lobby")).Lobby),
  "/quick": lazyPage(async () => (await import("../features/lobby/Quick")).Quick),
  "/leaders": lazyPage(async () => (await import("../features/ratings/Leaders")).Leaders),
  "/players/:id": lazyPage(async () => (await import("../features/ratings/Profile")).Profile),
  "/matches": lazyPage(async () => (await import("../features/history/Matches")).Matches),
  "/r/:id": lazyPage(
    async () => (await withStudyWords(import("../features/replay/Replay"))).Replay,
  ),
  "/study": lazyPage(
    async () => (await withStudyWords(import("../features/replay/OpenRecord"))).OpenRecord,
  ),
  "/tournaments": lazyPage(async () => (await import("../features/tournaments/Calendar")).Calendar),
  "/new-tournament": lazyPage(
    async () => (await import("../features/tournaments/NewTournament")).NewTournament,
  ),
  "/e/:id": lazyPage(async () => (await import("../features/tournaments/Tournament")).Tournament),
  "/account": lazyPage(async () => (await import("../features/people/Account")).Account),
  "/sign-in": lazyPage(async () => (await import("../features/people/SignIn")).SignIn),
  "/move": lazyPage(
    async () => (await withMovingWords(import("../features/people/moving/MovePage"))).MovePage,
  ),
  "/friends": lazyPage(async () => (await import("../features/people/Friends")).Friends),
  "/moderation": lazyPage(async () => (await import("../features/people/Moderation")).Moderation),
  "/news": lazyPage(async () => (await import("../features/news/NewsPage")).withItsWords()),
};
