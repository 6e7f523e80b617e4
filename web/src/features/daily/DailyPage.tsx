/** One game's deals of a day: the way in, one's own result, and the standings. */

import { Flame, ScanSearch } from "lucide-preact";
import type { JSX } from "preact";
import { useRoute } from "preact-iso/router";
import { offered } from "../../games/offered";
import { myId } from "../../platform/api/me";
import { language, t } from "../../platform/language";
import { Trouble, useMutation } from "../../ui/mutation";
import { useQuery } from "../../ui/query";
import { Missing, Page } from "../frame/Page";
import { beginTry } from "./begin";
import { DayTable } from "./DayTable";
import { OwnDeals } from "./Marks";
import { ShareDay } from "./ShareDay";
import { type Day, dateWords, pointsWords } from "./words";

interface Props {
  game: string;
  day: Day;
}

const timeOf = ({ ends_at }: Day): string =>
  new Date(ends_at).toLocaleTimeString(language.value, { timeStyle: "short" });

function WayIn({ game, day }: Props): JSX.Element {
  const mutation = useMutation();
  return (
    <section class="box">
      <p>{t("day-page.about")}</p>
      <p class="about">
        {day.players > 0 && t("day-page.players", { players: day.players })}{" "}
        {t("day-page.closes", { time: timeOf(day) })}
      </p>
      <Trouble mutation={mutation} />
      <button
        type="button"
        class="button primary large"
        data-daily={game}
        aria-busy={mutation.busy}
        onClick={() => mutation.run(() => beginTry(game))}
      >
        {t(day.own ? "today.go-on" : "day-page.begin")}
      </button>
    </section>
  );
}

function OwnResult({ game, day }: Props): JSX.Element | null {
  const { own, streak } = day;
  if (!own?.is_over) return null;
  return (
    <section class="box">
      <div class="box-head">
        <h2>{pointsWords(day)}</h2>
        {day.is_today && streak.now > 0 && (
          <span class="streak">
            <Flame aria-hidden="true" /> {t("today.streak", { days: streak.now })}
          </span>
        )}
      </div>
      {own.deals.length > 0 && <OwnDeals own={own} />}
      <a class="button" href={`/r/${own.table}`}>
        <ScanSearch aria-hidden="true" /> {t("day-page.review")}
      </a>
      {own.deals.length === day.deals && <ShareDay game={game} day={day} />}
    </section>
  );
}

function Standings({ day }: { day: Day }): JSX.Element {
  const hasReplays = day.day?.some(({ table }) => table);
  return (
    <>
      {day.day && (
        <section class="box">
          <h2>{t("day-table")}</h2>
          <DayTable lines={day.day} />
          <p class="about">
            {t("day-table.about")}{" "}
            {hasReplays ? t("day-table.replays") : t("day-table.tomorrow", { time: timeOf(day) })}
          </p>
        </section>
      )}
      {day.week.length > 0 && day.earlier && (
        <section class="box">
          <h2>{t("day-table.week")}</h2>
          <DayTable lines={day.week} isWeek />
        </section>
      )}
    </>
  );
}

function Elsewhere({ game, day }: Props): JSX.Element {
  return (
    <div class="row stretched">
      {day.earlier && (
        <a class="button" href={`/daily/${game}?day=${day.earlier}`}>
          ← {dateWords(day.earlier)}
        </a>
      )}
      {!day.is_today && (
        <a class="button primary" href={`/daily/${game}`}>
          {t("today.deals")}
        </a>
      )}
      {offered.value
        .filter(({ id }) => id !== game)
        .map(({ id }) => (
          <a key={id} class="button" href={`/daily/${id}`}>
            {t(`${id}-name`)}
          </a>
        ))}
    </div>
  );
}

export function DailyPage({ id: game }: { id: string }): JSX.Element | null {
  const { reply: day, refusal } = useQuery("/api/web/daily/{game}", {
    path: { game },
    query: { day: useRoute().query.day },
    cue: myId.value,
    every: 15_000,
  });
  if (!day) return refusal ? <Missing code={refusal} /> : null;
  return (
    <Page title={`${t("today.deals")}: ${t(`${game}-name`)}`} lead={dateWords(day.date)}>
      {day.is_today && !day.own?.is_over && <WayIn game={game} day={day} />}
      <OwnResult game={game} day={day} />
      <Standings day={day} />
      {!day.is_today && !day.day && <p class="about">{t("day-page.nobody")}</p>}
      <Elsewhere game={game} day={day} />
    </Page>
  );
}
