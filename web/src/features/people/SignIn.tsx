import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../platform/api/http";
import { greet, me } from "../../platform/api/me";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { markUnsent } from "../../platform/settings/settings";
import { ActionForm, Fold } from "../../ui/ActionForm";
import { Input } from "../../ui/fields";
import { Page } from "../frame/Page";
import { NameField, NewPasswordField, PasswordField, RecoveryCode } from "./credentials";

/** The account's settings win over those that were made here before. */
async function arrive(): Promise<void> {
  markUnsent({});
  await greet();
}

/** The page that sent them here, if one did. */
const onward = (): string =>
  /^\/(host|(t|leagues)\/\w+)$/.exec(new URLSearchParams(location.search).get("then") ?? "")?.[0] ??
  "/";

function WithPassword(): JSX.Element {
  const [[name, setName], [password, setPassword]] = [useState(""), useState("")];
  async function signIn(): Promise<void> {
    await post("/api/web/sign-in", { body: { name, password } });
    await arrive();
    go(onward());
  }
  return (
    <ActionForm button={t("sign-in")} primary run={signIn}>
      <NameField value={name} onChange={setName} />
      <PasswordField value={password} onChange={setPassword} />
    </ActionForm>
  );
}

function WithCode({ onNextCode }: { onNextCode(code: string): void }): JSX.Element {
  const [[name, setName], [code, setCode], [password, setPassword]] = [
    useState(""),
    useState(""),
    useState(""),
  ];
  async function recover(): Promise<void> {
    const next = await post("/api/web/recover", { body: { name, code, password } });
    onNextCode(next.recovery_code);
    await arrive();
  }
  return (
    <ActionForm button={t("change-password")} run={recover}>
      <NameField value={name} onChange={setName} />
      <Input
        name="code"
        label={t("recovery-code")}
        about={t("forgot-password.about")}
        inputMode="numeric"
        autoComplete="off"
        value={code}
        onChange={setCode}
      />
      <NewPasswordField value={password} onChange={setPassword} />
    </ActionForm>
  );
}

export function SignIn(): JSX.Element {
  const [nextCode, setNextCode] = useState("");
  const guest = me.value?.member === false && me.value;
  if (nextCode) return <RecoveryCode code={nextCode} onKept={() => go(onward())} />;
  return (
    <Page title={t("sign-in.title")} lead={t("sign-in.about")}>
      <section class="box">
        {guest && <p class="hint">{t("sign-in.as-guest", { name: guest.name })}</p>}
        <WithPassword />
        <Fold title={t("forgot-password")}>
          <WithCode onNextCode={setNextCode} />
        </Fold>
      </section>
      <section class="box">
        <h2>{t("no-account-yet")}</h2>
        <div class="row">
          <a class="button" href="/account">
            {t("register")}
          </a>
        </div>
      </section>
    </Page>
  );
}
