/** Calling back a player who is looking elsewhere: the tab's title, a notification, a buzz. */

import { effect, signal } from "@preact/signals";
import { settings } from "./settings/settings";

export const pageTitle = signal("Kozyr");
const news = signal<string | null>(null);
const BUZZ = [180, 90, 180];
const TAG = "kozyr";

export const canNotify = (): boolean => "Notification" in window && window.isSecureContext;

export function buzz(): void {
  if (settings.peek().vibrate) navigator.vibrate?.(BUZZ);
}

const worker = async () => navigator.serviceWorker?.getRegistration();

/**
 * Phones show notifications only through a service worker, and buzz only with one when hidden.
 * The worker is sent a message, from which it learns which tab a click should bring forward.
 */
async function notify(text: string): Promise<void> {
  const { notify: isWanted, vibrate } = settings.peek();
  if (!isWanted || !canNotify() || Notification.permission !== "granted") return;
  const options = {
    body: pageTitle.peek(),
    tag: TAG,
    icon: "/icon-192.png",
    vibrate: vibrate ? BUZZ : [],
  };
  (await worker())?.active?.postMessage({ title: text, options, address: location.href });
}

export function alertPlayer(text: string): void {
  if (!document.hidden) return;
  news.value = text;
  buzz();
  notify(text);
}

export async function stopAlert(): Promise<void> {
  if (news.peek() === null) return;
  news.value = null;
  for (const shown of (await (await worker())?.getNotifications?.({ tag: TAG })) ?? [])
    shown.close();
}

export function followTitle(): void {
  document.addEventListener("visibilitychange", () => document.hidden || stopAlert());
  effect(() => {
    document.title = news.value ? `● ${news.value} · ${pageTitle.value}` : pageTitle.value;
  });
}
