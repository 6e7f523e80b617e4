/** Settings whose default follows the device. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { settings } from "./settings";

export function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const prefersDark = media("(prefers-color-scheme: dark)");
const prefersStill = media("(prefers-reduced-motion: reduce)");
const isTouch = media("(pointer: coarse)");

export const theme = computed(() => {
  const chosen = settings.value.theme;
  return chosen === "system" ? (prefersDark.value ? "dark" : "light") : chosen;
});

export const playBy = computed(() => {
  const chosen = settings.value.playBy;
  return chosen === "auto" ? (isTouch.value ? "confirm" : "tap") : chosen;
});

const MOTION = { slow: 1.5, normal: 1, fast: 0.55, off: 0 };

/** What every animation's length is multiplied by. At 0 nothing moves. */
export const motion = computed(() => (prefersStill.value ? 0 : MOTION[settings.value.speed]));

export const TRAVEL_MS = 340;

export const CLOTHS = { green: "#1f6b47", blue: "#20557f", wine: "#772436", grey: "#48525a" };
