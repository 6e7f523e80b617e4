/** How a tournament stands: the podium, the standings, each round's tables, and the season. */

import { Medal } from "lucide-preact";
import type { JSX } from "preact";
import { myId } from "../api/me";
import type { Schemas } from "../api/types";
import { t } from "../language/language";
import { Scroller } from "../widgets/Scroller";
import { figure, namesOf, type TournamentView } from "./words";

type Row = Schemas["TableRow"];

interface Props {
  page: TournamentView;
}

export function Podium({ page }: Props): JSX.Element {
  return (
    <ol class="podium" aria-label={t("podium")}>
      {page.standings
        .filter(({ place }) => place && place <= 3)
        .map(({ place, people }) => (
          <li key={place} class={`place-${place}`}>
            <Medal aria-hidden="true" />
            <b>{namesOf(page, people)}</b>
            <span class="step">{place}</span>
          </li>
        ))}
    </ol>
  );
}

export function Standings({ page }: Props): JSX.Element {
  const isScored = page.billing.format !== "knockout";
  const note = (people: string[]) => {
    const states = new Set(
      page.competitors.filter(({ id }) => people.includes(id)).map(({ state }) => state),
    );
    return [...states]
      .filter((state) => state !== "playing")
      .map((state) => t(`competitor.${state}`))
      .join(", ");
  };
  return (
    <section class="box">
      <h2>{t("standings")}</h2>
      <Scroller class="wide-table" label={t("standings.table")}>
        <table class="figures" data-standings>
          <thead>
            <tr>
              <th scope="col">{t("standings.place")}</th>
              <th scope="col">{t("players")}</th>
              <th scope="col">{t(isScored ? "standings.score" : "standings.round")}</th>
              {isScored && <th scope="col">{t("standings.opponents")}</th>}
            </tr>
          </thead>
          <tbody>
            {page.standings.map(({ place, people, score, opponents }) => (
              <tr key={people[0]} class={people.includes(myId.value ?? "") ? "mine" : undefined}>
                <td>{place ?? "—"}</td>
                <th scope="row">
                  {namesOf(page, people)} <span class="about">{note(people)}</span>
                </th>
                <td>{place && (isScored ? figure(score) : Math.floor(score))}</td>
                {isScored && <td>{place && figure(opponents)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p class="about">{t(`tie-breaks.${page.billing.format}`)}</p>
      <a
        class="button"
        href={`/api/web/tournaments/${page.billing.id}/results.csv`}
        download={`results-${page.billing.id}.csv`}
      >
        {t("results-csv")}
      </a>
    </section>
  );
}

function Sitting({ page, row: { table, sides, scores, over } }: Props & { row: Row }): JSX.Element {
  const isSecret = page.billing.format === "duplicate" && page.billing.status === "running";
  return (
    <li>
      <ul class="grow">
        {sides.map((people, side) => (
          <li key={side}>
            <span>{namesOf(page, people)}</span> <b>{scores?.[side]}</b>
          </li>
        ))}
      </ul>
      {!table && <span class="about">{t("bye")}</span>}
      {table && !isSecret && (
        <a class="button" href={`/${over ? "r" : "t"}/${table}`}>
          {t(over ? "open-match" : "watch")}
        </a>
      )}
      {table && isSecret && (
        <span class="about">
          {t(over ? "tournament-status.finished" : "tournament-status.running")}
        </span>
      )}
    </li>
  );
}

/** What each table of a duplicate made of the same cards. */
function Boards({ page, rows, number }: Props & { rows: Row[]; number: number }): JSX.Element {
  return (
    <Scroller class="wide-table" label={t("boards", { number })}>
      <table class="figures" data-boards>
        <thead>
          <tr>
            <th scope="col">{t("players")}</th>
            {rows[0]?.deals.map((_, at) => (
              <th key={at} scope="col">
                {t("deal-number", { deal: at + 1 })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ table, sides, deals }) => (
            <tr key={table}>
              <th scope="row">{sides.map((people) => namesOf(page, people)).join(" – ")}</th>
              {deals.map(({ scores, points }, at) => (
                <td key={at}>
                  {scores.join(":")}{" "}
                  {points.some(Boolean) && <span class="about">({points.join(":")})</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

export function Rounds({ page }: Props): JSX.Element {
  const numbered = page.rounds.map((rows, at) => ({
    rows: rows.filter(({ sides }) => sides.length),
    number: at + 1,
  }));
  const isBracket = page.billing.format === "knockout";
  return (
    <section class="box">
      <h2>{t(isBracket ? "bracket" : "pairings")}</h2>
      <Scroller
        class={isBracket ? "rounds bracket" : "rounds"}
        label={t("tournament-field.rounds")}
      >
        {(isBracket ? numbered : numbered.reverse()).map(({ rows, number }) => (
          <div key={number}>
            <h3>{t("round-number", { number })}</h3>
            <ul class="sittings">
              {rows.map((row, at) => (
                <Sitting key={at} page={page} row={row} />
              ))}
            </ul>
            {rows[0]?.deals[0] && <Boards page={page} rows={rows} number={number} />}
          </div>
        ))}
      </Scroller>
    </section>
  );
}

export function Season({ page }: Props): JSX.Element {
  return (
    <section class="box">
      <h2>{t("season")}</h2>
      <p class="about">{t("season.about")}</p>
      <table class="figures">
        <tbody>
          {page.season?.map(({ id, name, points, played }, at) => (
            <tr key={id}>
              <td>{at + 1}</td>
              <th scope="row">
                {name} <span class="about">{t("season.played", { count: played })}</span>
              </th>
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
