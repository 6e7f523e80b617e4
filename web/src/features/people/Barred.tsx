import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { post } from "../../platform/api/http";
import type { Schemas } from "../../platform/api/types";
import { t } from "../../platform/language";
import { takeFromLink } from "../../platform/link-secret";
import { Form, Input } from "../../ui/fields";
import { Trouble, useMutation } from "../../ui/mutation";
import { Page } from "../frame/Page";

function EntryCode(): JSX.Element {
  const [code, setCode] = useState(() => takeFromLink("entry") ?? "");
  const mutation = useMutation();
  async function enter(): Promise<void> {
    await post("/api/web/enter", { body: { code } });
    location.reload(); // Whatever was refused without the code is asked for again.
  }
  useEffect(() => void (code && mutation.run(enter)), []);
  return (
    <Page title={t("closed-club")} lead={t("closed-club.about")}>
      <section class="box">
        <Form onSubmit={() => mutation.run(enter)}>
          <Input
            name="code"
            label={t("entry-code")}
            autoComplete="off"
            maxLength={100}
            value={code}
            onChange={setCode}
          />
          <Trouble mutation={mutation} />
          <div class="row">
            <button type="submit" class="button primary" aria-busy={mutation.busy}>
              {t("come-in")}
            </button>
          </div>
        </Form>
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
