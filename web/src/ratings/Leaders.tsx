import type { JSX } from "preact";
import type { Schemas } from "../api/types";
import { GAMES } from "../games/games";
import { t } from "../language/language";
import { Page } from "../pages/Page";
import { Avatar } from "../widgets/Avatar";
import { useAsked } from "../widgets/asking";
import { Trouble } from "../widgets/errand";
import "./ratings.css";

function Board({ game }: { game: string }): JSX.Element {
  const asked = useAsked<Schemas["Leader"][]>(`/api/web/leaders/${game}`);
  return (
    <section class="box" data-leaders={game}>
      <h2>{t(`${game}-name`)}</h2>
      <Trouble errand={asked} />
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
  return (
    <Page title={t("leaders")} lead={t("leaders.about")} wide>
      <div class="columns">
        {GAMES.map(({ id }) => (
          <Board key={id} game={id} />
        ))}
      </div>
    </Page>
  );
}
