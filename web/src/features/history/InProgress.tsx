/** The home page's way back to the matches in progress, those that wait for the player first. */

import type { JSX } from "preact";
import { myId } from "../../platform/api/me";
import { t } from "../../platform/language";
import { namesBeginning } from "../../platform/storage";
import { useQuery } from "../../ui/query";
import { companyWords, type MatchLine, Way } from "./MatchRow";

/** More would push today's deals off a phone's screen. */
const SHOWN = 2;

function Line({ match }: { match: MatchLine }): JSX.Element {
  return (
    <li data-match={match.id}>
      <p class="grow">
        <b>{t(`${match.game}-name`)}</b>
        <span class="about">{companyWords(match)}</span>
      </p>
      <Way match={match} />
    </li>
  );
}

export function InProgress(): JSX.Element | null {
  const me = myId.value;
  const { reply = [] } = useQuery("/api/web/tables", { isOff: !me, cue: me, every: 20_000 });
  const matches = reply.filter(({ kind }) => kind !== "daily");
  const urgency = ({ my_turn, others }: MatchLine) => Number(my_turn) * (others.length ? 2 : 1);
  const offline = namesBeginning("offline-match.").length;
  if (matches.length + offline === 0) return null;
  return (
    <section class="box own-matches in-progress" aria-label={t("own-matches.in-progress")}>
      <ul class="list">
        {matches
          .sort((a, b) => urgency(b) - urgency(a))
          .slice(0, SHOWN)
          .map((match) => (
            <Line key={match.id} match={match} />
          ))}
      </ul>
      {matches.length > SHOWN && <a href="/matches">{t("own-matches.all-in-progress")}</a>}
      {offline > 0 && <a href="/offline">{t("own-matches.offline", { matches: offline })}</a>}
    </section>
  );
}
