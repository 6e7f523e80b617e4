/** Playing by keyboard: keys that read the table out, and a focus that follows the turn. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { settings } from "../../platform/settings/settings";
import type { Reading } from "../commentary";
import type { TableController } from "../controller";

/** By the key's place and not its letter, so that they work in any alphabet. */
const READINGS: Record<string, Reading> = { KeyH: "hand", KeyT: "trick", KeyS: "score" };
const NEXT_TO_PRESS = [
  ".result [data-action]",
  "[data-action=read-on], [data-action=next]",
  "[data-card][aria-disabled=false]:focus",
  "[data-card][aria-pressed=true]",
  "[data-card][aria-disabled=false]",
  ".calls [data-action]",
];

function focusNextToPress(): void {
  const focused = document.activeElement;
  if (focused !== document.body && !focused?.matches("[data-card], main")) return;
  const buttons = NEXT_TO_PRESS.map((selector) => document.querySelector<HTMLElement>(selector));
  buttons.find(Boolean)?.focus({ preventScroll: true });
}

/** `cues` are whatever else brings a new button to the table when it changes. */
export function useTableKeys(controller: TableController, ...cues: unknown[]): void {
  const { question, selected, objection } = controller;
  const asking = JSON.stringify([question.value, selected.value, objection.value?.code, cues]);
  const usesKeys = useRef(false);
  useEffect(() => {
    const onPointer = () => {
      usesKeys.current = false;
    };
    const onKey = (event: KeyboardEvent) => {
      const reading = READINGS[event.code];
      const isTyping = event.target instanceof Element && event.target.matches("input, select");
      usesKeys.current = true;
      if (event.key === "Escape") controller.select(null, null);
      if (
        reading &&
        settings.peek().readingKeys &&
        !isTyping &&
        !event.ctrlKey &&
        !event.metaKey &&
        !event.altKey
      )
        controller.commentary.read(reading);
    };
    document.addEventListener("keydown", onKey);
    document.addEventListener("pointerdown", onPointer);
    return () => {
      document.removeEventListener("keydown", onKey);
      document.removeEventListener("pointerdown", onPointer);
    };
  }, [controller]);

  useLayoutEffect(() => {
    // The buttons follow signals of their own, and may be drawn just after this.
    if (usesKeys.current) queueMicrotask(focusNextToPress);
  }, [asking]);
}
