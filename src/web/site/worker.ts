// A site's service worker, which lets it start with no network. It keeps only the program, so a new
// release touches nothing that a user has stored.

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;

// Several sites may share a host. The writer fills in the marker.
const family = `card-match ${scope} `;
const release = `${family}{{release}}`;
const start = "index.html";
const files = [start, "card-match.webmanifest", "card-match-192.png", "card-match-512.png"];

async function install(): Promise<void> {
  const cache = await caches.open(release);
  for (const name of files) {
    const response = await fetch(name, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    // A copy, since a browser opens no response that was redirected, as some hosts do index.html.
    await cache.put(name, new Response(response.body, response));
  }
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(family) && name !== release) await caches.delete(name);
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { url } = event.request;
  const name = url.slice(scope.length).replace(/[?#].*/, "") || start;
  if (!url.startsWith(scope) || !files.includes(name)) return;
  const kept = caches.match(name, { cacheName: release });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
