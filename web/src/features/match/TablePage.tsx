import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { coverOf, findGame, loadGame } from "../../games/games";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { useResource, useTitle } from "../../ui/hooks";
import { lazyPart } from "../../ui/lazy";
import { refusalWords } from "../../ui/mutation";
import { Missing, Page } from "../frame/Page";
import { rememberPlayed } from "../home/last-played";
import { Match } from "./Match";
import { Reclaiming } from "./Reclaiming";
import { TableSocket } from "./table-socket";
import { WaitingRoom } from "./WaitingRoom";
import { Watching } from "./Watching";

const LessonMatch = lazyPart(async () => (await import("../lessons/LessonMatch")).withItsWords());
const DailyMatch = lazyPart(async () => (await import("../daily/DailyMatch")).DailyMatch);
const SlowMatch = lazyPart(async () => (await import("../slow/SlowMatch")).SlowMatch);

function Table({ socket }: { socket: TableSocket }): JSX.Element {
  const state = socket.state.value;
  useTitle(t(state ? `${state.game}-name` : "connecting"));
  const isLetDown = state?.quick_match && state.status === "abandoned" && state.you.seat !== null;
  useEffect(() => void (isLetDown && go(`/quick?game=${state.game}`, "replace")), [isLetDown]);
  const isPlaying = state?.status === "playing" && state.you.seat !== null;
  useEffect(() => void (isPlaying && rememberPlayed(state)), [isPlaying]);
  const cover = state && coverOf(state);
  useEffect(() => void (cover && loadGame(cover).catch(() => {})), [cover]);
  if (!state || !findGame(state.game))
    return (
      <main class="connecting">
        <h1>{t("connecting")}</h1>
      </main>
    );
  if (state.view && state.practice?.lesson) return <LessonMatch socket={socket} state={state} />;
  if (state.view && state.day) return <DailyMatch socket={socket} state={state} />;
  if (state.view && state.slow) return <SlowMatch socket={socket} state={state} />;
  if (state.view) return <Match socket={socket} state={state} />;
  if (state.status === "playing" || state.status === "finished") {
    return (
      <Page title={t(`${state.game}-name`)}>
        <Watching socket={socket} state={state} />
        <Reclaiming socket={socket} state={state} />
      </Page>
    );
  }
  return state.status === "waiting" ? (
    <WaitingRoom socket={socket} state={state} />
  ) : (
    <Missing code="table_closed" />
  );
}

export function TablePage({ id }: { id: string }): JSX.Element {
  const socket = useResource(() => new TableSocket(id), id);
  const { lost, limit } = socket.connection;
  if (socket.failure.value) return <Missing code={socket.failure.value} />;
  return (
    <>
      <Table socket={socket} />
      <div role="status">
        {lost.value && (
          <p class="connection-lost">
            {limit.value ? refusalWords(limit.value) : t("reconnecting")}
          </p>
        )}
      </div>
    </>
  );
}
