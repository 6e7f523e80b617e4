import { CalendarPlus, ListOrdered, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/language";
import { Trouble } from "../../ui/mutation";
import { useQuery } from "../../ui/query";
import { Page } from "../frame/Page";
import { LinkToShare } from "../match/Invitation";
import { countdown, dayOf, hourOf, kindOf, type Overview, titleOf } from "./words";
import "./tournaments.css";

const REFRESH_EVERY = 15_000;
const HOUR = 3_600_000;

function TournamentRow({ overview }: { overview: Overview }): JSX.Element {
  const { id, name, status, starts_at: startsAt, entrants } = overview;
  const wait = startsAt - Date.now();
  const when =
    status === "running"
      ? t("tournament-status.running")
      : status === "coming" && wait < 24 * HOUR
        ? countdown(Math.ceil(wait / 60_000) * 60_000)
        : "";
  const notes = [
    name && kindOf(overview),
    when,
    overview.open_to !== "people" && t(`open-to.${overview.open_to}`),
    entrants > 0 && t("entrant-count", { count: entrants }),
  ];
  return (
    <li>
      <a href={`/e/${id}`}>
        <b class="hour">{hourOf(startsAt)}</b>
        <span class="grow">
          <b>{titleOf(overview)}</b>
          <span class="about">{notes.filter(Boolean).join(" · ")}</span>
        </span>
      </a>
    </li>
  );
}

function Days({
  overviews,
  heading,
}: {
  overviews: Overview[];
  heading(day: string): string;
}): JSX.Element {
  const days = [...new Set(overviews.map(({ starts_at }) => dayOf(starts_at)))];
  return (
    <>
      {days.map((day) => (
        <section class="box day" key={day}>
          <h2>{heading(day)}</h2>
          <ul>
            {overviews
              .filter(({ starts_at }) => dayOf(starts_at) === day)
              .map((overview) => (
                <TournamentRow key={overview.id} overview={overview} />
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
        <a class="button" href="/leagues">
          <ListOrdered aria-hidden="true" /> {t("leagues")}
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
      <Days overviews={withStatus(false)} heading={(day) => day} />
      <Days overviews={withStatus(true)} heading={(day) => t("played-on", { day })} />
    </Page>
  );
}
