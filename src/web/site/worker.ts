// A site's service worker, which lets it start with no network. It keeps only the program, so a new
// release touches nothing that a user has stored.

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;

const cacheName = `card-match ${scope}`; // Several sites may share a host.
const start = "index.html";
const files = [start, "card-match.webmanifest", "card-match-192.png", "card-match-512.png"];

async function keep(name: string): Promise<void> {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  // A copy, since a browser opens no response that was redirected, as some hosts do index.html.
  await (await caches.open(cacheName)).put(name, new Response(response.body, response));
}

worker.addEventListener("install", (event) =>
  event.waitUntil(Promise.all(files.map(keep)).then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// Each visit renews what the next one starts with, in whatever order a release was uploaded.
worker.addEventListener("fetch", (event) => {
  const { url } = event.request;
  const name = url.slice(scope.length).replace(/[?#].*/, "") || start;
  if (!url.startsWith(scope) || !files.includes(name)) return;
  const kept = caches.match(name, { cacheName });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  event.waitUntil(keep(name).catch(() => undefined));
});
