/** The day's deals and a puzzle, for each game. */

import { Check, Flame } from "lucide-preact";
import type { JSX } from "preact";
import { offered } from "../../games/offered";
import type { Schemas } from "../../platform/api/types";
import { t } from "../../platform/language";
import { type Mutation, Trouble, useMutation } from "../../ui/mutation";
import { beginTry } from "../daily/begin";

interface Props {
  game: string;
  today?: Schemas["GameToday"];
  mutation: Mutation;
}

function Deals({ game, today, mutation }: Props): JSX.Element {
  const own = today?.own;
  if (own?.is_over)
    return (
      <a class="button done" data-daily={game} href={`/daily/${game}`}>
        <Check aria-hidden="true" /> {t("today.points", { points: own.points })}
      </a>
    );
  return (
    <button
      type="button"
      class={own ? "button primary" : "button"}
      data-daily={game}
      aria-busy={mutation.busy}
      onClick={() => mutation.run(() => beginTry(game))}
    >
      {t(own ? "today.go-on" : "today.deals")}
    </button>
  );
}

export function Today({ today, isNew }: { today?: Schemas["Today"]; isNew: boolean }): JSX.Element {
  const mutation = useMutation();
  return (
    <section class="box today">
      <div class="box-head">
        <h2>{t("today")}</h2>
        {today && today.streak > 0 && (
          <span class="streak">
            <Flame aria-hidden="true" /> {t("today.streak", { days: today.streak })}
          </span>
        )}
      </div>
      {isNew && <p class="about">{t("today.about")}</p>}
      <Trouble mutation={mutation} />
      <ul class="today-games">
        {offered.value
          .filter(({ levels }) => levels.includes("expert"))
          .map(({ id }) => {
            const own = today?.games.find(({ game }) => game === id);
            return (
              <li key={id} aria-label={t(`${id}-name`)}>
                <b>{t(`${id}-name`)}</b>
                <Deals game={id} today={own} mutation={mutation} />
                <a class="button" data-puzzles={id} href={`/puzzles/${id}`}>
                  {t("today.puzzle")}
                </a>
              </li>
            );
          })}
      </ul>
    </section>
  );
}
