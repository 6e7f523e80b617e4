import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hello } from "../../../platform/api/me";
import { t } from "../../../platform/language";
import { Page } from "../../frame/Page";
import { Arriving } from "./Arriving";
import { Leaving } from "./Leaving";

function HowToCome(): JSX.Element {
  return (
    <section class="box">
      <h2>{t("played-elsewhere")}</h2>
      <p>{t("played-elsewhere.guest")}</p>
      <p>{t("played-elsewhere.member")}</p>
      <div class="row">
        <a class="button" href="/sign-in">
          {t("sign-in")}
        </a>
      </div>
    </section>
  );
}

/** The router does not follow an address's fragment, which is where the code is. */
function useCodeInLink(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    window.addEventListener("hashchange", follow);
    return () => window.removeEventListener("hashchange", follow);
  }, []);
  return hash.slice(1);
}

/** With a link's code it is the way in, and without one the way out. */
export function MovePage(): JSX.Element | null {
  const code = useCodeInLink();
  if (code) return <Arriving key={code} code={code} />;
  const person = hello.value?.me;
  return (
    <Page title={t("move.title")}>
      {person && !person.member && <Leaving name={person.name} />}
      {hello.value && <HowToCome />}
    </Page>
  );
}
