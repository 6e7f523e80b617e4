/** The home page's way back to the matches in progress. */

import type { JSX } from "preact";
import { myId } from "../../platform/api/me";
import { t } from "../../platform/language";
import { useQuery } from "../../ui/query";
import { MatchRow } from "./MatchRow";

/** More would push the games off a phone's second screen. */
const SHOWN = 3;

export function InProgress(): JSX.Element | null {
  const me = myId.value;
  const { reply = [] } = useQuery("/api/web/tables", { isOff: !me, cue: me });
  if (reply.length === 0) return null;
  return (
    <section class="box own-matches">
      <h2>{t("own-matches.in-progress")}</h2>
      <ul class="list">
        {reply.slice(0, SHOWN).map((match) => (
          <MatchRow key={match.id} match={match} />
        ))}
      </ul>
      {reply.length > SHOWN && (
        <a class="button" href="/matches">
          {t("own-matches.all-in-progress")}
        </a>
      )}
    </section>
  );
}
