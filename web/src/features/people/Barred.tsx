import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../platform/api/http";
import type { Schemas } from "../../platform/api/types";
import { t } from "../../platform/language";
import { ActionForm } from "../../ui/ActionForm";
import { Input } from "../../ui/fields";
import { Page } from "../frame/Page";

function EntryCode(): JSX.Element {
  const [code, setCode] = useState("");
  async function enter(): Promise<void> {
    await post("/api/web/enter", { body: { code } });
    location.reload(); // Whatever was refused without the code is asked for again.
  }
  return (
    <Page title={t("closed-club")} lead={t("closed-club.about")}>
      <section class="box">
        <ActionForm button={t("come-in")} primary run={enter}>
          <Input
            name="code"
            label={t("entry-code")}
            autoComplete="off"
            maxLength={100}
            value={code}
            onChange={setCode}
          />
        </ActionForm>
      </section>
    </Page>
  );
}

export function Barred({ why }: { why: Schemas["Hello"]["barred"] }): JSX.Element {
  return why === "banned" ? (
    <Page title={t("you-are-banned")} lead={t("you-are-banned.about")} />
  ) : (
    <EntryCode />
  );
}
