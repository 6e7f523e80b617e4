import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../platform/language";

/** A component whose code is fetched when it is first shown. See also public/recovery.js. */
export function later<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | "failed" | null>(null);
  async function fetchCode(): Promise<void> {
    loaded.value = await load().catch(() => "failed" as const);
  }
  return (props) => {
    useEffect(() => void fetchCode(), []);
    const Loaded = loaded.value;
    if (Loaded !== "failed") return Loaded && <Loaded {...props} />;
    return (
      <p class="trouble" role="alert">
        {t("comes-by-itself")}
      </p>
    );
  };
}
