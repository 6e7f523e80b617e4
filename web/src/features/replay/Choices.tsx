/** The decision that is about to be taken: what each action was worth, and playing on from it. */

import type { JSX } from "preact";
import { gameOf } from "../../games/games";
import { PLAY, verbOf } from "../../model/cards";
import { nameOf } from "../../model/names";
import { post } from "../../platform/api/http";
import { introduce } from "../../platform/api/me";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { reasonWords } from "../../table/words";
import { WithCards } from "../../ui/cards/card-words";
import { Switch } from "../../ui/fields";
import { Trouble, useMutation } from "../../ui/mutation";
import { type Decision, playedIn } from "./review";
import type { AtDeal } from "./study";
import { actionWords, percent } from "./words";

/** In uncertainties. Less than this is too little to call bad luck. */
const BAD_LUCK = 3;

function verdict(decision: Decision, words: (action: string) => string): string {
  const { actions, mistake, loss, reason } = decision;
  const [played, best = played] = [playedIn(decision), actions[0]];
  const why = reasonWords(reason, "because");
  if (mistake) return `${t("judged", { loss: percent(loss), best: words(best.action) })} ${why}`;
  const sound = best === played ? `${t("judged.best")} ${why}` : t("judged.sound");
  const luckiest = actions.reduce((a, b) => (b.hindsight > a.hindsight ? b : a));
  const isUnlucky = luckiest.hindsight - played.hindsight > BAD_LUCK * played.uncertainty;
  return isUnlucky ? `${sound} ${t("judged.unlucky", { best: words(luckiest.action) })}` : sound;
}

function Values({ deal, decision }: { deal: AtDeal; decision: Decision }): JSX.Element {
  const words = (action: string) => actionWords(action, deal.sight.game);
  return (
    <>
      <p class={decision.mistake ? "verdict-line mistaken" : "verdict-line"}>
        <WithCards text={verdict(decision, words)} />
      </p>
      <table class="worths">
        <thead>
          <tr>
            <th scope="col">{t("worths")}</th>
            <th scope="col">{t("worths.chance")}</th>
            <th scope="col">{t("worths.hindsight")}</th>
          </tr>
        </thead>
        <tbody>
          {decision.actions.map(({ action, chance, uncertainty, hindsight }) => (
            <tr key={action} class={action === decision.played ? "played" : undefined}>
              <th scope="row">
                <WithCards text={words(action)} />{" "}
                {action === decision.played && <small>{t("worths.played")}</small>}
              </th>
              <td>
                <b>{percent(chance)}</b> <small>±{percent(uncertainty)}</small>
              </td>
              <td>{percent(hindsight, 0)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="about">{t("worths.about")}</p>
    </>
  );
}

/** A call as the table heard it names no card, and a pass in silence is not heard at all. */
function heading({ sight, views, step }: AtDeal, actor: number, isShown: boolean): string {
  const move = views[actor]?.moves[step];
  if (!move) return "";
  const isPlain = isShown || verbOf(move.action) === PLAY;
  const action = isPlain ? actionWords(move.action, sight.game) : gameOf(sight).says(move);
  return action ? t("choice", { name: nameOf(sight, actor), action }) : t("now-sorting");
}

function Opinion(deal: AtDeal & { actor: number }): JSX.Element {
  const { review, cursor, step, actor, view } = deal;
  const isSeen = !cursor.blind || actor === cursor.seat;
  const decision = review.decisions.value.find(
    (each) => isSeen && each.deal === cursor.deal && each.index === step,
  );
  const isQuiet = view.moves[step]?.quiet;
  const isReviewed = cursor.deal <= review.dealsDone.value;
  const without = !isSeen ? "hidden" : isReviewed ? "forced" : "unreviewed";
  return (
    <>
      <h2>
        <WithCards text={heading(deal, actor, Boolean(decision) || (isSeen && !isQuiet))} />
      </h2>
      {decision ? (
        <Values deal={deal} decision={decision} />
      ) : (
        <p class="about">{t(`choice.${without}`)}</p>
      )}
    </>
  );
}

function PlayOn({ match, cursor, step, sight, seat }: AtDeal & { seat: number }): JSX.Element {
  const mutation = useMutation();
  const open = async () => {
    await introduce();
    const moment = { deal: cursor.deal, step, seat };
    go(
      `/t/${(await post("/api/web/replays/{match}/play-on", { path: { match }, body: moment })).id}`,
    );
  };
  return (
    <>
      <Trouble mutation={mutation} />
      <button
        type="button"
        class="button gold"
        data-action="play-on"
        aria-busy={mutation.busy}
        onClick={() => mutation.run(open)}
      >
        {t("play-on")}
      </button>
      <p class="about">
        {t("play-on.about", { name: nameOf(sight, seat) })}{" "}
        {sight.round?.deals && t("play-on.round")}
      </p>
    </>
  );
}

function DealEnd({ sight, cursor }: AtDeal): JSX.Element {
  const ended = sight.sheet.find(({ deal_number }) => deal_number === cursor.deal);
  const outcome = ended && gameOf(sight).outcome(ended, sight);
  return (
    <>
      <h2>{t(outcome ? "deal-over" : "table-closed")}</h2>
      {outcome && (
        <p>
          <b>{outcome.title}</b> {outcome.detail}
        </p>
      )}
    </>
  );
}

export function Choices(deal: AtDeal & { isReviewable: boolean }): JSX.Element {
  const { view, step, cursor, move } = deal;
  const actor = view.moves[step]?.seat;
  const toAct = actor ?? deal.views[0]?.to_act ?? null;
  return (
    <section class="box" data-choices>
      {actor === undefined && <DealEnd {...deal} />}
      {actor !== undefined && deal.isReviewable && <Opinion {...deal} actor={actor} />}
      {!deal.isReviewable && <p class="about">{t("refused-no_expert")}</p>}
      {toAct !== null && <PlayOn {...deal} seat={cursor.seat ?? toAct} />}
      <Switch
        name="open-cards"
        label={t("open-cards")}
        value={!cursor.blind}
        onChange={(open) => move({ blind: !open, seat: cursor.seat ?? toAct ?? 0 })}
      />
    </section>
  );
}
