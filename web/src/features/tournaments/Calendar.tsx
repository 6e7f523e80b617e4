import { CalendarPlus, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/language";
import { Trouble } from "../../ui/mutation";
import { useQuery } from "../../ui/query";
import { Page } from "../frame/Page";
import { LinkToShare } from "../match/Invitation";
import { type Billing, countdown, dayOf, hourOf, kindOf, titleOf } from "./words";
import "./tournaments.css";

const REFRESH_EVERY = 15_000;
const HOUR = 3_600_000;

function TournamentRow({ billing }: { billing: Billing }): JSX.Element {
  const { id, name, status, starts_at: startsAt, entrants } = billing;
  const wait = startsAt - Date.now();
  const when =
    status === "running"
      ? t("tournament-status.running")
      : status === "coming" && wait < 24 * HOUR
        ? countdown(Math.ceil(wait / 60_000) * 60_000)
        : "";
  const notes = [
    name && kindOf(billing),
    when,
    entrants > 0 && t("entrant-count", { count: entrants }),
  ];
  return (
    <li>
      <a href={`/e/${id}`}>
        <b class="hour">{hourOf(startsAt)}</b>
        <span class="grow">
          <b>{titleOf(billing)}</b>
          <span class="about">{notes.filter(Boolean).join(" · ")}</span>
        </span>
      </a>
    </li>
  );
}

function Days({
  billings,
  heading,
}: {
  billings: Billing[];
  heading(day: string): string;
}): JSX.Element {
  const days = [...new Set(billings.map(({ starts_at }) => dayOf(starts_at)))];
  return (
    <>
      {days.map((day) => (
        <section class="box day" key={day}>
          <h2>{heading(day)}</h2>
          <ul>
            {billings
              .filter(({ starts_at }) => dayOf(starts_at) === day)
              .map((billing) => (
                <TournamentRow key={billing.id} billing={billing} />
              ))}
          </ul>
        </section>
      ))}
    </>
  );
}

function Feed(): JSX.Element {
  const asked = useQuery("/api/web/calendar-feed");
  const path = asked.reply?.path;
  return (
    <section class="box">
      <p>{t("calendar-feed.about")}</p>
      <Trouble mutation={asked} />
      {path && <LinkToShare path={path} text={t("tournaments")} />}
      <a class="button" href={path} download="tournaments.ics">
        {t("calendar-feed.file")}
      </a>
    </section>
  );
}

export function Calendar(): JSX.Element {
  const [showsFeed, setShowsFeed] = useState(false);
  const asked = useQuery("/api/web/tournaments", { every: REFRESH_EVERY });
  const withStatus = (isOver: boolean) =>
    (asked.reply ?? []).filter(({ status }) => (status === "finished") === isOver);
  return (
    <Page title={t("tournaments")} lead={t("tournaments.about")}>
      <div class="row stretched">
        <a class="button" href="/new-tournament">
          <Plus aria-hidden="true" /> {t("new-tournament")}
        </a>
        <button
          type="button"
          class="button"
          aria-expanded={showsFeed}
          onClick={() => setShowsFeed(!showsFeed)}
        >
          <CalendarPlus aria-hidden="true" /> {t("calendar-feed")}
        </button>
      </div>
      {showsFeed && <Feed />}
      <Trouble mutation={asked} />
      {asked.reply?.length === 0 && <p>{t("no-tournaments")}</p>}
      <Days billings={withStatus(false)} heading={(day) => day} />
      <Days billings={withStatus(true)} heading={(day) => t("played-on", { day })} />
    </Page>
  );
}
