import { ScanSearch } from "lucide-preact";
import type { JSX } from "preact";
import { Refusal } from "../../platform/api/http";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { Trouble, useMutation } from "../../ui/mutation";
import { keptMatch, upload } from "./kept-matches";

async function review(id: string): Promise<void> {
  const match = keptMatch(id);
  if (!match) throw new Refusal("no_offline_match");
  go(`/r/${await upload(match)}`, location.pathname.endsWith(id) ? "replace" : "push");
}

export function ReviewButton({ id }: { id: string }): JSX.Element {
  const { run, busy, refusal } = useMutation();
  return (
    <>
      <button
        type="button"
        class="button"
        data-action="review"
        aria-busy={busy}
        onClick={() => run(() => review(id))}
      >
        <ScanSearch aria-hidden="true" /> {t("unplugged.review")}
      </button>
      <Trouble mutation={{ refusal: refusal === "offline" ? "review_needs_club" : refusal }} />
    </>
  );
}
