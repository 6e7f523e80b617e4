import { Check, Copy, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { hello } from "../../platform/api/me";
import { t } from "../../platform/language";
import { Choice } from "../../ui/fields";

/** Over plain HTTP there is no clipboard interface, but the old command still copies a selection. */
export async function copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  field.setSelectionRange(0, field.value.length);
  if (!navigator.clipboard) return document.execCommand("copy");
  return navigator.clipboard.writeText(field.value).then(
    () => true,
    () => document.execCommand("copy"),
  );
}

function OnlyThisComputer(): JSX.Element {
  return (
    <div class="hint stack">
      <p>
        <b>{t("reach-this-computer")}</b>
      </p>
      <p>
        {t("reach-this-computer.near")} <code>./run --lan</code>
      </p>
      <a class="button" href="/online">
        {t("reach-this-computer.far")}
      </a>
    </div>
  );
}

interface Link {
  path: string;
  /** Goes with the link into a messenger. */
  text: string;
  qr?: string;
}

export function LinkToShare({ path, text, qr }: Link): JSX.Element | null {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  if (!hello.value) return null;
  const { club_url, reach } = hello.value;
  const [url, travels] = [club_url + path, reach !== "this_computer"];
  const share = () => navigator.share({ url, text }).catch(() => {});
  return (
    <div class="invitation">
      <div class="stack grow">
        {travels ? (
          <p class="about">{t(reach === "anywhere" ? "reach-anywhere" : "reach-local-network")}</p>
        ) : (
          <OnlyThisComputer />
        )}
        <input
          class="input"
          name="invitation"
          readOnly
          value={url}
          ref={field}
          aria-label={t("invitation-link")}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <div class="row">
          <button
            type="button"
            class={travels ? "button primary" : "button"}
            onClick={async () => field.current && setCopied(await copy(field.current))}
          >
            {copied ? <Check aria-hidden="true" /> : <Copy aria-hidden="true" />} {t("copy-link")}
          </button>
          {travels && "share" in navigator && (
            <button type="button" class="button" onClick={share}>
              <Share2 aria-hidden="true" /> {t("share-link")}
            </button>
          )}
        </div>
        <p class="about" role="status">
          {copied !== null && t(copied ? "copied" : "copy-by-hand")}
        </p>
      </div>
      {travels && qr && <img class="qr" src={qr} alt={t("qr-code")} width={150} height={150} />}
    </div>
  );
}

interface Props {
  table: string;
  game: string;
  /** Set while the player is keeping their partner's seat. */
  partnerKey: string | null;
}

export function Invitation({ table, game, partnerKey }: Props): JSX.Element {
  const [guest, setGuest] = useState<"partner" | "anybody">("partner");
  const query = partnerKey && guest === "partner" ? `?p=${partnerKey}` : "";
  return (
    <section class="box">
      <h2>{t("invite")}</h2>
      {partnerKey && (
        <Choice
          name="link-for"
          label={t("link-for")}
          value={guest}
          values={["partner", "anybody"] as const}
          show={(whom) => t(`link-for.${whom}`)}
          onChange={setGuest}
        />
      )}
      <LinkToShare
        key={query}
        path={`/t/${table}${query}`}
        text={t("invitation-text", { game: t(`${game}-name`) })}
        qr={`/api/web/tables/${table}/qr.svg${query}`}
      />
    </section>
  );
}
