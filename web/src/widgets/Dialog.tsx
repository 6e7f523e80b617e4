/** A modal dialog. Safari 15 has no dialog element, so this keeps the focus in by itself. */

import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language/language";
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

export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const [box, heading] = [useRef<HTMLDivElement>(null), useId()];
  useLayoutEffect(() => {
    const opener = document.activeElement;
    box.current?.focus();
    return () => opener instanceof HTMLElement && opener.focus();
  }, []);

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
