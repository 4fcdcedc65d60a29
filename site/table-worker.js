// Lets the table page be reloaded while the network or the server is down. The page is one file.
const PAGE = new URL('table.html', location.href).href;
const PATIENCE_MS = 4000;

const openCache = () => caches.open('blunt-trauma-table');

async function fetchAndKeep() {
  const response = await fetch(PAGE, { cache: 'no-cache', signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  await (await openCache()).put(PAGE, response.clone());
  return response;
}

const keptOrAskedFor = async (request) => (await (await openCache()).match(PAGE)) ?? fetch(request);

addEventListener('install', (event) => event.waitUntil(openCache().then((cache) => cache.add(PAGE))));

addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate')
    event.respondWith(fetchAndKeep().catch(() => keptOrAskedFor(event.request)));
});
