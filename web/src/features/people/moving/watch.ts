import { computed, effect, signal } from "@preact/signals";
import { greet, hello } from "../../../platform/api/me";

const ASK_EVERY = 3_000;

/** From an undo until the player has read that it worked. */
export const isUndone = signal(false);

/** A link is used within minutes of being made here, so this browser asks only while it has one. */
export function watchPrivateLink(): void {
  const hasLink = computed(() => Boolean(hello.value?.link_until));
  effect(() => {
    if (!hasLink.value) return undefined;
    const timer = setInterval(() => document.hidden || greet().catch(() => {}), ASK_EVERY);
    return () => clearInterval(timer);
  });
}
