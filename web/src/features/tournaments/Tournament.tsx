import type { JSX } from "preact";
import { gameOf } from "../../games/games";
import { clockWords } from "../../model/speeds";
import { post } from "../../platform/api/http";
import type { Options } from "../../platform/api/types";
import { t } from "../../platform/language";
import { settings } from "../../platform/settings/settings";
import { ruleTag } from "../../table/panels/HouseRules";
import { Trouble, useMutation } from "../../ui/mutation";
import { useQuery } from "../../ui/query";
import { Missing, Page } from "../frame/Page";
import { LinkToShare } from "../match/Invitation";
import { type Change, Countdown, Entry, Sure, type TournamentProps } from "./Entry";
import { entryChanges } from "./Reminders";
import { Rounds } from "./Rounds";
import { rulesThatApply } from "./rules";
import { Podium, Season, Standings } from "./Standings";
import { TournamentChat } from "./TournamentChat";
import { dayOf, hourOf, kindOf, namesOf, type TournamentView, titleOf } from "./words";
import "./tournaments.css";

const REFRESH_EVERY = 3_000;

const isLive = ({ overview: { status } }: TournamentView): boolean =>
  status === "coming" || status === "running";

function Terms({ page }: { page: TournamentView }): JSX.Element {
  const { overview, rounds_planned: rounds, deals, players } = page;
  const game = gameOf(overview);
  const rules = rulesThatApply(game, overview.format).map(({ name }) =>
    ruleTag(game, name, page.options as Options),
  );
  const shape =
    overview.format === "knockout"
      ? []
      : [`${t("tournament-field.rounds")}: ${rounds}`, `${t("tournament-field.deals")}: ${deals}`];
  const tags = [
    ...shape,
    `${t("tournament-field.players")}: ${players}`,
    clockWords(page),
    `${t("open-to")}: ${t(`open-to.${overview.open_to}`)}`,
    ...rules,
  ];
  return (
    <section class="box">
      <h2>{t(`format.${overview.format}`)}</h2>
      <p>{t(`format-about.${overview.format}`)}</p>
      <ul class="tags">
        {tags.map((tag) => (
          <li key={tag}>{tag}</li>
        ))}
      </ul>
      {page.commitment && (
        <p class="about commitment">
          {t("tournament-commitment")} <code>{page.commitment}</code>
        </p>
      )}
    </section>
  );
}

function Field({ page, send }: TournamentProps): JSX.Element {
  const mutation = useMutation();
  const mayRemove = (state: string): boolean => {
    const isSeated = state !== "entered" && state !== "checked_in";
    if (state === "removed") return false;
    if (!isSeated) return page.may_remove !== "nobody" && isLive(page);
    return page.may_remove === "anybody";
  };
  return (
    <details class="box" open={page.rounds.length === 0}>
      <summary class="fold">{t("entrant-count", { count: page.overview.entrants })}</summary>
      <Trouble mutation={mutation} />
      {!isLive(page) && page.may_remove === "anybody" && (
        <p class="about">{t("strike-out.about")}</p>
      )}
      <ul class="list">
        {page.competitors.map(({ id, name, state }) => (
          <li key={id} data-person={id}>
            <a class="grow competitor" href={name ? `/players/${id}` : undefined}>
              {namesOf(page, [id])} <span class="about">{t(`competitor.${state}`)}</span>
            </a>
            {mayRemove(state) && (
              <Sure
                words={t(isLive(page) ? "remove-player" : "strike-out")}
                act={() => mutation.run(() => send("remove", { person: id }))}
              />
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}

function Organising({ page, send }: TournamentProps): JSX.Element {
  const mutation = useMutation();
  const cancel = (whole: boolean) => () =>
    mutation.run(() => send("cancel", { whole_series: whole }));
  return (
    <section class="box">
      <h2>{t("invite")}</h2>
      <LinkToShare path={`/e/${page.overview.id}`} text={titleOf(page.overview)} />
      <Trouble mutation={mutation} />
      {page.may_cancel && (
        <div class="row">
          <Sure words={t("cancel-tournament")} act={cancel(false)} />
          {page.repeats && <Sure words={t("cancel-series")} act={cancel(true)} />}
        </div>
      )}
      {page.may_remove === "unseated" && <p class="about">{t("organiser-steps-back")}</p>}
    </section>
  );
}

function Now(parts: TournamentProps): JSX.Element {
  const { page } = parts;
  const { status, starts_at: startsAt, ends_at: endsAt } = page.overview;
  return (
    <section class="box" data-status={status}>
      <h2>
        {status === "running"
          ? t("round-number", { number: page.rounds.length })
          : t(`tournament-status.${status}`)}
      </h2>
      <p>
        {isLive(page)
          ? t("tournament-hours", {
              day: dayOf(startsAt),
              from: hourOf(startsAt),
              to: hourOf(endsAt),
            })
          : dayOf(startsAt)}
      </p>
      {status === "coming" && <Countdown page={page} />}
      {status === "finished" && <Podium page={page} />}
      {isLive(page) && <Entry {...parts} />}
    </section>
  );
}

export function Tournament({ id }: { id: string }): JSX.Element | null {
  const asked = useQuery("/api/web/tournaments/{id}", { path: { id }, every: REFRESH_EVERY });
  const page = asked.reply;
  if (!page) return asked.refusal ? <Missing code={asked.refusal} /> : null;
  const send: TournamentProps["send"] = async (what, ...[body]) => {
    const url = `/api/web/tournaments/{id}/${what as Change}` as const;
    await post(url, { path: { id }, body: body as never });
    entryChanges.value++;
    await asked.reload();
  };
  const [parts, hasBegun] = [{ page, send }, page.rounds.length > 0];
  return (
    <Page title={titleOf(page.overview)} lead={page.overview.name && kindOf(page.overview)} wide>
      <Trouble mutation={asked} />
      <div class={hasBegun ? "stack" : "columns"}>
        <Now {...parts} />
        {hasBegun ? <Standings page={page} /> : <Terms page={page} />}
      </div>
      {hasBegun && <Rounds page={page} />}
      <div class="columns">
        <div class="stack">
          {page.may_run && isLive(page) && <Organising {...parts} />}
          <Field {...parts} />
          {hasBegun && <Terms page={page} />}
          {Boolean(page.season?.length) && <Season page={page} />}
        </div>
        <div class="stack">{settings.value.showChat && <TournamentChat {...parts} />}</div>
      </div>
    </Page>
  );
}
