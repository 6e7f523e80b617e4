/** The page of a match that is played in this browser. */

import { WifiOff } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../platform/language";
import { useResource, useTitle } from "../../ui/hooks";
import { Trouble, useMutation } from "../../ui/mutation";
import { Missing } from "../frame/Page";
import type { Additions } from "../match/additions";
import { Match } from "../match/Match";
import type { InMatch } from "../match/Panels";
import { MatchOutcome } from "../match/Result";
import { OfflineTable } from "./offline-table";
import { ReviewButton } from "./ReviewButton";
import { playOffline } from "./start";

function Strip(): JSX.Element {
  return (
    <section class="coach plain" aria-label={t("unplugged")}>
      <WifiOff aria-hidden="true" />
      <b>{t("unplugged.strip")}</b>
    </section>
  );
}

function Ending({ state, match }: InMatch): JSX.Element {
  const mutation = useMutation();
  const { game, options, seats } = state;
  const level = seats.find(({ bot }) => bot)?.bot ?? "normal";
  const again = () => playOffline({ game, options, players: seats.length }, level);
  return (
    <>
      <MatchOutcome state={state} />
      <Trouble mutation={mutation} />
      <button
        type="button"
        class="button primary"
        data-action="rematch"
        onClick={() => mutation.run(again)}
      >
        {t("rematch")}
      </button>
      <ReviewButton id={match.socket.id} />
      <a class="button quiet" href="/">
        {t("home")}
      </a>
    </>
  );
}

const ADDITIONS: Additions = { Strip, Ending };

export function OfflineMatch({ id }: { id: string }): JSX.Element {
  const table = useResource(() => new OfflineTable(id), id);
  const state = table.state.value;
  useTitle(t(state ? `${state.game}-name` : "unplugged"));
  if (table.failure.value) return <Missing code={table.failure.value} />;
  if (state) return <Match socket={table} state={state} additions={ADDITIONS} />;
  return (
    <main class="connecting">
      <h1>{t("unplugged.starting")}</h1>
    </main>
  );
}
