// Keeps the offline notice. Once a player has asked for play offline, it is registered with
// "?offline" and serves their copy of the client too, but a page only if the club does not answer.
const HAS_COPY = self.location.search === "?offline";
const NOTICE = "/offline.html";
const RECOVERY = "/recovery.js";
// With one bar of signal a request may hang for minutes. A page that is served from the copy is
// told by the club's first answer if there is a newer one.
const PATIENCE = 5000;
// What a proxy answers in the place of a club that has stopped.
const PROXY_ERRORS = [502, 503, 504];
// The club lets no file but its own page run a script, and the notice needs one.
const NOTICE_HEADERS = {
  "Content-Type": "text/html; charset=utf-8",
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; connect-src 'self'",
};

self.addEventListener("install", (event) => {
  event.waitUntil(caches.open("notice").then((cache) => cache.addAll([NOTICE, RECOVERY])));
  self.skipWaiting();
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

const pause = (time) => new Promise((resume) => setTimeout(resume, time));

async function fromClub(request, otherwise) {
  const asking = fetch(request).catch(() => null);
  const reply = await (HAS_COPY ? Promise.race([asking, pause(PATIENCE)]) : asking);
  if (reply && !PROXY_ERRORS.includes(reply.status)) return reply;
  return (await otherwise()) ?? (await asking) ?? Response.error();
}

async function notice() {
  const kept = await caches.match(NOTICE);
  return new Response(await kept.text(), { status: 503, headers: NOTICE_HEADERS });
}

const kept = (path) => caches.match(path, { ignoreVary: true });
const keptPage = async () => (HAS_COPY && (await kept("/"))) || notice();

function answer(request) {
  const { pathname } = new URL(request.url);
  const isCall = pathname.startsWith("/api/");
  if (request.mode === "navigate" && !isCall) return fromClub(request, keptPage);
  if (isCall || request.method !== "GET" || !(HAS_COPY || pathname === RECOVERY)) return null;
  // These are named by their content, so a kept one is never stale.
  if (pathname.startsWith("/assets/")) return kept(pathname).then((file) => file ?? fetch(request));
  return request.cache === "no-store" ? null : fromClub(request, () => kept(pathname));
}

self.addEventListener("fetch", (event) => {
  const reply = answer(event.request);
  if (reply) event.respondWith(reply);
});

// One that replaces another is silent without `renotify`, which only Chromium knows.
async function notify(tab, { title, options, address }) {
  for (const shown of await self.registration.getNotifications({ tag: options.tag })) shown.close();
  const data = { tab: tab?.id, address };
  await self.registration.showNotification(title, { ...options, renotify: true, data });
}

self.addEventListener("message", (event) => event.waitUntil(notify(event.source, event.data)));

self.addEventListener("push", (event) => {
  const { title, body, tag, address } = event.data.json();
  const options = { body, tag, icon: "/icon-192.png" };
  event.waitUntil(notify(null, { title, options, address: self.location.origin + address }));
});

// A tab's `url` is the one that it was loaded with, so it finds only a tab that has since reloaded.
async function bringForward({ tab, address }) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const found = tabs.find(({ id }) => id === tab) ?? tabs.find(({ url }) => url === address);
  return found ? found.focus() : self.clients.openWindow(address);
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringForward(event.notification.data));
});
