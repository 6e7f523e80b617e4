/** Above a puzzle's table: the task, and then the verdict. */

import type { JSX } from "preact";
import { t } from "../../platform/language";
import { reasonWords } from "../../table/words";
import { WithCards } from "../../ui/cards/card-words";
import { refusalWords } from "../../ui/mutation";
import { Scroller } from "../../ui/Scroller";
import { actionWords, percent } from "../replay/words";
import type { PuzzleSource } from "./puzzle-source";
import type { Judged } from "./suppliers";

function Verdict({ judged: { verdict }, game }: { judged: Judged; game: string }): JSX.Element {
  const [best, other] = [actionWords(verdict.best, game), actionWords(verdict.other, game)];
  const chances = { chance: percent(verdict.chance, 0), less: percent(verdict.other_chance, 0) };
  return (
    <p data-verdict={verdict.is_right ? "right" : "wrong"}>
      <b>
        <WithCards
          text={t(verdict.is_right ? "answer-judged.right" : "answer-judged.wrong", { best })}
        />
      </b>{" "}
      <WithCards
        text={`${reasonWords(verdict.reason, "because")} ${t("answer-judged", { ...chances, other })}`}
      />
    </p>
  );
}

export function Telling({ source, game }: { source: PuzzleSource; game: string }): JSX.Element {
  const [judged, refusal] = [source.judged.value, source.refusal.value];
  return (
    <Scroller class="teacher telling" label={t("solving.task")}>
      <div role="status">
        {refusal && (
          <p data-verdict="wrong">
            <b>{refusalWords(refusal)}</b>
          </p>
        )}
        {judged && <Verdict judged={judged} game={game} />}
        {!judged && !refusal && (
          <p>
            <b>{t("solving.task")}</b>{" "}
            {t(source.offer.value?.is_own ? "solving.own" : "solving.about")}
          </p>
        )}
      </div>
    </Scroller>
  );
}
