import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { myId } from "../../platform/api/me";
import { t } from "../../platform/language";
import { Trouble } from "../../ui/mutation";
import { useQuery } from "../../ui/query";
import { Page } from "../frame/Page";
import { news } from "../news/news";
import { seasonOf } from "./league";

export function Leagues(): JSX.Element {
  const asked = useQuery("/api/web/leagues", { isOff: !myId.value, cue: news.value });
  const leagues = asked.reply ?? [];
  return (
    <Page title={t("leagues")} lead={t("leagues.about")}>
      <Trouble mutation={asked} />
      <section class="box">
        {leagues.length === 0 && <p>{t("no-leagues")}</p>}
        {leagues.length > 0 && (
          <ul class="list">
            {leagues.map((league) => (
              <li key={league.id}>
                <span class="grow">
                  <b>
                    <bdi>{league.name}</bdi>
                  </b>
                  <span class="about">{seasonOf(league)}</span>
                  <span class="about">
                    {league.is_invited
                      ? t("league-status.invited")
                      : t(`league-status.${league.status}`)}
                  </span>
                </span>
                <a
                  class={league.is_invited ? "button primary" : "button"}
                  href={`/leagues/${league.id}`}
                >
                  {t("open-match")}
                </a>
              </li>
            ))}
          </ul>
        )}
        <a class="button" href="/new-league">
          <Plus aria-hidden="true" /> {t("new-league")}
        </a>
      </section>
    </Page>
  );
}
