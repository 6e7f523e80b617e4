/** The review as a whole: how far it has come, the costliest mistakes, and the chart. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { nameOf } from "../../model/names";
import { t } from "../../platform/language";
import { Say } from "../../ui/cards/card-words";
import { Select } from "../../ui/fields";
import { Trouble, useMutation } from "../../ui/mutation";
import { Chances } from "./Chances";
import { costliestFirst, type Decision } from "./review";
import type { Study } from "./study";
import { actionWords, percent } from "./words";

const SHOWN_FIRST = 3;

function Progress({ review, replay }: Study): JSX.Element | null {
  const mutation = useMutation();
  const [done, isQueued] = [review.dealsDone.value, review.isQueued.value];
  const ask = () => mutation.run(() => review.ask());
  // Whoever played or brought the match has come for its review. A passer-by may not have.
  const isOwn = "review" in useRoute().query || replay.your_seat !== null;
  useEffect(() => void (isOwn ? ask().then(() => review.follow()) : review.follow()), [review]);
  if (done === replay.deals || isQueued === null) return null;
  if (isQueued) {
    return (
      <label class="reviewing">
        {t(done ? "reviewing" : "reviewing.waiting", { done, deals: replay.deals })}
        <progress value={done} max={replay.deals} />
      </label>
    );
  }
  return (
    <>
      <Trouble mutation={mutation} />
      <button type="button" class="button primary" data-action="review" onClick={ask}>
        {t("review.start")}
      </button>
    </>
  );
}

function Mistake({ study, mistake }: { study: Study; mistake: Decision }): JSX.Element {
  const { deal, index, seat, played, actions, loss } = mistake;
  const words = (action = "") => actionWords(action, study.sight.game);
  const args = { played: words(played), best: words(actions[0]?.action) };
  return (
    <li>
      <button
        type="button"
        data-mistake={`${deal}.${index}`}
        aria-current={study.cursor.deal === deal && study.cursor.step === index}
        onClick={() => study.show({ deal, step: index })}
      >
        <span class="grow">
          <span class="about">
            {t("deal-number", { deal })} · <bdi>{nameOf(study.sight, seat)}</bdi>
          </span>
          <span>
            <Say id="mistake" args={args} />
          </span>
        </span>
        <b>−{percent(loss)}</b>
      </button>
    </li>
  );
}

function Mistakes(study: Study): JSX.Element {
  const [wantsAll, setWantsAll] = useState(false);
  const { review, cursor, replay } = study;
  const own = review.decisions.value.filter(({ seat }) => seat === (cursor.seat ?? seat));
  const mistakes = costliestFirst(own);
  return (
    <>
      <ol class="mistakes" data-reviewed={review.dealsDone.value === replay.deals}>
        {mistakes.slice(0, wantsAll ? undefined : SHOWN_FIRST).map((each) => (
          <Mistake key={`${each.deal}.${each.index}`} study={study} mistake={each} />
        ))}
      </ol>
      <p class="about">{t("mistakes-in", { mistakes: mistakes.length, decisions: own.length })}</p>
      {mistakes.length > SHOWN_FIRST && (
        <button
          type="button"
          class="button quiet"
          aria-expanded={wantsAll}
          onClick={() => setWantsAll(!wantsAll)}
        >
          {t(wantsAll ? "mistakes-in.fewer" : "mistakes-in.all")}
        </button>
      )}
    </>
  );
}

export function Findings(study: Study): JSX.Element {
  const { review, cursor, move, sight } = study;
  const hasBegun = review.dealsDone.value > 0;
  const choose = (seat: string) =>
    move(seat ? { seat: Number(seat) } : { seat: null, blind: false });
  return (
    <div class="columns">
      <section class="box findings">
        <h2>{t(hasBegun ? "review.mistakes" : "review")}</h2>
        <Select
          name="seat"
          label={t("whose-play")}
          value={String(cursor.seat ?? "")}
          values={["", ...sight.seats.map((_, seat) => String(seat))]}
          show={(seat) => (seat ? nameOf(sight, Number(seat)) : t("whose-play.all"))}
          onChange={choose}
        />
        <Progress {...study} />
        {hasBegun && <Mistakes {...study} />}
      </section>
      {hasBegun && <Chances {...study} />}
    </div>
  );
}
