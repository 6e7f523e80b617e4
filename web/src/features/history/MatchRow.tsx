/** One of a person's matches: what it was, when, with whom and the score, and the way to it. */

import type { ComponentChildren, JSX } from "preact";
import { coverOf } from "../../games/games";
import { shownName } from "../../model/names";
import type { Schemas } from "../../platform/api/types";
import { language, t } from "../../platform/language";
import "./matches.css";

export type MatchLine = Schemas["MatchLine"];

const isInProgress = ({ status }: MatchLine): boolean =>
  status === "waiting" || status === "playing";

export function whenWords(at: number): string {
  const [then, today] = [new Date(at), new Date()];
  const time = then.toLocaleTimeString(language.value, { timeStyle: "short" });
  if (then.toDateString() === today.toDateString()) return t("match-today", { time });
  return `${then.toLocaleDateString(language.value, { dateStyle: "medium" })}, ${time}`;
}

function scoreWords(match: MatchLine): string {
  const [ours, ...others] = match.scores;
  if (ours === undefined) return "";
  const measure = t(coverOf(match).scoresPenalties ? "match-score.penalty" : "match-score");
  if (match.kind === "file" || others.length === 1) return `${measure} ${match.scores.join(":")}`;
  return t("match-score.among-many", { measure, ours, theirs: Math.max(...others) });
}

function endingWords({ outcome, status }: MatchLine): string {
  if (outcome) return t(`outcome-${outcome}`);
  return status === "abandoned" ? t("match-unfinished") : "";
}

export function companyWords({ others, status, kind }: MatchLine): string {
  if (others.length > 0) return others.map(shownName).join(", ");
  if (kind === "file") return "";
  return t(status === "waiting" ? "waiting-for-players" : "against-bots");
}

function noteWords(match: MatchLine): string {
  if (match.place === "lent") return t("match-note.lent");
  if (match.place === "expected") return t("match-note.expected");
  if (isInProgress(match)) return match.place === "gone" ? t("match-note.in-play") : "";
  if (!match.revealed) return t("match-note.unrevealed");
  return match.in_part ? t("match-note") : "";
}

const joined = (...parts: string[]): string => parts.filter(Boolean).join(" · ");

export function Way({ match }: { match: MatchLine }): JSX.Element | null {
  const { id, place, my_turn, revealed } = match;
  if (revealed)
    return (
      <a class="button" href={`/r/${id}`}>
        {t("open-match")}
      </a>
    );
  if (!isInProgress(match) || place === "gone") return null;
  return (
    <a class={my_turn ? "button primary" : "button"} href={`/t/${id}`}>
      {t(my_turn ? "your-turn" : "return-to-table")}
    </a>
  );
}

interface Props {
  match: MatchLine;
  /** Further buttons. */
  children?: ComponentChildren;
}

export function MatchRow({ match, children }: Props): JSX.Element {
  const { id, game, kind, round, at } = match;
  return (
    <li class="own-match" data-match={id}>
      <div class="grow">
        <p class="match-name">
          <b>{t(`${game}-name`)}</b> <span>{t(`match-kind.${kind}`)}</span>
        </p>
        {round && (
          <a href={`/e/${round.tournament}`}>{t("round-number", { number: round.number })}</a>
        )}
        <p>{joined(endingWords(match), scoreWords(match))}</p>
        <p class="about">{joined(whenWords(at), companyWords(match))}</p>
        <p class="about">{noteWords(match)}</p>
      </div>
      <div class="row">
        <Way match={match} />
        {children}
      </div>
    </li>
  );
}
