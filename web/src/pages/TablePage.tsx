import type { JSX } from "preact";
import { TableSocket } from "../api/table-socket";
import { t } from "../language/language";
import { Match } from "../table/Match";
import { Reclaiming } from "../table/panels/Reclaiming";
import { Watching } from "../table/panels/Watching";
import { refusalWords } from "../widgets/errand";
import { useOpened, useTitle } from "../widgets/hooks";
import { later } from "../widgets/later";
import { Missing, Page } from "./Page";
import { WaitingRoom } from "./WaitingRoom";

const LessonMatch = later(async () => (await import("../lessons/LessonMatch")).withItsWords());

function Table({ socket }: { socket: TableSocket }): JSX.Element {
  const state = socket.state.value;
  useTitle(t(state ? `${state.game}-name` : "connecting"));
  if (!state)
    return (
      <main class="connecting">
        <h1>{t("connecting")}</h1>
      </main>
    );
  if (state.view && state.practice?.lesson) return <LessonMatch socket={socket} state={state} />;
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
  const socket = useOpened(
    () => new TableSocket(id),
    ({ line }) => line.close(),
    id,
  );
  const { lost, limit } = socket.line;
  if (socket.failure.value) return <Missing code={socket.failure.value} />;
  return (
    <>
      <Table socket={socket} />
      <div role="status">
        {lost.value && (
          <p class="line-lost">{limit.value ? refusalWords(limit.value) : t("reconnecting")}</p>
        )}
      </div>
    </>
  );
}
