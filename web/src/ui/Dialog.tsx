/** A modal dialog. Safari 15 has no dialog element, so this keeps the focus in by itself. */

import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../platform/language";
import { closeOnBack } from "../platform/navigation";
import { IconButton } from "./IconButton";
import { Scroller } from "./Scroller";
import "./dialog.css";

const FOCUSABLE =
  "a[href], button:not(:disabled), input:not(:disabled), select, textarea, summary, [tabindex='0']";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/**
 * A button that is removed or disabled drops the focus on the page, where the dialog would hear no
 * keys. Returns a function that gives the focus back to whatever opened the dialog.
 */
function holdFocus(box: HTMLElement): () => void {
  const opener = document.activeElement;
  const observer = new MutationObserver(() => {
    if (document.activeElement?.matches("body, :disabled")) box.focus({ preventScroll: true });
  });
  observer.observe(box, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  box.focus();
  return () => {
    observer.disconnect();
    if (opener instanceof HTMLElement) opener.focus();
  };
}

export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const [box, heading] = [useRef<HTMLDivElement>(null), useId()];
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => holdFocus(box.current as HTMLElement), []);
  useLayoutEffect(() => closeOnBack(() => close.current()), []);

  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === "Escape") onClose();
    if (event.key !== "Tab") return;
    const stops = [...(box.current?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? [])];
    if (event.shiftKey) stops.reverse();
    if (event.target !== stops[stops.length - 1] && event.target !== box.current) return;
    event.preventDefault();
    stops[0]?.focus();
  }

  return (
    <div class="veil" onPointerDown={(event) => event.target === event.currentTarget && onClose()}>
      <div
        class="dialog"
        role="dialog"
        aria-modal="true"
        aria-labelledby={heading}
        tabIndex={-1}
        ref={box}
        onKeyDown={onKeyDown}
      >
        <div class="dialog-head">
          <h2 id={heading}>{title}</h2>
          <IconButton icon={X} label={t("close")} onClick={onClose} />
        </div>
        <Scroller class="dialog-body" label={title}>
          {children}
        </Scroller>
      </div>
    </div>
  );
}
