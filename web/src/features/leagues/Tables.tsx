/** A league's table, and its cross-table. */

import type { JSX } from "preact";
import { t } from "../../platform/language";
import { Scroller } from "../../ui/Scroller";
import { type Fixture, isOf, type LeagueView, teamName } from "./league";

const FIGURES = ["won", "lost", "difference", "points"] as const;

function Name({ page, team }: { page: LeagueView; team: number }): JSX.Element {
  const hasLeft = !page.teams.some((each) => each.team === team && each.is_in);
  return (
    <th scope="row">
      <bdi>{teamName(page, team)}</bdi>{" "}
      {hasLeft && <span class="about">{t("league-team.left")}</span>}
    </th>
  );
}

export function LeagueTable({ page }: { page: LeagueView }): JSX.Element {
  return (
    <section class="box" data-league-table>
      <h2>{t("standings")}</h2>
      <Scroller class="league-table" label={t("standings.table")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("standings.place")}</th>
              <td />
              {FIGURES.map((name) => (
                <th key={name} scope="col">
                  {t(`league-column.${name}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {page.standings.map((row) => (
              <tr key={row.team} class={row.team === page.own_team ? "mine" : undefined}>
                <td>{row.place}</td>
                <Name page={page} team={row.team} />
                {FIGURES.map((name) => (
                  <td key={name} class={name}>
                    {name === "difference" && row[name] > 0 && "+"}
                    {row[name]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p class="about">{t("league-column")}</p>
    </section>
  );
}

function Cell({
  fixture: { how, winner, scores, away },
  team,
}: {
  fixture: Fixture;
  team: number;
}): JSX.Element | null {
  if (!how) return null;
  const own = team === away ? scores?.slice().reverse() : scores;
  const bare =
    winner === null ? "–" : t(winner === team ? "league-column.won" : "league-column.lost");
  return (
    <span class={winner === team ? "won" : undefined}>
      {own && how !== "left" ? own.join(":") : bare}
      {how === "real" && "*"}
    </span>
  );
}

export function CrossTable({ page }: { page: LeagueView }): JSX.Element {
  const teams = page.standings.map(({ team }) => team);
  const between = (team: number, other: number) =>
    page.fixtures.filter((each) => isOf(each, team) && isOf(each, other));
  return (
    <section class="box" data-cross-table>
      <h2>{t("cross-table")}</h2>
      <Scroller class="league-table crossed" label={t("cross-table")}>
        <table>
          <thead>
            <tr>
              <td colSpan={2} />
              {teams.map((team, at) => (
                <th key={team} scope="col" aria-label={teamName(page, team)}>
                  {at + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {teams.map((team, at) => (
              <tr key={team} class={team === page.own_team ? "mine" : undefined}>
                <td>{at + 1}</td>
                <Name page={page} team={team} />
                {teams.map((other) => (
                  <td key={other} class={other === team ? "itself" : "met"}>
                    {other !== team &&
                      between(team, other).map((each) => (
                        <Cell key={each.number} fixture={each} team={team} />
                      ))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p class="about">{t("cross-table.about")}</p>
    </section>
  );
}
