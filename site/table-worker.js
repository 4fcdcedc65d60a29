// Lets the table page be reloaded while the network or the server is down. The page is one file.
const PAGE = new URL('table.html', location.href).href;
const PATIENCE_MS = 4000;

const openCache = () => caches.open('blunt-trauma-table');

async function fetchAndKeep() {
  const response = await fetch(PAGE, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  await (await openCache()).put(PAGE, response.clone());
  return response;
}

const keptOrAskedFor = async (request) => (await (await openCache()).match(PAGE)) ?? fetch(request);

addEventListener('install', (event) => event.waitUntil(openCache().then((cache) => cache.add(PAGE))));

addEventListener('fetch', (event) => {
  if (event.request.mode !== 'navigate') return;
  const fetched = fetchAndKeep().catch(() => undefined);
  // A page that comes too late for this visit is still kept for the next.
  event.waitUntil(fetched);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  event.respondWith(Promise.race([fetched, patience]).then((page) => page ?? keptOrAskedFor(event.request)));
});
