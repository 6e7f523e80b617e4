/** Opening a match from a file. */

import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { post, Refusal } from "../../platform/api/http";
import { introduce, myId } from "../../platform/api/me";
import type { Reason } from "../../platform/api/types";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { reasonWords } from "../../table/words";
import { WithCards } from "../../ui/cards/card-words";
import { Trouble, useMutation } from "../../ui/mutation";
import { Page } from "../frame/Page";

/** The server's limit. Refusing here saves sending a file that was chosen by mistake. */
const LARGEST = 2 * 1024 * 1024;

interface Fault {
  fault: string;
  args: Record<string, number>;
  deal: number | null;
  action: number | null;
  /** The rule that an action breaks. */
  reason: Reason | null;
}

function Broken({ fault, args, deal, action, reason }: Fault): JSX.Element {
  const where = action ? "action" : deal ? "deal" : "file";
  return (
    <p class="trouble" role="alert">
      {t("broken-record", { where, deal: deal ?? 0, action: action ?? 0 })}{" "}
      {reason ? <WithCards text={reasonWords(reason)} /> : t(`record-fault-${fault}`, args)}
    </p>
  );
}

export function OpenRecord(): JSX.Element {
  const mutation = useMutation();
  const chooser = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<Fault | null>(null);
  async function open(file: File): Promise<void> {
    setFault(null);
    if (file.size > LARGEST) throw new Refusal("record_too_large");
    await introduce();
    try {
      go(`/r/${(await post("/api/web/records", { body: file })).id}?review`);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "bad_record") throw error;
      setFault(error.told as Fault);
    }
  }
  const chosen = ({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>) => {
    const file = currentTarget.files?.[0];
    // Emptied, so that the same file can be chosen again once it is mended.
    if (file) mutation.run(() => open(file).finally(() => chooser.current?.form?.reset()));
  };
  return (
    <Page title={t("open-record")} lead={t("record-file")}>
      <form class="box">
        <input type="file" hidden ref={chooser} onChange={chosen} />
        <button
          type="button"
          class="button primary large"
          aria-busy={mutation.busy}
          onClick={() => chooser.current?.click()}
        >
          <FolderOpen aria-hidden="true" /> {t("record-file.choose")}
        </button>
        <Trouble mutation={mutation} />
        {fault && <Broken {...fault} />}
        <p class="about">{t("record-file.about")}</p>
      </form>
      {myId.value && (
        <a class="button" href="/matches">
          {t("record-file.mine")}
        </a>
      )}
    </Page>
  );
}
