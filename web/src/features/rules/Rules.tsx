import type { JSX } from "preact";
import type { Chapter, Game } from "../../games/game";
import { findGame } from "../../games/games";
import { firstWorded, t } from "../../platform/language";
import { ruleId } from "../../table/panels/HouseRules";
import { CardRow } from "../../ui/cards/CardRow";
import { Say, WithCards } from "../../ui/cards/card-words";
import { Missing, Page } from "../frame/Page";
import { LearnButton } from "../lessons/LearnButton";

function Section({
  game,
  chapter: { id, figures = {} },
}: {
  game: Game;
  chapter: Chapter;
}): JSX.Element {
  const words = firstWorded(`chapter-${id}`, game.id, game.family);
  return (
    <section class="box">
      <h2>{t(words)}</h2>
      {t(`${words}.text`)
        .split("\n")
        .map((line) => (
          <p key={line}>
            <WithCards text={line} />
          </p>
        ))}
      {Object.entries(figures).map(([name, cards]) => (
        <figure key={name}>
          <CardRow cards={cards} />
          <figcaption class="about">
            <Say id={`${words}.${name}`} />
          </figcaption>
        </figure>
      ))}
    </section>
  );
}

function GameRules({ game }: { game: Game }): JSX.Element {
  return (
    <Page title={t(`${game.id}-rules`)} lead={t(`${game.id}-name.about`)}>
      <LearnButton game={game.id} />
      {game.chapters.map((chapter) => (
        <Section key={chapter.id} game={game} chapter={chapter} />
      ))}
      <section class="box">
        <h2>{t("panel-house-rules")}</h2>
        {game.houseRules.map(({ name }) => (
          <p key={name}>
            <b>{t(ruleId(game, name))}.</b> <Say id={`${ruleId(game, name)}.about`} />
          </p>
        ))}
      </section>
      <p class="about">{t(`${game.id}-rules.source`)}</p>
      <a class="button primary large" href={`/new?game=${game.id}`}>
        {t("new-table")}
      </a>
    </Page>
  );
}

export function Rules({ id }: { id: string }): JSX.Element {
  const game = findGame(id);
  return game ? <GameRules game={game} /> : <Missing code="no_page" />;
}
