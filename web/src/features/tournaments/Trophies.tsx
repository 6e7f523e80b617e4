import type { JSX } from "preact";
import { t } from "../../platform/language";
import { useQuery } from "../../ui/query";
import { Medal } from "./Medal";
import { dayOf, titleOf } from "./words";
import "./tournaments.css";

export function Trophies({ person }: { person: string }): JSX.Element | null {
  const { reply } = useQuery("/api/web/players/{person_id}/trophies", {
    path: { person_id: person },
  });
  if (!reply?.length) return null;
  return (
    <section class="box">
      <h2>{t("trophies")}</h2>
      <ul class="list">
        {reply.map(({ overview, place }, at) => (
          <li key={at} class={`place-${place}`}>
            <Medal place={place} />
            <span class="grow">
              <b>
                {t("trophies.place", { place })} · {titleOf(overview)}
              </b>
              <span class="about">{dayOf(overview.starts_at)}</span>
            </span>
            {overview.id && (
              <a class="button" href={`/e/${overview.id}`}>
                {t("open-match")}
              </a>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
