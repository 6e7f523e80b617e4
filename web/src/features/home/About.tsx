/** Who is about. Where nobody is, it says who has been, or what to do about that. */

import type { JSX } from "preact";
import { listed, shownName } from "../../model/names";
import type { Schemas } from "../../platform/api/types";
import { t } from "../../platform/language";

const namesOf = (people: Schemas["Somebody"][]): string[] =>
  people.map(({ name }) => shownName(name));

function companyWords({ friends, others, lately }: Schemas["Today"]): string {
  const here = [...namesOf(friends), ...(others ? [t("who-is-about.others", { others })] : [])];
  if (friends.length) return t("who-is-about.here", { names: listed(here) });
  if (others) return t("who-is-about.strangers", { others });
  return lately.length
    ? t("who-is-about.lately", { names: listed(namesOf(lately)) })
    : t("who-is-about.bots");
}

export function About({ today }: { today?: Schemas["Today"] }): JSX.Element {
  const tables = today?.open_tables ?? 0;
  return (
    <section class="box who-is-about" aria-label={t("who-is-about")}>
      <p class="grow">{today && companyWords(today)}</p>
      <a class="button" href={tables ? "/lobby" : "/new"}>
        {tables ? t("who-is-about.tables", { tables }) : t("who-is-about.invite")}
      </a>
    </section>
  );
}
