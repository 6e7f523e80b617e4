/** A match that was opened from a file, which its owner can remove. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../platform/api/http";
import { t } from "../../platform/language";
import { Buttons } from "../../ui/ActionForm";
import { Dialog } from "../../ui/Dialog";
import { type MatchLine, MatchRow } from "./MatchRow";

export function FileRow({ match }: { match: MatchLine }): JSX.Element {
  const [stage, setStage] = useState<"kept" | "asking" | "removed">("kept");
  const keep = () => setStage("kept");
  async function remove(): Promise<void> {
    await post("/api/web/records/{upload}/remove", { path: { upload: match.id } });
    setStage("removed");
  }
  if (stage === "removed")
    return (
      <li>
        <p class="about" tabIndex={-1} ref={takeFocus}>
          {t("remove-file.done")}
        </p>
      </li>
    );
  return (
    <MatchRow match={match}>
      <button type="button" class="button" data-action="remove" onClick={() => setStage("asking")}>
        {t("remove-file")}
      </button>
      {stage === "asking" && (
        <Dialog title={t("remove-file.title")} onClose={keep}>
          <div class="stack">
            <p>{t("remove-file.about")}</p>
            <Buttons actions={{ [t("remove-file")]: remove, [t("remove-file.keep")]: keep }} />
          </div>
        </Dialog>
      )}
    </MatchRow>
  );
}

/** The button that had it has gone. */
const takeFocus = (line: HTMLElement | null): void => line?.focus();
