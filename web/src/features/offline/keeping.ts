/** Making, renewing and removing this browser's copy of the club. public/service-worker.js serves it. */

import { GAMES } from "../../games/games";
import { get, Refusal } from "../../platform/api/http";
import { RELEASE } from "../../platform/api/release";
import { keptRelease, noteKept, registerWorker } from "../../platform/offline-copy";
import { python } from "./python";

const COPY = `copy-${RELEASE}`;
const PAGE = "/";
const AT_ONCE = 4;

type Counter = (bytes: number) => void;

async function download(url: string, count: Counter): Promise<Response> {
  const reply = await fetch(url, { cache: url.startsWith("/assets/") ? "default" : "no-store" });
  if (!reply.ok) throw new Refusal("offline");
  const reader = reply.clone().body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read())
    count(part.value.length);
  return reply;
}

/** A file that an earlier release or a broken attempt has brought is not fetched again. */
async function keepFile(copy: Cache, url: string, size: number, count: Counter): Promise<void> {
  const known = url.startsWith("/assets/") && (await caches.match(url, { ignoreVary: true }));
  if (known) count(size);
  await copy.put(url, known || (await download(url, count)));
}

async function keepFiles(copy: Cache, onProgress: (share: number) => void): Promise<void> {
  const files = await get("/api/web/offline");
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const count = (bytes: number) => {
    done += bytes;
    onProgress(done / total);
  };
  async function keepTheRest(): Promise<void> {
    for (let file = files.pop(); file; file = files.pop())
      await keepFile(copy, file.url, file.size, count);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, keepTheRest));
}

async function serveTheCopy(): Promise<void> {
  const registration = await registerWorker(true);
  const coming = registration?.installing ?? registration?.waiting;
  while (coming && coming.state !== "activated") {
    if (coming.state === "redundant") throw new Refusal("offline");
    await new Promise((changed) => coming.addEventListener("statechange", changed, { once: true }));
  }
}

async function dropCopies(but?: string): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith("copy-") && name !== but);
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** The page comes last, so that a copy that has one is whole. Until then an older copy serves. */
async function makeCopy(onProgress: (share: number) => void): Promise<void> {
  const copy = await caches.open(COPY);
  await keepFiles(copy, onProgress);
  await serveTheCopy();
  await python("next_puzzle", { game: GAMES[0].id, theme: null, answered: [] }); // Can it run here?
  const page = await download(PAGE, () => {});
  if (!(await page.clone().text()).includes(RELEASE)) throw new Refusal("stale_client");
  await copy.put(PAGE, page);
  await dropCopies(COPY);
  noteKept(RELEASE);
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return new Refusal("no_room_here");
  return new Refusal(name === "SecurityError" ? "cannot_keep_here" : "offline");
}

export async function keep(onProgress: (share: number) => void): Promise<void> {
  await makeCopy(onProgress).catch(async (error) => {
    const refusal = asRefusal(error);
    if (refusal.code === "cannot_run_here" || refusal.code === "no_room_here") await remove();
    throw refusal;
  });
  navigator.storage?.persist?.().catch(() => {});
}

/** After the club's upgrade, or if the browser has cleared the files away. */
export async function renew(): Promise<void> {
  if (!(await caches.match(PAGE, { ignoreVary: true }))) noteKept(null);
  else if (keptRelease.peek() !== RELEASE) await makeCopy(() => {});
}

export async function remove(): Promise<void> {
  noteKept(null);
  await dropCopies();
  await registerWorker()?.catch(() => {});
}
