import { ArrowDown, ArrowUp, Equal } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../platform/language";
import { type Day, gainWords } from "./words";
import "./daily.css";

const MARKS = [
  ["worse", ArrowDown],
  ["same", Equal],
  ["better", ArrowUp],
] as const;

export const markWords = (points: number): string => t(`beside-expert.${MARKS[points]?.[0]}`);

/** How one deal went beside the expert's. */
export function Mark({ points }: { points: number }): JSX.Element {
  const [name, Sign] = MARKS[points] ?? MARKS[0];
  return (
    <span class={`mark ${name}`} role="img" aria-label={markWords(points)}>
      <Sign aria-hidden="true" />
    </span>
  );
}

export function OwnDeals({ own }: { own: NonNullable<Day["own"]> }): JSX.Element {
  return (
    <table class="own-deals">
      <thead>
        <tr>
          <th scope="col">{t("beside-expert.deal")}</th>
          <th scope="col">{t("seat-mine")}</th>
          <th scope="col">{t("beside-expert")}</th>
          <th scope="col">{t("day-points.heading")}</th>
        </tr>
      </thead>
      <tbody>
        {own.deals.map(({ gain, experts_gain, points }, at) => (
          <tr key={at}>
            <th scope="row">{at + 1}</th>
            <td>{gainWords(gain)}</td>
            <td>{experts_gain === null ? "…" : gainWords(experts_gain)}</td>
            <td>
              {experts_gain !== null && (
                <>
                  <Mark points={points} /> <b>{points}</b>
                </>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
