import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../platform/language";

const isRecovering = signal(false);

window.addEventListener("kozyr:recovering", () => {
  isRecovering.value = true;
});

/** Says why something has not come, while public/recovery.js waits for the club. */
export function Recovering(): JSX.Element | null {
  if (!isRecovering.value) return null;
  return (
    <p class="connection-lost" role="alert">
      {t("reconnecting")}
    </p>
  );
}
