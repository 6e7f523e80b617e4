/** A line for a messenger. It has how each deal went beside the expert's, and no card or score. */

import { Check, Copy, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { clubName, hello } from "../../platform/api/me";
import { t } from "../../platform/language";
import { copy } from "../match/Invitation";
import { type Day, dateWords, MOST_A_DEAL } from "./words";

const SQUARES = ["⬜", "🟨", "🟩"];

function textOf(game: string, { own, date, deals, streak }: Day): string {
  const { club_url, reach } = hello.value ?? {};
  return [
    `${clubName.value} · ${t(`${game}-name`)} · ${dateWords(date)}\n`,
    own?.deals.map(({ points }) => SQUARES[points]).join(""),
    `${own?.points}/${MOST_A_DEAL * deals}`,
    streak.now > 1 && `🔥${streak.now}`,
    reach !== "this_computer" && `\n${club_url}/daily/${game}`,
  ]
    .filter(Boolean)
    .join(" ")
    .replace(/ ?\n ?/g, "\n");
}

export function ShareDay({ game, day }: { game: string; day: Day }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const text = textOf(game, day);
  return (
    <div class="share-day">
      <textarea
        rows={3}
        class="input"
        name="share"
        readOnly
        value={text}
        ref={field}
        aria-label={t("share-link")}
      />
      <div class="row stretched">
        <button
          type="button"
          class="button"
          onClick={async () => field.current && setCopied(await copy(field.current))}
        >
          {copied ? <Check aria-hidden="true" /> : <Copy aria-hidden="true" />} {t("day-page.copy")}
        </button>
        {"share" in navigator && (
          <button
            type="button"
            class="button"
            onClick={() => navigator.share({ text }).catch(() => {})}
          >
            <Share2 aria-hidden="true" /> {t("share-link")}
          </button>
        )}
      </div>
      <p class="about" role="status">
        {copied !== null && t(copied ? "day-page.copied" : "copy-by-hand")}
      </p>
    </div>
  );
}
