import type { JSX } from "preact";
import { gameOf } from "../../games/games";
import { clockWords } from "../../model/speeds";
import { post } from "../../platform/api/http";
import { hello, me } from "../../platform/api/me";
import type { Options } from "../../platform/api/types";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { ruleTag } from "../../table/panels/HouseRules";
import { Trouble, useMutation } from "../../ui/mutation";
import { useQuery } from "../../ui/query";
import { Missing, Page } from "../frame/Page";
import { LinkToShare } from "../match/Invitation";
import { news } from "../news/news";
import { PushOffer } from "../push/PushOffer";
import { Sure } from "../tournaments/Entry";
import { Fixtures } from "./Fixtures";
import { type InLeague, isOf, type LeagueView, seasonOf } from "./league";
import { CrossTable, LeagueTable } from "./Tables";
import { Teams } from "./Teams";
import "./leagues.css";

const isLive = ({ status }: LeagueView): boolean => status === "inviting" || status === "running";

function Invited({ page: { id }, reload }: InLeague): JSX.Element {
  const mutation = useMutation();
  const accept = () => post("/api/web/leagues/{id}/accept", { path: { id } }).then(reload);
  const decline = () =>
    post("/api/web/leagues/{id}/leave", { path: { id } }).then(() => go("/leagues"));
  return (
    <section class="box">
      <h2>{t("league-status.invited")}</h2>
      <Trouble mutation={mutation} />
      <div class="row stretched">
        <button
          type="button"
          class="button primary"
          data-accept
          onClick={() => mutation.run(accept)}
        >
          {t("league-join")}
        </button>
        <button type="button" class="button" onClick={() => mutation.run(decline)}>
          {t("decline-seat")}
        </button>
      </div>
    </section>
  );
}

function Terms({ page }: InLeague): JSX.Element {
  const game = gameOf(page);
  const rules = game.houseRules.map(({ name }) => ruleTag(game, name, page.options as Options));
  return (
    <section class="box">
      <h2>{t("rules")}</h2>
      <p>
        {t("unplayed")}: {t(`unplayed.${page.unplayed}`).toLowerCase()}. {t("unplayed.walkover")}
      </p>
      <ul class="tags">
        {[`${t("clock")}: ${clockWords(page)}`, ...rules].map((tag) => (
          <li key={tag}>{tag}</li>
        ))}
      </ul>
    </section>
  );
}

function Exports({ page: { id, name, own_team } }: InLeague): JSX.Element {
  const path = useQuery("/api/web/leagues/{id}/feed", { path: { id }, cue: own_team }).reply?.path;
  return (
    <details class="box folded">
      <summary class="fold">{t("league-exports")}</summary>
      <div class="stack">
        <p>{t("calendar-feed.about")}</p>
        {path && <LinkToShare path={path} text={name} />}
        <a class="button" href={path} download="league.ics">
          {t("calendar-feed.file")}
        </a>
        <a class="button" href={`/api/leagues/${id}/results.csv`} download="league.csv">
          {t("results-csv")}
        </a>
      </div>
    </details>
  );
}

function Ending({ page, reload }: InLeague): JSX.Element {
  const mutation = useMutation();
  const isIn =
    !page.is_invited &&
    page.teams.some(
      ({ team, is_in }) => team === page.own_team && (is_in || page.status === "inviting"),
    );
  const send = (what: "leave" | "cancel") => () =>
    mutation.run(() =>
      post(`/api/web/leagues/{id}/${what}`, { path: { id: page.id } }).then(reload),
    );
  return (
    <>
      <Trouble mutation={mutation} />
      <div class="row">
        {isIn && (
          <Sure words={t("league-leave")} warning={t("league-leave.warning")} act={send("leave")} />
        )}
        {(page.is_organiser || me.value?.moderator) && (
          <Sure words={t("league-cancel")} act={send("cancel")} />
        )}
      </div>
    </>
  );
}

function Season(league: InLeague): JSX.Element {
  const { fixtures, own_team: own } = league.page;
  const mine = fixtures.filter((each) => each.may_confirm || (isOf(each, own) && !each.how));
  const rounds = [...new Set(fixtures.map(({ round }) => round))];
  return (
    <>
      <div class="columns league-columns">
        {mine.length > 0 && isLive(league.page) && (
          <section class="box" data-own-fixtures>
            <h2>{t("fixture.mine")}</h2>
            <Fixtures {...league} fixtures={mine} />
          </section>
        )}
        <div class="stack">
          <LeagueTable page={league.page} />
          <CrossTable page={league.page} />
        </div>
      </div>
      <details class="box folded">
        <summary class="fold">{t("fixture.all")}</summary>
        {rounds.map((number) => (
          <div key={number}>
            <h3>{t("round-number", { number })}</h3>
            <Fixtures {...league} fixtures={fixtures.filter(({ round }) => round === number)} />
          </div>
        ))}
      </details>
      <Exports {...league} />
    </>
  );
}

export function League({ id }: { id: string }): JSX.Element | null {
  const asked = useQuery("/api/web/leagues/{id}", { path: { id }, every: 15_000, cue: news.value });
  const page = asked.reply;
  if (!page) return asked.refusal ? <Missing code={asked.refusal} /> : null;
  const league = { page, reload: asked.reload };
  const isPlayer = page.own_team !== null && !page.is_invited;
  return (
    <Page
      title={page.name}
      lead={`${seasonOf(page)} · ${t(`league-status.${page.status}`)}`}
      wide={page.fixtures.length > 0}
    >
      <Trouble mutation={asked} />
      {hello.value && !me.value && isLive(page) && (
        <a class="button" href={`/sign-in?then=/leagues/${id}`}>
          {t("league-join.sign-in")}
        </a>
      )}
      {page.is_invited && page.status === "inviting" && <Invited {...league} />}
      {isPlayer && isLive(page) && <PushOffer about="league" />}
      {page.status === "inviting" && <Teams {...league} />}
      {page.fixtures.length > 0 && <Season {...league} />}
      <Terms {...league} />
      {isLive(page) && <Ending {...league} />}
    </Page>
  );
}
