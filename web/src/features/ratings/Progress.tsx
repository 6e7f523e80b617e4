/** What a person has done alone in one game: against each level of bot, and in puzzles. */

import type { JSX } from "preact";
import { coverOf } from "../../games/games";
import type { Schemas } from "../../platform/api/types";
import { t } from "../../platform/language";
import { Trouble, useMutation } from "../../ui/mutation";
import { playWithBots } from "../home/play-now";
import { Chart } from "./Chart";

export function AgainstBots({
  career,
  isOwn,
}: {
  career: Schemas["Career"];
  isOwn: boolean;
}): JSX.Element {
  const [{ id, levels, presets }, mutation] = [coverOf(career), useMutation()];
  const count = (level: string, outcome: string) => career.tallies[`${level}:${outcome}`] ?? 0;
  return (
    <div>
      <h3>{t("against-bots")}</h3>
      <ul class="list against-bots">
        {levels.map((level) => (
          <li key={level} data-level={level}>
            <span class="grow">
              <b>{t(`occupant-${level}`)}</b>
              <span class="about">
                {t("bot-record", { won: count(level, "won"), lost: count(level, "lost") })}
              </span>
            </span>
            {isOwn && (
              <button
                type="button"
                class="button"
                onClick={() => mutation.run(() => playWithBots({ game: id, ...presets[0] }, level))}
              >
                {t("bot-record.play")}
              </button>
            )}
          </li>
        ))}
      </ul>
      <Trouble mutation={mutation} />
      <p class="about">{isOwn && t("bot-record.about")}</p>
    </div>
  );
}

export function PuzzleRecord({ solver }: { solver: Schemas["Solver"] }): JSX.Element | null {
  const { rating, provisional, answers, solved, streak, course } = solver;
  return answers ? (
    <div data-solver>
      <h3>{t("puzzle-record")}</h3>
      <p>
        <b class="rating">
          {rating}
          {provisional && "?"}
        </b>{" "}
        <span class="about">{t("puzzle-record.solved", { solved, answers })}</span>
      </p>
      <Chart course={course} />
      <p class="about">{t("puzzle-record.streak", streak)}</p>
    </div>
  ) : null;
}
