/** A friend's invitation. It takes no focus, since the player may be in the middle of a turn. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { post } from "../api/http";
import type { Schemas } from "../api/types";
import { t } from "../language/language";
import { callBack } from "../sound/attention";
import { play } from "../sound/sounds";
import { Avatar } from "../widgets/Avatar";
import "./people.css";

export function Invited({ invitation }: { invitation: Schemas["Invited"] }): JSX.Element | null {
  const { table, name, game } = invitation;
  const [isAnswered, setAnswered] = useState(false);
  const words = t("invites-you", { name, game: t(`${game}-name`) });
  useEffect(() => {
    play("soundInvitation");
    callBack(words);
  }, []);
  function putAway(): void {
    // After the click has reached the router, which needs the link to be still there.
    setTimeout(() => setAnswered(true));
    post("/api/web/me/put-away-invitation", { table }).catch(() => {});
  }
  if (isAnswered) return null;
  return (
    <aside class="invited" aria-label={t("friends-invitation")}>
      <Avatar seat={invitation} />
      <p class="grow" role="alert">
        {words}
      </p>
      <div class="row">
        <a class="button primary" href={`/t/${table}`} onClick={putAway}>
          {t("go-to-table")}
        </a>
        <button type="button" class="button" onClick={putAway}>
          {t("not-now")}
        </button>
      </div>
    </aside>
  );
}
