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
import "./ratings.css";

type Past = Schemas["PastMatch"];

/** The server's page of matches. A shorter one is the last. */
const PAGE = 20;

const hasBegun = ({ rated_matches, tallies }: Schemas["Career"]): boolean =>
  rated_matches > 0 || Object.values(tallies).some(Boolean);

function Career({ career }: { career: Schemas["Career"] }): JSX.Element {
  const { game, rating, rated_matches: matches, provisional, course, tallies } = career;
  const counted = [
    ...["won", "lost", "left"].map((kind) => [kind, t(`tally-${kind}`)] as const),
    ...gameOf(career).feats.map((kind) => [`deal:${kind}`, t(`${game}-tally-${kind}`)] as const),
  ];
  return (
    <section class="box" data-career={game}>
      <h2>{t(`${game}-name`)}</h2>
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
  if (!player) return refusal ? <Missing code={refusal} /> : null;
  return (
    <Page title={player.name} wide>
      <div class="row who-is">
        <Avatar seat={player} />
        <span>
          {t(player.bot_account ? "is-bot-account" : player.member ? "is-member" : "is-guest")}
        </span>
      </div>
      <PersonActions person={id} name={player.name} />
      <div class="columns">
        {player.careers.filter(hasBegun).map((career) => (
          <Career key={career.game} career={career} />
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
