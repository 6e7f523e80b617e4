import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../platform/language";
import { IconButton } from "./IconButton";

interface Props {
  children: ComponentChildren;
  /** Buttons, by their words. */
  actions?: Record<string, () => void>;
  onDismiss?(): void;
}

export function Notice({ children, actions = {}, onDismiss }: Props): JSX.Element {
  return (
    <div class="notice">
      <p>{children}</p>
      {Object.keys(actions).length > 0 && (
        <div class="notice-actions">
          {Object.entries(actions).map(([words, act]) => (
            <button key={words} type="button" class="button" onClick={act}>
              {words}
            </button>
          ))}
        </div>
      )}
      {onDismiss && <IconButton icon={X} label={t("close")} onClick={onDismiss} />}
    </div>
  );
}
