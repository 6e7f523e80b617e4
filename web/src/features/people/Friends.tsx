import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../platform/api/http";
import { introduce, me } from "../../platform/api/me";
import { t } from "../../platform/language";
import { ActionForm, Buttons } from "../../ui/ActionForm";
import { Input } from "../../ui/fields";
import { refusalWords } from "../../ui/mutation";
import { useQuery } from "../../ui/query";
import { Page } from "../frame/Page";
import { news } from "../news/news";
import { PersonLink } from "./PersonLink";
import { type Acquaintance, friendsIn, type Tie, tieActions } from "./ties";

function Group({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren[];
}): JSX.Element | null {
  if (children.length === 0) return null;
  return (
    <section class="box" aria-label={title}>
      <h2>{title}</h2>
      <ul class="list">{children}</ul>
    </section>
  );
}

/** Parting is on their profile, where a slip of the finger cannot reach it. */
function Friend({ friend }: { friend: Acquaintance }): JSX.Element {
  return (
    <li>
      <PersonLink person={friend} about={t(`whereabouts.${friend.whereabouts}`)} />
      {friend.table && (
        <a class="button" href={`/t/${friend.table}`}>
          {t("go-to-table")}
        </a>
      )}
    </li>
  );
}

function AskByName({ onAsked }: { onAsked(): unknown }): JSX.Element {
  const [name, setName] = useState("");
  async function ask(): Promise<void> {
    await introduce();
    await post("/api/web/friends", { body: { name } });
    setName("");
    await onAsked();
  }
  return (
    <section class="box">
      <ActionForm button={t("tie.ask")} done={t("request-sent")} run={ask}>
        <Input
          name="friend"
          label={t("friends-name")}
          about={t("friends-name.about")}
          autoComplete="off"
          maxLength={32}
          value={name}
          onChange={setName}
        />
      </ActionForm>
    </section>
  );
}

export function Friends(): JSX.Element {
  // News comes with every change and every ping, which keeps the whereabouts fresh too.
  const {
    reply: circle = [],
    refusal,
    reload,
  } = useQuery("/api/web/friends", { isOff: !me.value, cue: news.value });
  const group = (tie: Tie) => (
    <Group title={t(`circle.${tie}`)}>
      {circle
        .filter((one) => one.tie === tie)
        .map((one) => (
          <li key={one.id}>
            <PersonLink person={one} />
            <Buttons actions={tieActions(one.id, tie, reload)} />
          </li>
        ))}
    </Group>
  );
  return (
    <Page title={t("friends")} lead={t("friends.about")}>
      {refusal && <p class="trouble">{refusalWords(refusal)}</p>}
      {group("asking")}
      <Group title={t("circle")}>
        {friendsIn(circle).map((friend) => (
          <Friend key={friend.id} friend={friend} />
        ))}
      </Group>
      {group("none")}
      <AskByName onAsked={reload} />
      {group("asked")}
      {group("blocked")}
    </Page>
  );
}
