import type { JSX } from "preact";
import { hello } from "../../../platform/api/me";
import { t } from "../../../platform/language";
import { address } from "../../../platform/router";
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

/** With a link's code it is the way in, and without one the way out. */
export function MovePage(): JSX.Element | null {
  const code = address.value.hash.slice(1);
  if (code) return <Arriving key={code} code={code} />;
  const person = hello.value?.me;
  return (
    <Page title={t("move.title")}>
      {person && !person.member && <Leaving name={person.name} />}
      {hello.value && <HowToCome />}
    </Page>
  );
}
