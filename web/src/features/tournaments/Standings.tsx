/** How a tournament stands: the podium, the standings, and the season. */

import type { JSX } from "preact";
import { myId } from "../../platform/api/me";
import type { Schemas } from "../../platform/api/types";
import { t } from "../../platform/language";
import { Scroller } from "../../ui/Scroller";
import { Medal } from "./Medal";
import { figure, namesOf, type TournamentView } from "./words";

type Row = Schemas["StandingRow"];

interface Props {
  page: TournamentView;
}

interface Column {
  heading: string;
  of(row: Row): string;
  kind?: string;
}

export function Podium({ page }: Props): JSX.Element {
  return (
    <>
      <ol class="podium" aria-label={t("podium")}>
        {page.standings
          .filter(({ place }) => place && place <= 3)
          .map(({ place, people }) => (
            <li key={place} class={`place-${place}`}>
              {page.gives_trophies && <Medal place={place ?? 0} />}
              <b>{namesOf(page, people)}</b>
              <span class="step">{place}</span>
            </li>
          ))}
      </ol>
      {!page.gives_trophies && <p class="about">{t("trophies.none")}</p>}
    </>
  );
}

/** With the details, all that decides the order, in the order in which it counts. */
function totalsOf({ overview }: TournamentView): Column[] {
  if (overview.format === "knockout")
    return [{ heading: t("standings.round"), of: (row) => figure(row.score) }];
  return [
    { heading: t("standings.score"), of: (row) => figure(row.score) },
    { heading: t("standings.opponents"), of: (row) => figure(row.opponents) },
  ];
}

/** On a narrow screen these go under the name, where any number of rounds fits. */
function detailsOf({ rounds, standings }: TournamentView): Column[] {
  const ofRound = ({ by_round, missed }: Row, at: number): string => {
    const score = figure(by_round[at]);
    return score && missed.includes(at + 1) ? `${score}*` : score;
  };
  const season: Column = { heading: t("standings.season"), of: (row) => figure(row.season_points) };
  return [
    ...rounds.map((_, at) => ({
      heading: t("standings.of-round", { number: at + 1 }),
      of: (row: Row) => ofRound(row, at),
    })),
    { heading: t("standings.seed"), of: (row) => figure(row.seed) },
    ...(standings.some(season.of) ? [season] : []),
  ];
}

function Details({ row, details }: { row: Row; details: Column[] }): JSX.Element {
  return (
    <span class="about row-details">
      {details
        .filter(({ of }) => of(row))
        .map(({ heading, of }) => (
          <span key={heading}>
            {heading}: {of(row)}{" "}
          </span>
        ))}
    </span>
  );
}

function Reckoning({ page }: Props): JSX.Element {
  const { format } = page.overview;
  const isScored = format !== "knockout" && !page.earlier_rules;
  return (
    <details class="reckoning">
      <summary class="fold">{t("reckoning")}</summary>
      <p class="about">{t(`tie-breaks.${format}`)}</p>
      {isScored && <p class="about">{t("reckoning.missed")}</p>}
      {isScored && <p class="about">{t("reckoning.rounding")}</p>}
      <p class="about">{t(page.earlier_rules ? "reckoning.earlier" : "reckoning.unplaced")}</p>
    </details>
  );
}

export function Standings({ page }: Props): JSX.Element {
  const details = detailsOf(page);
  const columns = [...totalsOf(page), ...details.map((each) => ({ ...each, kind: "detail" }))];
  return (
    <section class="box">
      <h2>{t("standings")}</h2>
      <Scroller class="wide-table" label={t("standings.table")}>
        <table class="figures" data-standings>
          <thead>
            <tr>
              <th scope="col">{t("standings.place")}</th>
              <th scope="col">{t("players")}</th>
              {columns.map(({ heading, kind }) => (
                <th key={heading} class={kind} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {page.standings.map((row) => (
              <tr
                key={row.people[0]}
                class={row.people.includes(myId.value ?? "") ? "mine" : undefined}
              >
                <td>{row.place ?? "—"}</td>
                <th scope="row">
                  {namesOf(page, row.people)}{" "}
                  {row.note && <span class="about">{t(`competitor.${row.note}`)}</span>}
                  <Details row={row} details={details} />
                </th>
                {columns.map(({ heading, of, kind }) => (
                  <td key={heading} class={kind}>
                    {of(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <Reckoning page={page} />
      <a
        class="button"
        href={`/api/web/tournaments/${page.overview.id}/results.csv`}
        download={`results-${page.overview.id}.csv`}
      >
        {t("results-csv")}
      </a>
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
          {page.season?.map(({ id, place, name, points, played }) => (
            <tr key={id}>
              <td>{place}</td>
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
