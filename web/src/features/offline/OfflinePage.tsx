/** All that can be done without the club. It is the home page too, while that cannot be reached. */

import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Cover } from "../../games/game";
import { offered } from "../../games/offered";
import { t } from "../../platform/language";
import { keptRelease } from "../../platform/offline-copy";
import { recall, remember } from "../../platform/storage";
import { Choice } from "../../ui/fields";
import { Trouble, useMutation } from "../../ui/mutation";
import { Page } from "../frame/Page";
import { whenWords } from "../history/MatchRow";
import { lastPlayed } from "../home/last-played";
import { remove } from "./keeping";
import { type KeptMatch, keptMatches } from "./kept-matches";
import { OfflineOffer } from "./OfflineOffer";
import { ReviewButton } from "./ReviewButton";
import { playOffline } from "./start";

const LEVELS = ["easy", "normal"];

function MatchLine({ match: { id, at, kept, scores, isWon } }: { match: KeptMatch }): JSX.Element {
  const isOver = kept.status === "finished";
  const outcome = isOver ? `${t(isWon ? "outcome-won" : "outcome-lost")} · ` : "";
  return (
    <li data-match={id}>
      <span class="grow">
        <b>{t(`${kept.deals[0]?.game}-name`)}</b>
        <span class="about">
          {outcome}
          {scores.join(":")} · {whenWords(at)}
        </span>
      </span>
      {isOver ? (
        <ReviewButton id={id} />
      ) : (
        <a class="button primary" href={`/offline/${id}`}>
          {t("return-to-table")}
        </a>
      )}
    </li>
  );
}

function Matches({ title, matches }: { title: string; matches: KeptMatch[] }): JSX.Element | null {
  return matches.length ? (
    <section class="box own-matches">
      <h2>{title}</h2>
      <ul class="list">
        {matches.map((match) => (
          <MatchLine key={match.id} match={match} />
        ))}
      </ul>
    </section>
  ) : null;
}

/** Under the rules last played online, if they were of this game. */
function tableOf({ id, presets }: Cover) {
  const last = lastPlayed();
  return last?.game === id ? last : { game: id, ...presets[0] };
}

function NewMatch(): JSX.Element {
  const [level, setLevel] = useState(recall("offline-level") === "easy" ? "easy" : "normal");
  const mutation = useMutation();
  const choose = (chosen: string) => {
    remember("offline-level", chosen);
    setLevel(chosen);
  };
  return (
    <section class="box">
      <ul class="today-games">
        {offered.value.map((game) => (
          <li key={game.id}>
            <b>{t(`${game.id}-name`)}</b>
            <button
              type="button"
              class="button primary"
              data-play={game.id}
              aria-busy={mutation.busy}
              onClick={() => mutation.run(() => playOffline(tableOf(game), level))}
            >
              {t("play-now")}
            </button>
            <a class="button" data-puzzles={game.id} href={`/puzzles/${game.id}?offline`}>
              {t("today.puzzle")}
            </a>
          </li>
        ))}
      </ul>
      <p class="about" role="status">
        {mutation.busy && t("unplugged.starting")}
      </p>
      <Trouble mutation={mutation} />
      <Choice
        name="level"
        label={t("unplugged.level")}
        value={level}
        values={LEVELS}
        show={(each) => t(`occupant-${each}`)}
        onChange={choose}
      />
    </section>
  );
}

function Copy({ isCutOff }: { isCutOff?: boolean }): JSX.Element {
  return (
    <>
      <p class="about copy-is-ready" data-offline="ready">
        <Check aria-hidden="true" /> {t("unplugged.install")}
      </p>
      {!isCutOff && (
        <button type="button" class="button quiet" data-action="remove" onClick={remove}>
          {t("unplugged.remove")}
        </button>
      )}
    </>
  );
}

export function OfflinePage({ isCutOff }: { isCutOff?: boolean; id?: string }): JSX.Element {
  const matches = keptMatches();
  const those = (status: string) => matches.filter(({ kept }) => kept.status === status);
  return (
    <Page title={t("unplugged")} lead={t(isCutOff ? "unplugged.cut-off" : "unplugged.lead")}>
      <Matches title={t("own-matches.in-progress")} matches={those("playing")} />
      {keptRelease.value ? <NewMatch /> : <OfflineOffer />}
      <Matches title={t("own-matches.over")} matches={those("finished")} />
      {keptRelease.value && <Copy isCutOff={isCutOff} />}
    </Page>
  );
}
