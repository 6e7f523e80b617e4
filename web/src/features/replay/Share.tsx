/** Taking a match away: a link to the moment on show, and its record. */

import type { JSX } from "preact";
import { t } from "../../platform/language";
import { VerifyShuffles } from "../fairness/VerifyShuffles";
import { LinkToShare } from "../match/Invitation";
import { linkTo } from "./cursor";
import type { AtDeal } from "./study";

export function Share({ match, replay, cursor, step }: AtDeal): JSX.Element {
  const title = t("replay-title", { game: t(`${replay.game}-name`) });
  return (
    <section class="box">
      {replay.private ? (
        <p class="about">{t(replay.day ? "only-yours.today" : "only-yours")}</p>
      ) : (
        <>
          <h2>{t("link-to-moment")}</h2>
          <LinkToShare path={linkTo(match, { ...cursor, step })} text={title} />
        </>
      )}
      <div class="row">
        {!replay.from_file && (
          <a
            class="button"
            href={`/api/web/replays/${match}/record`}
            download={`kozyr-${match}.json`}
          >
            {t("download-record")}
          </a>
        )}
        {!replay.from_file && (
          <a class="button" href={`/t/${match}`}>
            {t("to-the-table")}
          </a>
        )}
        {replay.shuffled && <VerifyShuffles table={match} />}
        <a class="button" href="/study">
          {t("open-record")}
        </a>
      </div>
    </section>
  );
}
