/**
 * The player's settings. This is a stored format: every later release must read these names and
 * values. Add to them; never rename or remove one.
 */

import { computed, signal } from "@preact/signals";
import { recallFields, remember } from "../storage";

/** Each one's first value is its default. */
export const CHOICES = {
  language: ["auto", "en", "ru", "lt"],
  theme: ["system", "light", "dark"],
  view: ["2d", "3d"],
  camera: ["seat", "above", "low"],
  place: ["courtyard", "kitchen", "cardRoom"],
  faces: ["classic", "large", "atlas"],
  indices: ["auto", "latin", "cyrillic"],
  palette: ["two", "four", "safe"],
  back: ["red", "blue", "green", "black"],
  cloth: ["green", "blue", "wine", "grey"],
  cardSize: ["normal", "small", "large"],
  order: ["rank", "reversed", "manual"],
  playBy: ["auto", "tap", "confirm", "drag"],
  speed: ["normal", "slow", "fast", "off"],
  trickPause: ["normal", "short", "long"],
  panelSide: ["right", "left"],
} as const;

export const SWITCHES = {
  trumpMarks: true,
  autoPlay: false,
  readingKeys: true,
  showSheet: true,
  showChat: true,
  showLastTrick: true,
  showAvatars: true,
  showClocks: true,
  showLadder: true,
  showLegal: true,
  mute: false,
  soundDeal: true,
  soundCard: true,
  soundTrick: true,
  soundTurn: true,
  soundLowTime: true,
  soundInvitation: true,
  soundChat: true,
  soundCoup: true,
  soundEnd: true,
  soundPlace: false,
  notify: false,
  vibrate: true,
};

export type ChoiceName = keyof typeof CHOICES;
export type SwitchName = keyof typeof SWITCHES;
export type Settings = { [Name in ChoiceName]: (typeof CHOICES)[Name][number] } & Record<
  SwitchName,
  boolean
> & { volume: number };

/** A value that cannot be used gives way to its default, and spoils no other. */
export function readSettings(kept: Record<string, unknown>): Settings {
  const choices = Object.entries(CHOICES).map(([name, values]) => [
    name,
    values.find((value) => value === kept[name]) ?? values[0],
  ]);
  const switches = Object.entries(SWITCHES).map(([name, usual]) => [
    name,
    typeof kept[name] === "boolean" ? kept[name] : usual,
  ]);
  const volume = typeof kept.volume === "number" ? Math.min(100, Math.max(0, kept.volume)) : 70;
  return { ...Object.fromEntries([...choices, ...switches]), volume };
}

/** Only what the player has changed, with any names that this release does not know. */
export const keptSettings = signal(recallFields("settings"));

export const settings = computed(() => readSettings(keptSettings.value));

/** Changes that no account has been told of yet. */
export const unsentSettings = signal(recallFields("unsent-settings"));

export function keep(changes: Record<string, unknown>): void {
  keptSettings.value = { ...keptSettings.peek(), ...changes };
  remember("settings", keptSettings.peek());
}

export function markUnsent(unsent: Record<string, unknown>): void {
  unsentSettings.value = unsent;
  remember("unsent-settings", unsent);
}

export function change(changes: Partial<Settings>): void {
  keep(changes);
  markUnsent({ ...unsentSettings.peek(), ...changes });
}

/** Keeps this tab in step with the others. */
export function followOtherTabs(): void {
  window.addEventListener("storage", ({ key }) => {
    if (key === "kozyr.settings") keptSettings.value = recallFields("settings");
  });
}
