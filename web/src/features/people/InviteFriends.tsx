import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../platform/api/http";
import { me } from "../../platform/api/me";
import { t } from "../../platform/language";
import { Buttons } from "../../ui/ActionForm";
import { useQuery } from "../../ui/query";
import { news } from "../news/news";
import { PersonLink } from "./PersonLink";
import { type Acquaintance, friendsIn } from "./ties";

function Friend({ friend, table }: { friend: Acquaintance; table: string }): JSX.Element {
  const [isInvited, setInvited] = useState(false);
  const invite = () =>
    post("/api/web/people/{person_id}/invite", {
      path: { person_id: friend.id },
      body: { table },
    }).then(() => setInvited(true));
  const where = t(`whereabouts.${friend.whereabouts}`);
  return (
    <li>
      <PersonLink
        person={friend}
        about={isInvited ? `${where} · ${t("call-friend.done")}` : where}
      />
      <Buttons actions={{ [t(isInvited ? "call-friend.again" : "call-friend")]: invite }} />
    </li>
  );
}

export function InviteFriends({ table }: { table: string }): JSX.Element | null {
  const { reply = [] } = useQuery("/api/web/friends", { isOff: !me.value, cue: news.value });
  const friends = friendsIn(reply).filter((friend) => friend.table !== table);
  if (friends.length === 0) return null;
  return (
    <section class="box">
      <h2>{t("circle")}</h2>
      <ul class="list">
        {friends.map((friend) => (
          <Friend key={friend.id} friend={friend} table={table} />
        ))}
      </ul>
    </section>
  );
}
