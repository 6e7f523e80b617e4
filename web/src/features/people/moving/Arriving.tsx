/** Opening a private link. Only the press uses it, so a messenger's preview cannot. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { post } from "../../../platform/api/http";
import { greet, me } from "../../../platform/api/me";
import type { Schemas } from "../../../platform/api/types";
import { t } from "../../../platform/language";
import { go } from "../../../platform/navigation";
import { markUnsent } from "../../../platform/settings/settings";
import { ActionForm } from "../../../ui/ActionForm";
import { Avatar } from "../../../ui/Avatar";
import { refusalWords, useMutation } from "../../../ui/mutation";
import { Page } from "../../frame/Page";

type Owner = Schemas["LinkOwner"];

function Become({ code, owner }: { code: string; owner: Owner }): JSX.Element {
  const [here, { name }] = [me.value, owner];
  async function become(): Promise<void> {
    try {
      await post("/api/web/private-link/use", { body: { code, replacing: here?.id } });
      markUnsent({});
    } finally {
      await greet(); // After a refusal too, since another tab may have changed who is here.
    }
    go("/", "replace");
  }
  return (
    <section class="box">
      <div class="row">
        <Avatar seat={owner} />
        <h2 class="grow as-typed">{t("become", { name })}</h2>
      </div>
      <p>{t("become.about")}</p>
      {here && (
        <p class="hint as-typed">
          <b>{t("become.here", { name: here.name })}</b>{" "}
          {t(here.member ? "become.member-loses" : "become.guest-loses")}
        </p>
      )}
      <ActionForm
        button={t(here ? "become.replace" : "become.go")}
        primary={!here}
        grave={here?.member === false}
        run={become}
      />
      <div class="row">
        <a class="button" href="/">
          {t(here ? "become.stay" : "become.not-me")}
        </a>
      </div>
    </section>
  );
}

function Refused({ code, retry }: { code: string; retry(): void }): JSX.Element {
  return (
    <section class="box">
      <p role="alert">{refusalWords(code)}</p>
      <div class="row">
        {code === "private_link_of_member" && (
          <a class="button primary" href="/sign-in">
            {t("sign-in")}
          </a>
        )}
        {["offline", "unavailable", "rate_limited"].includes(code) && (
          <button type="button" class="button primary" onClick={retry}>
            {t("become.retry")}
          </button>
        )}
        <a class="button" href="/">
          {t("home")}
        </a>
      </div>
    </section>
  );
}

export function Arriving({ code }: { code: string }): JSX.Element {
  const [[owner, setOwner], mutation] = [useState<Owner | null>(null), useMutation()];
  const ask = () =>
    mutation.run(async () => {
      await greet(); // Who would be replaced must be known before the button is offered.
      setOwner(await post("/api/web/private-link/whose", { body: { code } }));
    });
  useEffect(() => void ask(), []);
  return (
    <Page title={t("private-link")}>
      {owner && <Become code={code} owner={owner} />}
      {mutation.refusal && <Refused code={mutation.refusal} retry={ask} />}
    </Page>
  );
}
