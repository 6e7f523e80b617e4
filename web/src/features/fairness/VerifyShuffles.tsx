import { ShieldCheck } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/language";
import { Dialog } from "../../ui/Dialog";
import { lazyPart } from "../../ui/lazy";

const Verdict = lazyPart(async () => (await import("./Verdict")).Verdict);

export function VerifyShuffles({ table }: { table: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" data-verify onClick={() => setOpen(true)}>
        <ShieldCheck aria-hidden="true" /> {t("verify-shuffles")}
      </button>
      {isOpen && (
        <Dialog title={t("verify-shuffles.title")} onClose={() => setOpen(false)}>
          <Verdict table={table} />
        </Dialog>
      )}
    </>
  );
}
