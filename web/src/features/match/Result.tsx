/** The end of a deal, and of the match. */

import { CircleOff, Egg, ScanSearch, Sparkles, Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Outcome } from "../../games/game";
import { gameOf } from "../../games/games";
import { hasExpert } from "../../games/house-rules";
import { mySide, nameOf, playersOf } from "../../model/names";
import { scoresAround } from "../../model/scores";
import { rematch } from "../../platform/api/tables";
import type { EndedDeal, State } from "../../platform/api/types";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { Scoreboard } from "../../table/panels/Scoreboard";
import { CardRow } from "../../ui/cards/CardRow";
import { Trouble, useMutation } from "../../ui/mutation";
import { Scroller } from "../../ui/Scroller";
import { VerifyShuffles } from "../fairness/VerifyShuffles";
import { MoveOffer } from "../people/moving/MoveOffer";
import { forfeitOf } from "../ratings/forfeit";
import { RatingChange } from "../ratings/RatingChange";
import type { InMatch } from "./Panels";
import "./result.css";

const SIGNS = { eggs: [Egg, Egg], sweep: [Sparkles], spoilt: [CircleOff] };

function Picture({ outcome: { cards, sign } }: { outcome: Outcome }): JSX.Element | null {
  if (cards) return <CardRow cards={cards} />;
  if (!sign) return null;
  return (
    <div class={`sign ${sign}`}>
      {SIGNS[sign].map((Sign, at) => (
        <Sign key={at} aria-hidden="true" />
      ))}
    </div>
  );
}

function Rematch({ state, table }: { state: State; table: string }): JSX.Element {
  const mutation = useMutation();
  const [isReseating, setReseating] = useState(false);
  const start = (order?: number[]) =>
    mutation.run(async () => go(`/t/${await rematch(table, order)}`));
  const offer = state.rematch?.seat ?? null;
  const reseatings = state.rematch || state.strangers ? [] : gameOf(state).reseatings(state);
  return (
    <>
      {offer !== null && offer !== state.you.seat && (
        <p role="status">
          <b>{t("rematch-offered", { name: nameOf(state, offer) })}</b>
        </p>
      )}
      <Trouble mutation={mutation} />
      <div class="row">
        <button type="button" class="button primary" data-action="rematch" onClick={() => start()}>
          {t("rematch")}
        </button>
        {reseatings.length > 0 && (
          <button
            type="button"
            class="button"
            aria-expanded={isReseating}
            onClick={() => setReseating(!isReseating)}
          >
            {t("change-seats")}
          </button>
        )}
        {isReseating &&
          reseatings.map(({ label, order }) => (
            <button key={label} type="button" class="button" onClick={() => start(order)}>
              {label}
            </button>
          ))}
      </div>
    </>
  );
}

/** A round is decided by its total, so that comes first, without the last deal's share marked. */
function LastDeal({
  state,
  deal,
  outcome,
}: {
  state: State;
  deal: EndedDeal;
  outcome: Outcome | null;
}): JSX.Element {
  const { before, scores } = scoresAround(deal, state);
  const isRound = Boolean(state.round?.deals);
  return (
    <>
      {isRound && <Scoreboard state={state} scores={scores} />}
      {outcome && (
        <p>
          {isRound && t("last-deal")} <b>{outcome.title}</b> {outcome.detail}
        </p>
      )}
      {!isRound && <Scoreboard state={state} scores={scores} before={before} />}
    </>
  );
}

/** Who has won, and the score. */
export function MatchOutcome({ state }: { state: State }): JSX.Element {
  const last = state.previous_deal;
  const winner = last?.result.match_winner ?? null;
  const forfeit = forfeitOf(state);
  const isMine = forfeit ? forfeit.isWon : winner === mySide(state);
  const who = state.you.seat === null ? "named" : isMine ? "me" : "other";
  const isPlayed = state.status === "finished";
  const outcome = last && isPlayed ? gameOf(state).outcome(last, state) : null;
  return (
    <>
      {outcome &&
        (outcome.cards || winner === null ? (
          <Picture outcome={outcome} />
        ) : (
          <div class={`sign ${who === "other" ? "spoilt" : "sweep"}`}>
            <Trophy aria-hidden="true" />
          </div>
        ))}
      <h2>
        {forfeit
          ? forfeit.words
          : winner === null
            ? t(isPlayed ? "round-over" : "table-closed")
            : t(`${state.game}-winner`, { who, names: playersOf(state, winner) })}
      </h2>
      {last && <LastDeal state={state} deal={last} outcome={outcome} />}
    </>
  );
}

function MatchEnd({ state, match }: InMatch): JSX.Element {
  const table = match.socket.id;
  const isRevealed = !state.round?.duplicate || state.round.revealed;
  return (
    <>
      <MatchOutcome state={state} />
      {state.rated && state.status === "finished" && state.you.seat !== null && (
        <RatingChange table={table} seat={state.you.seat} />
      )}
      {state.round && (
        <a class="button primary" href={`/e/${state.round.tournament}`}>
          {t("to-tournament")}
        </a>
      )}
      {state.league && (
        <a class="button primary" href={`/leagues/${state.league}`}>
          {t("to-league")}
        </a>
      )}
      {state.you.seat !== null && !state.round && !state.league && (
        <Rematch state={state} table={table} />
      )}
      {isRevealed && state.deal_number > 0 && (
        <a class="button" data-replay href={`/r/${table}`}>
          <ScanSearch aria-hidden="true" />{" "}
          {t(hasExpert(gameOf(state)) ? "to-replay" : "to-replay.without-review")}
        </a>
      )}
      {state.you.seat !== null && <MoveOffer />}
      {isRevealed && (
        <div class="row">
          <a class="button quiet" href="/">
            {t("home")}
          </a>
          <a
            class="button quiet"
            href={`/api/web/replays/${table}/record`}
            download={`kozyr-${table}.json`}
          >
            {t("download-record")}
          </a>
          {state.deal_number > 0 && !state.practice?.prepared && <VerifyShuffles table={table} />}
        </div>
      )}
    </>
  );
}

function Score({ state, deal }: InMatch & { deal: EndedDeal }): JSX.Element {
  return <Scoreboard state={state} {...scoresAround(deal, state)} />;
}

function DealEnd(table: InMatch & { deal: EndedDeal }): JSX.Element {
  const { state, match, deal } = table;
  const AfterDeal = match.additions.AfterDeal ?? Score;
  const outcome = gameOf(state).outcome(deal, state);
  return (
    <>
      <Picture outcome={outcome} />
      <h2>{outcome.title}</h2>
      <p>{outcome.detail}</p>
      <AfterDeal {...table} />
      <button
        type="button"
        class="button primary go-on"
        data-action="continue"
        onClick={() => match.playback.dismissResult()}
      >
        {t("continue")}
      </button>
    </>
  );
}

export function Result(table: InMatch): JSX.Element | null {
  const { moment } = table.scene;
  const deal = table.match.playback.result.value;
  const isOver =
    table.state.status === "abandoned" ||
    (table.state.status === "finished" &&
      moment.stage === "result" &&
      moment.deal === table.state.deal_number);
  if (!isOver && deal?.deal_number !== moment.deal) return null;
  const End = table.match.additions.Ending ?? MatchEnd;
  return (
    <div class="result-place" data-result={isOver ? "match" : deal?.result.kind}>
      <Scroller class="result" label={t(isOver ? "match-over" : "deal-over")}>
        {isOver || !deal ? <End {...table} /> : <DealEnd {...table} deal={deal} />}
      </Scroller>
    </div>
  );
}
