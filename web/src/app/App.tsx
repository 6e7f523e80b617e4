import type { JSX } from "preact";
import { Missing } from "../features/frame/Page";
import { Home } from "../features/home/Home";
import { TablePage } from "../features/match/TablePage";
import { withMovingWords } from "../features/people/moving/words";
import { withStudyWords } from "../features/replay/words";
import { findGame } from "../games/games";
import { wordsAreReady } from "../platform/language";
import { address } from "../platform/router";
import { later } from "../ui/later";

const NewTable = later(async () => (await import("../features/new-table/NewTable")).NewTable);
const Rules = later(async () => (await import("../features/rules/Rules")).Rules);
const SettingsPage = later(
  async () => (await import("../features/settings/SettingsPage")).SettingsPage,
);
const Account = later(async () => (await import("../features/people/Account")).Account);
const SignIn = later(async () => (await import("../features/people/SignIn")).SignIn);
const MovePage = later(
  async () => (await withMovingWords(import("../features/people/moving/MovePage"))).MovePage,
);
const Friends = later(async () => (await import("../features/people/Friends")).Friends);
const Moderation = later(async () => (await import("../features/people/Moderation")).Moderation);
const NewsPage = later(async () => (await import("../features/news/NewsPage")).withItsWords());

const Lobby = later(async () => (await import("../features/lobby/Lobby")).Lobby);
const Quick = later(async () => (await import("../features/lobby/Quick")).Quick);
const Leaders = later(async () => (await import("../features/ratings/Leaders")).Leaders);
const Profile = later(async () => (await import("../features/ratings/Profile")).Profile);

const Matches = later(async () => (await import("../features/history/Matches")).Matches);

const Calendar = later(async () => (await import("../features/tournaments/Calendar")).Calendar);
const NewTournament = later(
  async () => (await import("../features/tournaments/NewTournament")).NewTournament,
);
const Tournament = later(
  async () => (await import("../features/tournaments/Tournament")).Tournament,
);

const Replay = later(
  async () => (await withStudyWords(import("../features/replay/Replay"))).Replay,
);
const OpenRecord = later(
  async () => (await withStudyWords(import("../features/replay/OpenRecord"))).OpenRecord,
);

/** The server's list of pages, in server/static/pages.py, must match these. */
export function App(): JSX.Element | null {
  const [, section, name] = address.value.pathname.split("/");
  const game = findGame(name);
  if (!wordsAreReady.value) return null;
  if (section === "") return <Home />;
  if (section === "new") return <NewTable />;
  if (section === "settings") return <SettingsPage />;
  if (section === "lobby") return <Lobby />;
  if (section === "quick") return <Quick />;
  if (section === "leaders") return <Leaders />;
  if (section === "players" && name) return <Profile key={name} id={name} />;
  if (section === "tournaments") return <Calendar />;
  if (section === "new-tournament") return <NewTournament />;
  if (section === "e" && name) return <Tournament key={name} id={name} />;
  if (section === "rules" && game) return <Rules key={game.id} game={game} />;
  if (section === "t" && name) return <TablePage key={name} id={name} />;
  if (section === "r" && name) return <Replay key={name} id={name} />;
  if (section === "matches") return <Matches />;
  if (section === "study") return <OpenRecord />;
  if (section === "account") return <Account />;
  if (section === "sign-in") return <SignIn />;
  if (section === "news") return <NewsPage />;
  if (section === "move") return <MovePage />;
  if (section === "friends") return <Friends />;
  if (section === "moderation") return <Moderation />;
  return <Missing code="no_page" />;
}
