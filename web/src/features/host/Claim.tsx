/** The link that a club without an owner prints. Opening it changes nothing. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../platform/api/http";
import { greet, hello, me } from "../../platform/api/me";
import { t } from "../../platform/language";
import { takeFromLink } from "../../platform/link-secret";
import { recall, remember } from "../../platform/storage";
import { ActionForm } from "../../ui/ActionForm";
import { Page } from "../frame/Page";
import { RecoveryCode } from "../people/credentials";
import { Register } from "../people/Register";

const NOTE = "host-code";

/** The tab keeps it, for somebody who must sign in first. */
export function hostCode(): string | null {
  const code = takeFromLink("code") ?? (recall(NOTE, "tab") as string | null);
  remember(NOTE, code, "tab");
  return code;
}

export function Claim({ code, onOver }: { code: string; onOver(): void }): JSX.Element {
  const [recovery, setRecovery] = useState("");
  function finish(): void {
    remember(NOTE, null, "tab");
    onOver();
  }
  async function claim(): Promise<void> {
    await post("/api/web/host/claim", { body: { code } });
    await greet();
    finish();
  }
  if (recovery) return <RecoveryCode code={recovery} onKept={() => setRecovery("")} />;
  return (
    <Page
      title={t("own-club")}
      lead={t(me.value?.member ? "own-club.about" : "own-club.account-first")}
    >
      {hello.value && !me.value?.member && (
        <Register onCode={setRecovery} signIn="/sign-in?then=/host" />
      )}
      {me.value?.member && (
        <section class="box">
          <ActionForm button={t("own-club.confirm", { name: me.value.name })} primary run={claim} />
          <button type="button" class="button quiet" onClick={finish}>
            {t("never-mind")}
          </button>
        </section>
      )}
    </Page>
  );
}
