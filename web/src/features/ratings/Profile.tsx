import { Flame } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { gameOf } from "../../games/games";
import { shownName } from "../../model/names";
import { myId } from "../../platform/api/me";
import type { Schemas } from "../../platform/api/types";
import { language, t } from "../../platform/language";
import { signed } from "../../table/panels/Scoreboard";
import { Avatar } from "../../ui/Avatar";
import { Trouble } from "../../ui/mutation";
import { useQuery } from "../../ui/query";
import { Missing, Page } from "../frame/Page";
import { MatchesLink } from "../history/MatchesLink";
import { PersonActions } from "../people/PersonActions";
import { Trophies } from "../tournaments/Trophies";
import { Chart } from "./Chart";
import { AgainstBots, PuzzleRecord } from "./Progress";
import "./ratings.css";

type Past = Schemas["PastMatch"];

/** The server's page of matches. A shorter one is the last. */
const PAGE = 20;

interface CareerProps {
  career: Schemas["Career"];
  solver?: Schemas["Solver"];
  isOwn: boolean;
}

const hasBegun = ({ career, solver }: CareerProps): boolean =>
  Boolean(career.rated_matches || solver?.answers) || Object.values(career.tallies).some(Boolean);

function MatchRecord({ career }: { career: Schemas["Career"] }): JSX.Element | null {
  const { game, rating, rated_matches: matches, provisional, course, tallies } = career;
  const counted = [
    ...["won", "lost", "left"].map((kind) => [kind, t(`tally-${kind}`)] as const),
    ...gameOf(career).feats.map((kind) => [`deal:${kind}`, t(`${game}-tally-${kind}`)] as const),
  ];
  if (!matches && !counted.some(([kind]) => tallies[kind])) return null;
  return (
    <>
      <p>
        {matches > 0 && (
          <b class="rating">
            {rating}
            {provisional && "?"}
          </b>
        )}{" "}
        <span class="about">{t("rated-matches", { count: matches })}</span>
      </p>
      {course.length > 1 && <Chart course={course} />}
      <dl class="tallies">
        {counted.map(([kind, label]) => (
          <div key={kind}>
            <dt>{label}</dt>
            <dd>{tallies[kind] ?? 0}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Career({ career, solver, isOwn }: CareerProps): JSX.Element {
  return (
    <section class="box" data-career={career.game}>
      <h2>{t(`${career.game}-name`)}</h2>
      <MatchRecord career={career} />
      {solver && <PuzzleRecord solver={solver} />}
      <AgainstBots career={career} isOwn={isOwn} />
    </section>
  );
}

function PastMatch({
  match: { game, outcome, scores, rating, others, at, table },
}: {
  match: Past;
}): JSX.Element {
  const when = new Date(at).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li>
      <span class="grow">
        <b>
          {t(`${game}-name`)} · {t(`outcome-${outcome}`)} {scores}
        </b>
        <span class="about">
          {when} · {others.map(({ name }) => shownName(name)).join(", ") || t("against-bots")}
        </span>
      </span>
      {rating && <b>{signed(rating.change)}</b>}
      {table && (
        <a class="button" href={`/r/${table}`}>
          {t("open-match")}
        </a>
      )}
    </li>
  );
}

function History({ id, before }: { id: string; before?: number }): JSX.Element | null {
  const asked = useQuery("/api/web/players/{person_id}/matches", {
    path: { person_id: id },
    query: { before },
  });
  const [wantsMore, setWantsMore] = useState(false);
  const matches = asked.reply;
  if (!matches) return <Trouble mutation={asked} />;
  if (matches.length === 0) return before ? null : <p class="about">{t("no-matches")}</p>;
  return (
    <>
      <ul class="list">
        {matches.map((match) => (
          <PastMatch key={match.at} match={match} />
        ))}
      </ul>
      {wantsMore && <History id={id} before={matches[matches.length - 1]?.at} />}
      {!wantsMore && matches.length === PAGE && (
        <button type="button" class="button" onClick={() => setWantsMore(true)}>
          {t("earlier-matches")}
        </button>
      )}
    </>
  );
}

export function Profile({ id }: { id: string }): JSX.Element | null {
  const { reply: player, refusal } = useQuery("/api/web/players/{person_id}", {
    path: { person_id: id },
  });
  const progress = useQuery("/api/web/players/{person_id}/progress", {
    path: { person_id: id },
  }).reply;
  if (!player) return refusal ? <Missing code={refusal} /> : null;
  const careers = player.careers.map((career) => ({
    career,
    solver: progress?.puzzles[career.game],
    isOwn: id === myId.value,
  }));
  return (
    <Page title={player.name} wide>
      <div class="row who-is">
        <Avatar seat={player} />
        <span>
          {t(player.bot_account ? "is-bot-account" : player.member ? "is-member" : "is-guest")}
        </span>
      </div>
      {progress && progress.streak.best > 0 && (
        <p class="streak">
          <Flame aria-hidden="true" /> {t("day-streak", progress.streak)}
        </p>
      )}
      <PersonActions person={id} name={player.name} />
      <div class="columns">
        {careers.filter(hasBegun).map((each) => (
          <Career key={each.career.game} {...each} />
        ))}
      </div>
      <Trophies person={id} />
      <section class="box">
        <h2>{t("match-history")}</h2>
        {id === myId.value && <MatchesLink />}
        <History id={id} />
      </section>
    </Page>
  );
}
