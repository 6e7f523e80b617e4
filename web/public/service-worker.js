// Keeps only the offline notice. The client itself is never stored here, so it cannot go stale.
const NOTICE = "/offline.html";
const RECOVERY = "/recovery.js";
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

async function fromClub(request, otherwise) {
  const reply = await fetch(request).catch(() => null);
  return reply && !PROXY_ERRORS.includes(reply.status) ? reply : otherwise();
}

async function notice() {
  const kept = await caches.match(NOTICE);
  return new Response(await kept.text(), { status: 503, headers: NOTICE_HEADERS });
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(fromClub(request, notice));
  else if (new URL(request.url).pathname === RECOVERY)
    event.respondWith(fromClub(request, () => caches.match(RECOVERY)));
});

// One that replaces another is silent without `renotify`, which only Chromium knows.
async function notify(tab, { title, options, address }) {
  for (const shown of await self.registration.getNotifications({ tag: options.tag })) shown.close();
  const data = { tab: tab.id, address };
  await self.registration.showNotification(title, { ...options, renotify: true, data });
}

self.addEventListener("message", (event) => event.waitUntil(notify(event.source, event.data)));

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
