/** The match at a try's table: the usual one, measured against the expert. */

import { CalendarDays, ScanSearch } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { gameOf } from "../../games/games";
import { clubTime } from "../../platform/api/me";
import type { EndedDeal, State } from "../../platform/api/types";
import { language, t } from "../../platform/language";
import { Trouble } from "../../ui/mutation";
import { type Query, useQuery } from "../../ui/query";
import type { Additions } from "../match/additions";
import type { TableConnection } from "../match/connection";
import { Match } from "../match/Match";
import type { InMatch } from "../match/Panels";
import { DayTable } from "./DayTable";
import { markWords, OwnDeals } from "./Marks";
import { type Day, dateWords, pointsWords } from "./words";

/** Longer than any pause in the play, so the experts' process must be starting. */
const SLOW = 9_000;
const CLOSING_SOON = 30 * 60_000;

/** It is asked for again until the bots have played as far as the viewer has. */
function useDay({ game, day, sheet, status }: State): Query<Day> {
  const [isBehind, setBehind] = useState(false);
  const asked = useQuery("/api/web/daily/{game}", {
    path: { game },
    query: { day },
    cue: `${sheet.length} ${status}`,
    every: isBehind ? 1_500 : undefined,
  });
  const lacksExpert = asked.reply?.own?.deals.some(({ experts_gain }) => experts_gain === null);
  useEffect(() => setBehind(Boolean(lacksExpert)), [lacksExpert]);
  return asked;
}

function useIsSlow({ version, view }: State): boolean {
  const [slowAt, setSlowAt] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setSlowAt(version), SLOW);
    return () => clearTimeout(timer);
  }, [version]);
  return slowAt === version && view?.to_act !== null && view?.to_act !== view?.seat;
}

function Strip({ state }: InMatch): JSX.Element {
  const [endsAt, isSlow] = [useDay(state).reply?.ends_at ?? Infinity, useIsSlow(state)];
  const isClosing = state.status === "playing" && endsAt - clubTime() < CLOSING_SOON;
  const time =
    isClosing && new Date(endsAt).toLocaleTimeString(language.value, { timeStyle: "short" });
  const usual = `${t("today.deals")} · ${dateWords(state.day ?? "")}`;
  return (
    <section class="coach plain" aria-label={t("today.deals")}>
      <CalendarDays aria-hidden="true" />
      <b role="status">
        {isSlow ? t("day-page.experts-starting") : time ? t("day-page.closes", { time }) : usual}
      </b>
    </section>
  );
}

function AfterDeal({ state, deal }: InMatch & { deal: EndedDeal }): JSX.Element | null {
  const own = useDay(state).reply?.own;
  const last = own?.deals[deal.deal_number - 1];
  if (!own) return null;
  const isKnown = last && last.experts_gain !== null;
  return (
    <>
      <p role="status">
        <b>{isKnown ? markWords(last.points) : t("beside-expert.waiting")}</b>
      </p>
      <OwnDeals own={own} />
    </>
  );
}

function Ending({ state, match }: InMatch): JSX.Element {
  const asked = useDay(state);
  const [day, isFinished] = [asked.reply, state.status === "finished"];
  const own = state.you.seat === null ? null : day?.own;
  const last =
    isFinished && state.previous_deal && gameOf(state).outcome(state.previous_deal, state);
  const toTheDay = `/daily/${state.game}${day?.is_today === false && isFinished ? `?day=${state.day}` : ""}`;
  return (
    <>
      <h2>
        {day && own && isFinished
          ? pointsWords(day)
          : t(isFinished ? "today.deals" : "day-page.closed")}
      </h2>
      {last && (
        <p>
          {t("last-deal")} <b>{last.title}</b>
          <br />
          {last.detail}
        </p>
      )}
      <Trouble mutation={asked} />
      {own && own.deals.length > 0 && <OwnDeals own={own} />}
      <div class="row">
        <a class="button primary" data-action="standings" href={toTheDay}>
          {t(isFinished ? "day-page.standings" : "today.deals")}
        </a>
        <a class="button" data-replay href={`/r/${match.socket.id}`}>
          <ScanSearch aria-hidden="true" /> {t("day-page.review")}
        </a>
      </div>
      {day?.day && <DayTable lines={day.day} />}
    </>
  );
}

const ADDITIONS: Additions = { Strip, AfterDeal, Ending };

export function DailyMatch(table: { socket: TableConnection; state: State }): JSX.Element {
  return <Match {...table} additions={ADDITIONS} />;
}
