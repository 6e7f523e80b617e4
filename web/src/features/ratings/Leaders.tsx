import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { offered, offeredIds } from "../../games/offered";
import { t } from "../../platform/language";
import { Avatar } from "../../ui/Avatar";
import { Choice } from "../../ui/fields";
import { Trouble } from "../../ui/mutation";
import { useQuery } from "../../ui/query";
import { Page } from "../frame/Page";
import { lastPlayed } from "../home/last-played";
import "./ratings.css";

function Board({ game }: { game: string }): JSX.Element {
  const asked = useQuery("/api/web/leaders/{game}", { path: { game } });
  return (
    <section class="box" data-leaders={game}>
      <h2>{t(`${game}-name`)}</h2>
      <Trouble mutation={asked} />
      {asked.reply?.length === 0 && <p class="about">{t("no-leaders")}</p>}
      <ol class="leaders">
        {asked.reply?.map((leader, at) => (
          <li key={leader.id}>
            <a href={`/players/${leader.id}`}>
              <span class="place">{at + 1}</span>
              <Avatar seat={leader} />
              <span class="grow">
                {leader.name}
                {leader.bot_account && ` (${t("bot-tag")})`}
              </span>
              <b>
                {leader.rating}
                {leader.provisional && "?"}
              </b>
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Leaders(): JSX.Element {
  const [game, setGame] = useState(() => lastPlayed()?.game ?? offered.value[0].id);
  return (
    <Page title={t("leaders")} lead={t("leaders.about")}>
      <Choice
        name="game"
        label={t("game")}
        value={game}
        values={offeredIds()}
        show={(id) => t(`${id}-name`)}
        onChange={setGame}
      />
      <Board key={game} game={game} />
    </Page>
  );
}
