/** The button that prepares play without a connection, and afterwards leads to it. */

import { Check, Download } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { keptRelease } from "../../platform/offline-copy";
import { Trouble, useMutation } from "../../ui/mutation";
import { useQuery } from "../../ui/query";

/** As the code of a refusal. Anything else that is missing shows when the rules are first run. */
function obstacle(): string | null {
  if (!window.isSecureContext) return "needs_https";
  if (!navigator.serviceWorker || !window.caches) return "cannot_keep_here";
  return window.WebAssembly ? null : "cannot_run_here";
}

function Prepare(): JSX.Element {
  const [mutation, why] = [useMutation(), obstacle()];
  const [share, setShare] = useState(0);
  const { reply: megabytes } = useQuery("/api/web/offline/megabytes", { isOff: Boolean(why) });
  const prepare = () => mutation.run(async () => (await import("./keeping")).keep(setShare));
  return (
    <>
      <button
        type="button"
        class="button"
        data-offline={why ? "impossible" : mutation.busy ? "preparing" : ""}
        disabled={Boolean(why)}
        aria-busy={mutation.busy}
        onClick={prepare}
      >
        <Download aria-hidden="true" />{" "}
        {megabytes ? t("keep-offline.sized", { megabytes }) : t("keep-offline")}
      </button>
      {mutation.busy ? (
        <label class="keeping">
          {t(share < 1 ? "keep-offline.downloading" : "keep-offline.checking")}
          <progress value={share} />
        </label>
      ) : (
        <p class="about">{t(why ? `refused-${why}` : "keep-offline.about")}</p>
      )}
      {!mutation.busy && <Trouble mutation={mutation} />}
    </>
  );
}

export function OfflineOffer(): JSX.Element {
  return (
    <section class="offline-offer" aria-live="polite">
      {keptRelease.value ? (
        <button type="button" class="button" data-offline="ready" onClick={() => go("/offline")}>
          <Check aria-hidden="true" /> {t("keep-offline.ready")}
        </button>
      ) : (
        <Prepare />
      )}
    </section>
  );
}
