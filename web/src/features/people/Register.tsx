import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../platform/api/http";
import { greet, introduce, me } from "../../platform/api/me";
import { t } from "../../platform/language";
import { keptSettings, markUnsent } from "../../platform/settings/settings";
import { ActionForm } from "../../ui/ActionForm";
import { NameField, NewPasswordField } from "./credentials";

interface Props {
  onCode(code: string): void;
  /** For somebody who has an account already. */
  signIn?: string;
}

export function Register({ onCode, signIn = "/sign-in" }: Props): JSX.Element {
  const [[name, setName], [password, setPassword]] = [useState(me.value?.name ?? ""), useState("")];
  async function register(): Promise<void> {
    if (!me.value) await introduce(name);
    onCode((await post("/api/web/register", { body: { name, password } })).recovery_code);
    markUnsent(keptSettings.peek());
    await greet();
  }
  return (
    <section class="box">
      <h2>{t("register.title")}</h2>
      <p>{t("register.about")}</p>
      <ActionForm button={t("register")} primary run={register}>
        <NameField value={name} onChange={setName} />
        <NewPasswordField value={password} onChange={setPassword} />
      </ActionForm>
      <div class="row">
        <a class="button" href={signIn}>
          {t("have-account")}
        </a>
      </div>
    </section>
  );
}
