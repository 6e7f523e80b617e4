/** A member's settings are kept with the account, and follow them from device to device. */

import { effect, untracked } from "@preact/signals";
import { post } from "../api/http";
import { greet, hello, me } from "../api/me";
import type { Schemas } from "../api/types";
import { keep, markUnsent, unsentSettings } from "./settings";

/** Dragging the volume is one change, not fifty. */
const GATHER_FOR = 400;
/** For this long after a change, the server's answers may still be from before it. */
const IN_FLIGHT = 15_000;

let lastSent = { by: "", at: 0 };

async function send(by: string, changes: Record<string, unknown>): Promise<void> {
  await post("/api/web/me/settings", { body: { changes } as Schemas["SettingsChange"] });
  lastSent = { by, at: Date.now() };
  const unsent = Object.entries(unsentSettings.peek());
  markUnsent(Object.fromEntries(unsent.filter(([name, value]) => changes[name] !== value)));
}

function takeAccountsSettings(): void {
  const { me, settings } = hello.value ?? {};
  const mayBeStale = lastSent.by === me?.id && Date.now() - lastSent.at < IN_FLIGHT;
  if (settings && !mayBeStale) untracked(() => keep({ ...settings, ...unsentSettings.value }));
}

/** What fails stays unsent, and goes with the next change or greeting. */
function sendChanges(): (() => void) | undefined {
  const [member, changes] = [me.value, unsentSettings.value];
  if (!member?.member || Object.keys(changes).length === 0) return undefined;
  const timer = setTimeout(() => send(member.id, changes).catch(() => {}), GATHER_FOR);
  return () => clearTimeout(timer);
}

export function followAccount(): void {
  effect(takeAccountsSettings);
  effect(sendChanges);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && me.peek()?.member) greet().catch(() => {});
  });
}
