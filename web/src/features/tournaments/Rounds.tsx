/** Each round's tables, and what was scored at them. */

import type { JSX } from "preact";
import type { Schemas } from "../../platform/api/types";
import { t } from "../../platform/language";
import { Scroller } from "../../ui/Scroller";
import { namesOf, signed, type TournamentView } from "./words";

type Row = Schemas["TableRow"];

interface Props {
  page: TournamentView;
}

function Side({ page, row, side }: Props & { row: Row; side: number }): JSX.Element {
  const [score, worth] = [row.scores?.[side], row.worth?.[side]];
  const isForfeited = row.forfeited[side] && row.scores && !page.earlier_rules;
  const notes = [
    score !== undefined && t(`${page.overview.game}-table-score`, { score }),
    isForfeited && t("forfeited"),
  ];
  return (
    <li>
      <span>
        {namesOf(page, row.sides[side] ?? [])}{" "}
        <span class="about">{notes.filter(Boolean).join(" · ")}</span>
      </span>
      {worth !== undefined && isForfeited && <span class="void">({signed(worth)})</span>}
      {worth !== undefined && !isForfeited && <b>{signed(worth)}</b>}
    </li>
  );
}

function Way({ page, row: { table, over, deserted } }: Props & { row: Row }): JSX.Element {
  const { format, status } = page.overview;
  if (!table) return <span class="about">{t(format === "knockout" ? "bye.knockout" : "bye")}</span>;
  if (deserted) return <span class="about">{t("nobody-came")}</span>;
  if (format === "duplicate" && status === "running")
    return (
      <span class="about">
        {t(over ? "tournament-status.finished" : "tournament-status.running")}
      </span>
    );
  return (
    <a class="button" href={`/${over ? "r" : "t"}/${table}`}>
      {t(over ? "open-match" : "watch")}
    </a>
  );
}

function TableController({ page, row }: Props & { row: Row }): JSX.Element {
  return (
    <li>
      <ul class="grow">
        {row.sides.map((_, side) => (
          <Side key={side} page={page} row={row} side={side} />
        ))}
      </ul>
      <Way page={page} row={row} />
    </li>
  );
}

/** What each table of a duplicate made of the same cards. */
function Boards({
  page,
  rows,
  number,
}: Props & { rows: Row[]; number: number }): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <Scroller class="wide-table" label={t("boards", { number })}>
      <table class="figures" data-boards>
        <thead>
          <tr>
            <th scope="col">{t(`${page.overview.game}-board-figures`)}</th>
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
  const isBracket = page.overview.format === "knockout";
  return (
    <section class="box">
      <h2>{t(isBracket ? "bracket" : "pairings")}</h2>
      {!isBracket && <p class="about">{t("pairings.about")}</p>}
      <Scroller
        class={isBracket ? "rounds bracket" : "rounds"}
        label={t("tournament-field.rounds")}
      >
        {(isBracket ? numbered : numbered.reverse()).map(({ rows, number }) => (
          <div key={number}>
            <h3>{t("round-number", { number })}</h3>
            <ul class="sittings">
              {rows.map((row, at) => (
                <TableController key={at} page={page} row={row} />
              ))}
            </ul>
            <Boards page={page} rows={rows.filter(({ deals }) => deals[0])} number={number} />
          </div>
        ))}
      </Scroller>
    </section>
  );
}
