/** This browser's subscription to Web Push. It lasts as long as its sign-in. */

import { signal } from "@preact/signals";
import { get, post, Refusal } from "../../platform/api/http";
import type { Schemas } from "../../platform/api/types";
import { canNotify } from "../../platform/attention";
import { language } from "../../platform/language";
import { recall, remember } from "../../platform/storage";
import { ownZone } from "../../platform/time-zone";

export type Wishes = Omit<Schemas["PushWishes"], "language" | "time_zone">;

export const USUAL: Wishes = { turns: true, notices: true, quiet_from: 22, quiet_until: 8 };

/** Null if this browser has no subscription. */
export const wishes = signal(recall("push") as Wishes | null);

export const canPush = (): boolean => canNotify() && "PushManager" in window;

function note(now: Wishes | null): void {
  remember("push", now);
  wishes.value = now;
}

const manager = async (): Promise<PushManager> => (await navigator.serviceWorker.ready).pushManager;

function base64Url(bytes?: ArrayBuffer | null): string {
  const plain = btoa(String.fromCharCode(...new Uint8Array(bytes ?? new ArrayBuffer(0))));
  return plain.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** One that was made for another club at this address would stand in the way. */
async function subscriptionFor(key: string): Promise<PushSubscription> {
  const old = await (await manager()).getSubscription();
  if (old && base64Url(old.options.applicationServerKey) !== key) await old.unsubscribe();
  return (await manager()).subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

async function detailsOf(key: string, wanted: Wishes): Promise<Schemas["NewSubscription"]> {
  const subscription = await subscriptionFor(key).catch(() => {
    throw new Refusal("no_push_service");
  });
  return {
    endpoint: subscription.endpoint,
    p256dh: base64Url(subscription.getKey("p256dh")),
    auth: base64Url(subscription.getKey("auth")),
    wishes: { ...wanted, language: language.peek(), time_zone: ownZone() },
  };
}

async function send(body: Schemas["NewSubscription"]): Promise<void> {
  await post("/api/web/me/push", { body });
  note(body.wishes);
}

/** Straight from a press: Safari asks for permission at no other time. */
export async function subscribe(wanted: Wishes): Promise<void> {
  if (!canPush()) throw new Refusal("cannot_push");
  if ((await Notification.requestPermission()) !== "granted") throw new Refusal("push_blocked");
  await send(await detailsOf((await get("/api/web/me/push")).key, wanted));
}

export async function unsubscribe(): Promise<void> {
  await post("/api/web/me/push/stop");
  note(null);
  await (await (await manager()).getSubscription())?.unsubscribe();
}

/** The language, the time zone and the browser's own address may all have changed. */
export async function renew(): Promise<void> {
  const { key, endpoint, wishes: known } = await get("/api/web/me/push");
  if (!known || !canPush() || Notification.permission !== "granted") return note(null);
  const now = await detailsOf(key, known);
  if (now.endpoint !== endpoint || JSON.stringify(now.wishes) !== JSON.stringify(known))
    await send(now);
}
