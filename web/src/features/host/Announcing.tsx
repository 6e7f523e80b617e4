import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../platform/api/http";
import { t } from "../../platform/language";
import { ActionForm, Buttons } from "../../ui/ActionForm";
import type { Hosting } from "./host";

export function Announcing({ page, reload }: Hosting): JSX.Element {
  const [text, setText] = useState("");
  async function announce(): Promise<void> {
    await post("/api/web/host/announce", { body: { text } });
    setText("");
    await reload();
  }
  const withdraw = (id: string) => () =>
    post("/api/web/host/withdraw", { body: { id } }).then(reload);
  return (
    <>
      <ActionForm button={t("announce")} primary run={announce}>
        <label class="stack">
          <span class="about">{t("announce.about")}</span>
          <textarea
            class="input"
            name="announcement"
            rows={3}
            maxLength={500}
            required
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
      </ActionForm>
      <ul class="list">
        {page.announcements.map(({ id, text }) => (
          <li key={id}>
            <bdi class="grow announcement">{text}</bdi>
            <Buttons actions={{ [t("announce.withdraw")]: withdraw(id) }} />
          </li>
        ))}
      </ul>
    </>
  );
}
