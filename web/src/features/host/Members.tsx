import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../platform/api/http";
import type { Schemas } from "../../platform/api/types";
import { language, t } from "../../platform/language";
import { Buttons, Fold } from "../../ui/ActionForm";
import { Dialog } from "../../ui/Dialog";
import { Input } from "../../ui/fields";
import { CodeInGroups } from "../people/credentials";
import { PersonLink } from "../people/PersonLink";
import type { Hosting } from "./host";
import { WithPassword } from "./WithPassword";

type Person = Schemas["ClubPerson"];

const SHOWN = 30;

function standing({ member, moderator, owner, banned, is_here }: Person): string {
  const role = owner ? "owner" : moderator ? "moderator" : banned ? "banned" : !member && "guest";
  return [role, is_here && "here"]
    .flatMap((each) => (each ? t(`member-is.${each}`) : []))
    .join(" · ");
}

function Acts({
  person: { id: person, name, moderator },
  reload,
}: Hosting & { person: Person }): JSX.Element {
  const [code, setCode] = useState("");
  const appoint = () =>
    post("/api/web/host/moderators", { body: { person, moderator: !moderator } }).then(reload);
  const recover = async (password: string) =>
    setCode(
      (await post("/api/web/host/recovery-code", { body: { person, password } })).recovery_code,
    );
  const handOver = (password: string) =>
    post("/api/web/host/hand-over", { body: { person, password } }).then(reload);
  return (
    <div class="stack">
      <Buttons actions={{ [t(moderator ? "member-act.retire" : "member-act.appoint")]: appoint }} />
      <Fold title={t("member-act.recover")}>
        {code ? (
          <>
            <p>{t("member-act.recovered", { name })}</p>
            <CodeInGroups code={code} />
          </>
        ) : (
          <WithPassword
            about={t("member-act.recover-about")}
            button={t("member-act.make-code")}
            run={recover}
          />
        )}
      </Fold>
      <Fold title={t("member-act.hand-over")}>
        <WithPassword
          about={t("member-act.hand-over-about", { name })}
          button={t("member-act.hand-over")}
          run={handOver}
        />
      </Fold>
    </div>
  );
}

export function Members(hosting: Hosting): JSX.Element {
  const { people, is_owner: isOwner } = hosting.page;
  const [[wanted, setWanted], [chosenId, choose]] = [useState(""), useState("")];
  const chosen = isOwner && people.find(({ id }) => id === chosenId);
  const found = people
    .filter(({ name }) => name.toLowerCase().includes(wanted.trim().toLowerCase()))
    .sort(
      (a, b) =>
        Number(b.is_here) - Number(a.is_here) || a.name.localeCompare(b.name, language.value),
    );
  const count = (key: "member" | "is_here") => people.filter((person) => person[key]).length;
  return (
    <>
      <p class="about">{t("member-count", { members: count("member"), here: count("is_here") })}</p>
      {people.length > SHOWN && (
        <Input
          name="find"
          type="search"
          label={t("member-count.find")}
          required={false}
          value={wanted}
          onChange={setWanted}
        />
      )}
      <ul class="list">
        {found.slice(0, SHOWN).map((person) => (
          <li key={person.id} data-person={person.id}>
            <PersonLink person={person} about={standing(person)} />
            {isOwner && person.member && !person.owner && !person.banned && (
              <button type="button" class="button" onClick={() => choose(person.id)}>
                {t("member-act")}
              </button>
            )}
          </li>
        ))}
      </ul>
      {chosen && (
        <Dialog title={chosen.name} onClose={() => choose("")}>
          <Acts {...hosting} person={chosen} />
        </Dialog>
      )}
    </>
  );
}
