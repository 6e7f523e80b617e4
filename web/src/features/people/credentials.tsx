/** The fields and notices that the account's pages share. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/language";
import { Input, Switch } from "../../ui/fields";
import "./people.css";
import { Page } from "../frame/Page";

interface Typed {
  value: string;
  onChange(value: string): void;
}

export function NameField(typed: Typed): JSX.Element {
  return (
    <Input name="name" label={t("your-name")} autoComplete="username" maxLength={32} {...typed} />
  );
}

export function PasswordField(typed: Typed): JSX.Element {
  return (
    <Input
      name="password"
      type="password"
      label={t("password")}
      autoComplete="current-password"
      maxLength={256}
      {...typed}
    />
  );
}

/** It can be shown, in place of being typed twice. */
export function NewPasswordField(typed: Typed): JSX.Element {
  const [isShown, setShown] = useState(false);
  return (
    <>
      <Input
        name="new-password"
        type={isShown ? "text" : "password"}
        label={t("new-password")}
        about={t("new-password.about")}
        autoComplete="new-password"
        maxLength={256}
        {...typed}
      />
      <Switch name="show-password" label={t("show-password")} value={isShown} onChange={setShown} />
    </>
  );
}

export function CodeInGroups({ code }: { code: string }): JSX.Element {
  const groups = code.split("-");
  return (
    <p class="shown-once">
      {groups.slice(0, 3).join(" ")} <br />
      {groups.slice(3).join(" ")}
    </p>
  );
}

export function RecoveryCode({ code, onKept }: { code: string; onKept(): void }): JSX.Element {
  return (
    <Page title={t("recovery-code")}>
      <section class="box">
        <p>{t("recovery-code.about")}</p>
        <CodeInGroups code={code} />
        <button type="button" class="button primary" onClick={onKept}>
          {t("recovery-code.kept")}
        </button>
      </section>
    </Page>
  );
}
