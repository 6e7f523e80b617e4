import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../platform/api/http";
import { greet, hello, introduce, me } from "../../platform/api/me";
import type { Schemas } from "../../platform/api/types";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { ActionForm, Buttons, Fold } from "../../ui/ActionForm";
import { AVATARS, Avatar } from "../../ui/Avatar";
import { Choice, Switch } from "../../ui/fields";
import { Trouble, useMutation } from "../../ui/mutation";
import { Page } from "../frame/Page";
import { MatchesLink } from "../history/MatchesLink";
import { BotAccounts } from "./BotAccounts";
import { NameField, NewPasswordField, PasswordField, RecoveryCode } from "./credentials";
import { PersonLink } from "./PersonLink";
import { Register } from "./Register";

type Me = Schemas["Me"];

interface ShowsCode {
  onCode(code: string): void;
}

async function leave(): Promise<void> {
  go("/");
  await greet();
}

function Moving(): JSX.Element {
  return (
    <section class="box">
      <h2>{t("move.title")}</h2>
      <p>{t("move.about")}</p>
      <div class="row">
        <a class="button" href="/move">
          {t("move")}
        </a>
      </div>
    </section>
  );
}

function Looks({ person }: { person: Me }): JSX.Element {
  const [[name, setName], mutation] = [useState(person.name), useMutation()];
  const choose = (avatar: string) =>
    mutation.run(() =>
      post("/api/web/me/avatar", { body: { avatar } as Schemas["AvatarChoice"] }).then(greet),
    );
  const picture = (avatar: string) => (
    <>
      <Avatar seat={{ name: person.name, avatar }} />
      <i class="unseen">{t(`avatar.${avatar || "letter"}`)}</i>
    </>
  );
  return (
    <section class="box">
      <div class="row">
        <PersonLink person={person} about={t("my-profile")} />
        <MatchesLink />
      </div>
      <div class="avatar-choice">
        <Choice
          name="avatar"
          label={t("avatar")}
          value={person.avatar}
          values={["", ...AVATARS]}
          show={picture}
          onChange={choose}
        />
      </div>
      <Trouble mutation={mutation} />
      <Fold title={t("change-name")}>
        <ActionForm
          button={t("save-name")}
          done={t(person.member ? "change-name.member" : "change-name.done")}
          run={() => introduce(name)}
        >
          <NameField value={name} onChange={setName} />
        </ActionForm>
      </Fold>
    </section>
  );
}

function Passwords({ onCode }: ShowsCode): JSX.Element {
  const [[password, setPassword], [next, setNext]] = [useState(""), useState("")];
  async function change(): Promise<void> {
    await post("/api/web/me/password", { body: { password, new_password: next } });
    setPassword("");
    setNext("");
  }
  const renew = async () =>
    onCode((await post("/api/web/me/recovery-code", { body: { password } })).recovery_code);
  return (
    <section class="box">
      <h2>{t("sign-in.title")}</h2>
      <Fold title={t("change-password")}>
        <ActionForm button={t("change-password")} done={t("change-password.done")} run={change}>
          <PasswordField value={password} onChange={setPassword} />
          <NewPasswordField value={next} onChange={setNext} />
        </ActionForm>
      </Fold>
      <Fold title={t("new-recovery-code")}>
        <p>{t("new-recovery-code.about")}</p>
        <ActionForm button={t("new-recovery-code")} run={renew}>
          <PasswordField value={password} onChange={setPassword} />
        </ActionForm>
      </Fold>
      <Buttons actions={{ [t("sign-out")]: () => post("/api/web/sign-out").then(leave) }} />
    </section>
  );
}

function MyData({ person }: { person: Me }): JSX.Element {
  const [[password, setPassword], [isSure, setSure]] = [useState(""), useState(false)];
  return (
    <section class="box">
      <h2>{t("my-data")}</h2>
      <div class="row">
        <a class="button" href="/api/web/me/export" download="kozyr-my-data.json">
          {t("export-data")}
        </a>
      </div>
      <Fold title={t("delete-account")}>
        <p>{t("delete-account.about")}</p>
        <Switch name="sure" label={t("delete-account.sure")} value={isSure} onChange={setSure} />
        {isSure && (
          <ActionForm
            button={t("delete-for-ever")}
            grave
            run={() => post("/api/web/me/delete", { body: { password } }).then(leave)}
          >
            {person.member && <PasswordField value={password} onChange={setPassword} />}
          </ActionForm>
        )}
      </Fold>
    </section>
  );
}

export function Account(): JSX.Element {
  const [[code, setCode], person] = [useState(""), me.value];
  if (code) return <RecoveryCode code={code} onKept={() => setCode("")} />;
  return (
    <Page title={t("account")}>
      {hello.value && !person?.member && <Register onCode={setCode} />}
      {person?.member === false && <Moving />}
      {person && <Looks person={person} />}
      {person?.member && <Passwords onCode={setCode} />}
      {person && <MyData person={person} />}
      {person?.member && <BotAccounts />}
    </Page>
  );
}
