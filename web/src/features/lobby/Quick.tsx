/** Waiting for a quick match. Asking the server keeps this player in its queue. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { findGame } from "../../games/games";
import { offered } from "../../games/offered";
import { UNSEEN } from "../../model/cards";
import { post } from "../../platform/api/http";
import { introduce } from "../../platform/api/me";
import { changeSeats, joinHeldSeat } from "../../platform/api/tables";
import type { Schemas } from "../../platform/api/types";
import { alertPlayer } from "../../platform/attention";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { play } from "../../platform/sounds";
import { CardPicture } from "../../ui/cards/pictures";
import { Trouble, useMutation } from "../../ui/mutation";
import { Page } from "../frame/Page";
import "./lobby.css";

type Search = Schemas["SearchState"];

const ASK_EVERY = 1_500;
const ASKS_BEFORE_OFFERS = 4;

/** In place of this page, so that going back does not start another search. */
const goToTable = (table: string): void => go(`/t/${table}`, "replace");

async function sitAtFound(table: string): Promise<void> {
  try {
    goToTable(await joinHeldSeat(table));
  } catch (error) {
    await post("/api/web/quick/stop"); // That table has gone, so the search begins again.
    throw error;
  }
  play("soundInvitation");
  alertPlayer(t("match-begins"));
}

function useSearch(game: string, isPaused: boolean) {
  const [search, setSearch] = useState<Search & { asks: number }>({ asks: 0 });
  const mutation = useMutation();
  useEffect(() => {
    let [timer, isWanted] = [0, !isPaused];
    async function ask(isFirst: boolean): Promise<void> {
      if (isFirst) await introduce();
      const found = await post("/api/web/quick", { body: { game } });
      if (found.table && isWanted) await sitAtFound(found.table);
      else setSearch(({ asks }) => ({ ...found, asks: asks + 1 }));
    }
    async function keepAsking(isFirst: boolean): Promise<void> {
      if (!isWanted) return;
      await mutation.run(() => ask(isFirst));
      timer = window.setTimeout(() => keepAsking(false), ASK_EVERY);
    }
    keepAsking(true);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      post("/api/web/quick/stop").catch(() => {}); // Silence also ends the search, a little later.
    };
  }, [game, isPaused]);
  return { search, mutation };
}

export function Quick(): JSX.Element {
  const game = (findGame(useRoute().query.game) ?? offered.value[0]).id;
  const choice = useMutation();
  const { search, mutation } = useSearch(game, choice.busy);
  const withBots = async () =>
    goToTable(
      await joinHeldSeat((await post("/api/web/quick/bots", { body: { game } })).table ?? ""),
    );
  const joinOthers = async (table: string) => {
    // A table that has not started has no bot's seat to book, and its own page offers a seat.
    await changeSeats(table, "book").catch(() => {});
    goToTable(table);
  };
  const { wait_ms: wait = 0, seeking = 1, table_with_room: room, asks } = search;
  return (
    <Page title={t("quick-match-of", { game: t(`${game}-name`) })}>
      <section class="box searching">
        <CardPicture card={UNSEEN} />
        <div role="status">
          <h2>{wait ? t("must-wait", { minutes: Math.ceil(wait / 60_000) }) : t("searching")}</h2>
          <p class="about">
            {wait ? t("refused-must_wait") : t("seeking", { count: Math.max(1, seeking) })}
          </p>
        </div>
        <div class="stack">
          <Trouble mutation={choice.refusal ? choice : mutation} />
          <a class="button" href="/">
            {t("stop-searching")}
          </a>
          {asks >= ASKS_BEFORE_OFFERS && !wait && (
            <>
              <p>{t("nobody-yet")}</p>
              <button
                type="button"
                class="button primary"
                data-action="with-bots"
                onClick={() => choice.run(withBots)}
              >
                {t("start-with-bots")}
              </button>
              {room && (
                <button
                  type="button"
                  class="button primary"
                  data-action="join-others"
                  onClick={() => choice.run(() => joinOthers(room))}
                >
                  {t("join-others")}
                </button>
              )}
            </>
          )}
        </div>
      </section>
    </Page>
  );
}
