import type { JSX } from "preact";
import { useRoute } from "preact-iso/router";
import { shownName } from "../../model/names";
import { me } from "../../platform/api/me";
import type { Schemas } from "../../platform/api/types";
import { hasWords, t } from "../../platform/language";
import { refusalWords } from "../../ui/mutation";
import { useQuery } from "../../ui/query";
import { Scroller } from "../../ui/Scroller";
import { Missing, Page } from "../frame/Page";
import { news } from "../news/news";
import { howLong, Measures, restrictionWords, when } from "./Measures";
import { PersonLink } from "./PersonLink";

type Report = Schemas["OpenReport"];
type Restrictions = Schemas["Restrictions"];

interface Acts {
  onTaken(): unknown;
}

function Chat({ report: { id, chat, about } }: { report: Report }): JSX.Element | null {
  if (chat.length === 0) return null;
  return (
    <Scroller class="hint reported-chat" label={`${t("reported-chat")} ${id}`}>
      {chat.map(({ person_id, name, room, is_phrase, text, at }) => (
        <p
          key={`${person_id} ${at}`}
          class={person_id === about.id ? "as-typed accused" : "as-typed"}
        >
          <b>
            <bdi>{shownName(name)}</bdi>
          </b>
          {room === "watchers" && ` (${t("reported-chat.watcher")})`}:{" "}
          <bdi>{is_phrase && hasWords(`phrase-${text}`) ? t(`phrase-${text}`) : text}</bdi>
        </p>
      ))}
    </Scroller>
  );
}

function OpenReport({ report, onTaken }: { report: Report } & Acts): JSX.Element {
  const { id, by, about, table_id, tournament_id, is_deleted, reason, text, at } = report;
  return (
    <article class="box">
      <h2>{t(`complaint.${reason}`)}</h2>
      <div class="row">
        <PersonLink
          person={about}
          about={is_deleted ? t("deleted-account") : restrictionWords(about)}
        />
        {tournament_id && (
          <a class="button" href={`/e/${tournament_id}`}>
            {t("reported-match.tournament")}
          </a>
        )}
        {table_id && (
          <a class="button" href={`/t/${table_id}`}>
            {t("reported-match")}
          </a>
        )}
      </div>
      <p class="about">{t("reported-by", { name: shownName(by), when: when(at) })}</p>
      {text && (
        <p class="as-typed" dir="auto">
          {text}
        </p>
      )}
      <Chat report={report} />
      <Measures person={about} report={id} isDeleted={is_deleted} onTaken={onTaken} />
    </article>
  );
}

function Person({ person, onTaken }: { person: Restrictions } & Acts): JSX.Element {
  return (
    <div class="stack">
      <div class="row">
        <PersonLink person={person} about={restrictionWords(person)} />
      </div>
      <Measures person={person} onTaken={onTaken} />
    </div>
  );
}

function Log({ log }: { log: Schemas["LoggedMeasure"][] }): JSX.Element {
  return (
    <section class="box" aria-label={t("logged")}>
      <h2>{t("logged")}</h2>
      <ol class="list">
        {log.map(({ by, about, kind, detail, at }) => (
          <li key={`${about} ${at}`}>
            <span class="grow">
              <b>
                <bdi>{shownName(about)}</bdi>
              </b>
              : {t(`logged.${kind}`)}{" "}
              <bdi>{kind === "mute" ? howLong(Number(detail)) : detail}</bdi>
              <span class="about">
                <bdi>{by === null ? t("the-operator") : shownName(by)}</bdi> · {when(at)}
              </span>
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Moderation(): JSX.Element {
  const wanted = useRoute().query.person ?? "";
  const { reply: workload, refusal, reload } = useQuery("/api/web/moderation", { cue: news.value });
  const chosen = useQuery("/api/web/moderation/{person_id}", {
    path: { person_id: wanted },
    isOff: !wanted,
    cue: workload,
  }).reply;
  if (refusal && !me.value?.moderator) return <Missing code="not_moderator" />;
  return (
    <Page
      title={t("moderation")}
      lead={workload?.reports.length === 0 ? t("no-reports") : undefined}
    >
      {refusal && <p class="trouble">{refusalWords(refusal)}</p>}
      {chosen && (
        <div class="box">
          <Person person={chosen} onTaken={reload} />
        </div>
      )}
      {workload?.reports.map((report) => (
        <OpenReport key={report.id} report={report} onTaken={reload} />
      ))}
      {Boolean(workload?.restricted.length) && (
        <section class="box">
          <h2>{t("restricted")}</h2>
          {workload?.restricted.map((person) => (
            <Person key={person.id} person={person} onTaken={reload} />
          ))}
        </section>
      )}
      {workload && <Log log={workload.log} />}
    </Page>
  );
}
