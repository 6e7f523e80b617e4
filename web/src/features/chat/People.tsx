/** The people at a table and in its chat: their profiles, and muting or reporting them. */

import type { JSX } from "preact";
import { shownName } from "../../model/names";
import { myId } from "../../platform/api/me";
import type { State } from "../../platform/api/types";
import { t } from "../../platform/language";
import { Avatar } from "../../ui/Avatar";
import type { TableConnection } from "../match/connection";
import { PersonActions } from "../people/PersonActions";
import { muted, toggleMute } from "./chat-log";

export function People({ socket, state }: { socket: TableConnection; state: State }): JSX.Element {
  const speakers = socket.chat.all.value.map(({ person, name }) => ({
    person,
    name,
    avatar: "",
    rating: null,
    bot: null,
  }));
  const everybody = [...speakers, ...state.seats].flatMap((each) =>
    each.person ? [[each.person, each] as const] : [],
  );
  const me = myId.value;
  return (
    <ul class="list">
      {[...new Map(everybody)].map(([person, each]) => (
        <li key={person} data-person={person}>
          <Avatar seat={{ ...each, bot: null }} />
          <b class="grow">
            {shownName(each.name)}{" "}
            {each.rating && (
              <span class="about">{t("rating-of", { rating: String(each.rating) })}</span>
            )}
          </b>
          <div class="row">
            <a class="button" href={`/players/${person}`} target="_blank" rel="noopener">
              {t("profile")}
            </a>
            {person !== me && (
              <button type="button" class="button" onClick={() => toggleMute(person)}>
                {t(muted.value[person] ? "unmute" : "mute")}
              </button>
            )}
          </div>
          <div class="full">
            <PersonActions person={person} name={each.name} table={socket.id} />
          </div>
        </li>
      ))}
    </ul>
  );
}
