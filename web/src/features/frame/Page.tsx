/** The frame of every page but the table. */

import { Settings } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clubName, hello } from "../../platform/api/me";
import { LANGUAGES, type Language, language, t } from "../../platform/language";
import { change } from "../../platform/settings/settings";
import { useTitle } from "../../ui/hooks";
import { refusalWords } from "../../ui/mutation";
import { Navigation, NewsBell } from "./Navigation";
import "./pages.css";

function Header(): JSX.Element {
  return (
    <header class="header">
      <a class="brand" href="/">
        <img src="/icon.svg" alt="" width={36} height={36} />
        <bdi>{clubName.value}</bdi>
      </a>
      <select
        class="language"
        aria-label={t("set-language")}
        value={language.value}
        onChange={({ currentTarget }) => change({ language: currentTarget.value as Language })}
      >
        {Object.entries(LANGUAGES).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
      <NewsBell />
      <a
        class="icon-button"
        href="/settings"
        aria-label={t("panel-settings")}
        title={t("panel-settings")}
      >
        <Settings aria-hidden="true" />
      </a>
      {!hello.value?.barred && <Navigation />}
    </header>
  );
}

interface Props {
  title: string;
  lead?: string;
  wide?: boolean;
  /** Only a screen reader is told the title. */
  hidesHead?: boolean;
  children?: ComponentChildren;
}

export function Page({ title, lead, wide, hidesHead, children }: Props): JSX.Element {
  const main = useRef<HTMLElement>(null);
  useTitle(title);
  // A screen reader hears of a new page only if the focus moves to it.
  useLayoutEffect(() => main.current?.focus({ preventScroll: true }), []);
  return (
    <>
      <Header />
      <main class={wide ? "page wide" : "page"} tabIndex={-1} ref={main}>
        <div class={hidesHead ? "unseen" : "page-head"}>
          <h1>{title}</h1>
          {lead && !hidesHead && <p class="lead">{lead}</p>}
        </div>
        {children}
      </main>
    </>
  );
}

export function Missing({ code }: { code: string }): JSX.Element {
  return (
    <Page title={t("nothing-here")} lead={refusalWords(code)}>
      <div class="row">
        <a class="button primary" href="/">
          {t("home")}
        </a>
      </div>
    </Page>
  );
}
