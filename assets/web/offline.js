// The service worker. index.html comes from the network whenever it can, and names the folder that holds the
// rest. That folder's name changes with its contents, so a copy of it is never out of date.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// The build fills these in.
const folder = '@folder@';
const files = '@files@'.split(';');

const { scope } = worker.registration;
const ownCache = `${scope} ${folder}`;
const patience = 2000;

worker.addEventListener('install', event => {
  worker.skipWaiting();
  const requests = files.map(file => new Request(file, { cache: file.startsWith(folder) ? 'default' : 'no-cache' }));
  event.waitUntil(caches.open(ownCache).then(cache => cache.addAll(requests)));
});

// The version before this one stays, for a tab that still runs it.
worker.addEventListener('activate', event => event.waitUntil((async () => {
  const older = (await caches.keys()).filter(name => name.startsWith(`${scope} `) && name !== ownCache);
  await Promise.all(older.slice(0, -1).map(name => caches.delete(name)));
  await worker.clients.claim();
})()));

/**
 * @param {Request} request
 * @param {string} file
 */
async function freshIfPossible(request, file) {
  const fresh = fetch(request, { cache: 'no-cache' });
  const kept = await caches.match(file, { cacheName: ownCache, ignoreVary: true });
  if (!kept) return fresh;
  const late = new Promise(resolve => setTimeout(resolve, patience));
  const response = await Promise.race([fresh.catch(() => {}), late]);
  // The kept copy is made anew: a host may have redirected it, and a navigation refuses such a response.
  return response && response.status < 400 ? response : new Response(kept.body, kept);
}

worker.addEventListener('fetch', event => {
  const { request } = event;
  const file = request.url.slice(scope.length).replace(/[?#].*/, '') || 'index.html';
  if (!request.url.startsWith(scope) || request.method !== 'GET') return;
  if (/^[0-9a-f]{12}\//.test(file)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then(kept => kept ?? fetch(request)));
  } else if (files.includes(file)) {
    event.respondWith(freshIfPossible(request, file));
  }
});
