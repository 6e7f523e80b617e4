/** A game on the home page: in full, or in brief with all but "Play now" folded away. */

import { BookOpen, Users, Zap } from "lucide-preact";
import type { JSX } from "preact";
import type { Cover } from "../../games/game";
import { t } from "../../platform/language";
import { CardPicture } from "../../ui/cards/pictures";
import { Trouble, useMutation } from "../../ui/mutation";
import { LearnButton } from "../lessons/LearnButton";
import { playNow } from "./play-now";

function Fan({ game }: { game: Cover }): JSX.Element {
  return (
    <div class="cover">
      {game.cards.map((card) => (
        <CardPicture key={card} card={card} />
      ))}
    </div>
  );
}

function PlayNow({ game, isLarge }: { game: Cover; isLarge?: boolean }): JSX.Element {
  const mutation = useMutation();
  return (
    <>
      <Trouble mutation={mutation} />
      <button
        type="button"
        class={isLarge ? "button primary large" : "button primary"}
        data-play={game.id}
        aria-busy={mutation.busy}
        onClick={() => mutation.run(() => playNow(game))}
      >
        {t("play-now")}
      </button>
    </>
  );
}

function OtherWays({ game: { id } }: { game: Cover }): JSX.Element {
  return (
    <>
      <LearnButton game={id} />
      <a class="button" href={`/quick?game=${id}`}>
        <Zap aria-hidden="true" /> {t("find-opponents")}
      </a>
      <div class="row stretched">
        <a class="button" href={`/new?game=${id}`}>
          <Users aria-hidden="true" /> {t("with-friends")}
        </a>
        <a class="button" href={`/rules/${id}`}>
          <BookOpen aria-hidden="true" /> {t("rules")}
        </a>
      </div>
    </>
  );
}

export function GameCard({ game }: { game: Cover }): JSX.Element {
  const name = t(`${game.id}-name`);
  return (
    <section class="game-card" aria-label={name}>
      <Fan game={game} />
      <h2>{name}</h2>
      <p>{t(`${game.id}-name.about`)}</p>
      <PlayNow game={game} isLarge />
      <OtherWays game={game} />
    </section>
  );
}

export function BriefCard({ game }: { game: Cover }): JSX.Element {
  const name = t(`${game.id}-name`);
  return (
    <section class="game-card brief" aria-label={name}>
      <div class="brief-head">
        <Fan game={game} />
        <h3>{name}</h3>
      </div>
      <p>{t(`${game.id}-name.about`)}</p>
      <PlayNow game={game} />
      <details>
        <summary class="fold">{t("other-ways")}</summary>
        <div class="stack">
          <OtherWays game={game} />
        </div>
      </details>
    </section>
  );
}
