import type { JSX } from "preact";
import { cardsIn } from "../cards/cards";
import type { Chapter, Game } from "../games/game";
import { Say, WithCards } from "../language/card-words";
import { t } from "../language/language";
import { LearnButton } from "../lessons/LearnButton";
import { ruleId } from "../table/panels/HouseRules";
import { CardRow } from "../widgets/CardRow";
import { Page } from "./Page";

function Section({
  game,
  chapter: { id, figures = {} },
}: {
  game: Game;
  chapter: Chapter;
}): JSX.Element {
  const words = `${game.id}-chapter-${id}`;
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
          <CardRow cards={cardsIn(cards)} />
          <figcaption class="about">
            <Say id={`${words}.${name}`} />
          </figcaption>
        </figure>
      ))}
    </section>
  );
}

export function Rules({ game }: { game: Game }): JSX.Element {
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
