/** Whether this browser keeps a copy of the club for play offline. features/offline/ makes it. */

import { signal } from "@preact/signals";
import { Refusal } from "./api/http";
import { recall, remember } from "./storage";

const NOTE = "offline-copy";

/** The release that is kept, if any is. */
export const keptRelease = signal(recall(NOTE) as string | null);

export function noteKept(release: string | null): void {
  remember(NOTE, release);
  keptRelease.value = release;
}

/** Only those who have a copy pay for a worker that sees every request. */
export const registerWorker = (
  hasCopy = Boolean(keptRelease.peek()),
): Promise<ServiceWorkerRegistration> | undefined =>
  navigator.serviceWorker?.register(`/service-worker.js${hasCopy ? "?offline" : ""}`);

export const callsForTheCopy = (error: unknown): boolean =>
  error instanceof Refusal && error.code === "offline" && Boolean(keptRelease.peek());
