/** Making a private link. It is a password, so there is no way to share it. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { post } from "../../../platform/api/http";
import { greet, hello } from "../../../platform/api/me";
import type { Schemas } from "../../../platform/api/types";
import { t } from "../../../platform/language";
import { ActionForm } from "../../../ui/ActionForm";
import { copy } from "../../match/Invitation";

type Link = Schemas["PrivateLink"];

function Shown({ link }: { link: Link }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  return (
    <>
      <p>{t("private-link.paste")}</p>
      <input
        class="input"
        name="private-link"
        readOnly
        value={link.url}
        ref={field}
        aria-label={t("private-link")}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="row">
        <button
          type="button"
          class="button primary"
          onClick={async () => field.current && setCopied(await copy(field.current))}
        >
          {t("copy-link")}
        </button>
        <p class="about" role="status">
          {copied !== null && t(copied ? "private-link.copied" : "copy-by-hand")}
        </p>
      </div>
      {hello.value?.reach !== "this_computer" && (
        <>
          <p>{t("private-link.scan")}</p>
          <img class="qr" src={link.qr} alt={t("private-link.qr")} width={200} height={200} />
        </>
      )}
    </>
  );
}

export function Leaving({ name }: { name: string }): JSX.Element {
  const [link, setLink] = useState<Link | null>(null);
  async function make(): Promise<void> {
    const made = await post("/api/web/me/private-link");
    await greet();
    setLink(made);
  }
  const isLive = link && link.until === hello.value?.link_until;
  return (
    <section class="box">
      <h2>{t("private-link")}</h2>
      {!link && <p>{t("private-link.about", { name })}</p>}
      <p class="hint">
        <b>{t("private-link.password")}</b> {t("private-link.once")}
      </p>
      {isLive ? (
        <Shown link={link} />
      ) : (
        <ActionForm
          button={t(link ? "private-link.again" : "private-link.make")}
          primary
          run={make}
        >
          {link && <p role="status">{t("private-link.over")}</p>}
        </ActionForm>
      )}
    </section>
  );
}
