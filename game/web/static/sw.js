// Keeps the site for offline use. The build fills in this version's files and their checksums.
const BUILD = "{{build}}";
const GAMES = {{games}};
const GAME = {{game_files}};
const SOLVER = {{solver_files}};
// What reads screenshots is stored only for a player who has given one.
const READER = {{reader_files}};
// The languages' and games' pages are stored together in one file, which holds each of their lines once.
const POOL = "{{pool}}";
const POOLED = {{pooled}};
// An owner's pages are there too, but only for want of a network: they have no game to offer an update.
const ARTICLES = {{articles}};

const FILES = { ...GAME, ...SOLVER, ...READER };
const SCOPE = registration.scope;
const CACHE = `paciencia:${new URL(SCOPE).pathname}`;

// These names change with their content, so versions share them and can never be mixed.
const isVersioned = (path) => /^(app|runtime)\//.test(path);
const keyOf = (path) => SCOPE + (isVersioned(path) ? path : `${path}?build=${BUILD}`);
const stored = (path) => caches.match(keyOf(path), { cacheName: CACHE, ignoreVary: true });
const allStored = async (paths) => (await Promise.all(paths.map(stored))).every(Boolean);

async function download(path) {
  if (await stored(path)) return;
  // Some hosts add to HTML, so a page is checked by the build that it names instead.
  const isPage = path.endsWith(".html");
  const ask = (cache) => fetch(SCOPE + path, { cache, integrity: isPage ? "" : FILES[path] });
  const response = await (isVersioned(path) ? ask("force-cache").catch(() => ask("reload")) : ask("reload"));
  const body = await response.blob();
  if (!response.ok || (isPage && !(await body.text()).includes(BUILD))) throw new Error(`${path} is not this build's`);
  const headers = { "Content-Type": response.headers.get("Content-Type") };
  await (await caches.open(CACHE)).put(keyOf(path), new Response(body, { headers }));
}

const downloads = new Map();
function store(path) {
  if (!downloads.has(path)) downloads.set(path, download(path).finally(() => downloads.delete(path)));
  return downloads.get(path);
}
const storeAll = (files) => Promise.all(Object.keys(files).map(store));

async function install() {
  await storeAll(GAME);
  // An update must not take offline hints away from a player who has them.
  const keys = await (await caches.open(CACHE)).keys();
  if (registration.active && keys.some(({ url }) => url.endsWith("pyodide.asm.wasm"))) await storeAll(SOLVER);
  if (registration.active && keys.some(({ url }) => url.includes("/runtime/numpy-"))) await storeAll(READER);
}

// Older files go only when no page or coming version can still want them.
async function prune() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(SCOPE)).length > 1) return;
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url) && !registration.installing && !registration.waiting) await cache.delete(request);
  }
}

async function complete(page, { build, solver }) {
  if (build !== BUILD) return;
  await storeAll(GAME);
  page.postMessage("game");
  if (solver) await storeAll(SOLVER);
  await prune();
  if (await allStored(Object.keys(SOLVER))) page.postMessage("ready");
}

async function answer(path, request) {
  if (path in SOLVER || path in READER) await store(path).catch(() => {});
  return (await stored(path)) ?? fetch(request);
}

async function pooledPage(path, request) {
  const pool = await stored(POOL);
  if (!pool) return fetch(request);
  const { lines, pages } = await pool.json();
  const html = pages[path].map((number) => lines[number]).join("\n");
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// An earlier version may have had a page for this language or game.
async function formerPage(request, rest) {
  const response = await fetch(request).catch(() => null);
  return response && response.status !== 404 ? response : Response.redirect(SCOPE + rest);
}

// A picture that is shared to the installed app waits here, in memory, for the page that opens.
const SHARED_WAIT_MS = 60000;
let shared = null;
function receive(event) {
  const form = event.request.formData().catch(() => null);
  const taken = new Promise((done) => {
    shared = { form, done };
    setTimeout(done, SHARED_WAIT_MS);
  });
  event.waitUntil(taken.then(() => shared?.form === form && (shared = null)));
  event.respondWith(form.then(() => Response.redirect(`${SCOPE}#solver=1`, 303)));
}
async function handOver(port) {
  if (!shared) return;
  const { form, done } = shared;
  port.postMessage((await form)?.get("picture"));
  done();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  const request = JSON.parse(event.data);
  if (request.listGames) event.source.postMessage(`games ${GAMES.join(" ")}`);
  else if (request.takeShared) event.waitUntil(handOver(event.ports[0]));
  else if (request.keepReader) event.waitUntil(storeAll({ ...SOLVER, ...READER }).catch(() => {}));
  else event.waitUntil(request.takeOver ? skipWaiting() : complete(event.source, request).catch(() => {}));
});
addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method === "POST" && url === `${SCOPE}share-picture`) return receive(event);
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const [, given, rest] = url.slice(SCOPE.length).match(/^([^?#]*)(.*)/);
  const path = given.replace(/(^|\/)$/, "$1index.html");
  if (ARTICLES.includes(path)) event.respondWith(fetch(event.request).catch(() => pooledPage(path, event.request)));
  else if (POOLED.includes(path)) event.respondWith(pooledPage(path, event.request));
  else if (!path.startsWith("app/") && /^[a-z]{2,3}\/([\w-]+\/)?index\.html$/.test(path)) event.respondWith(formerPage(event.request, rest));
  if (POOLED.includes(`${path}/index.html`)) event.respondWith(Response.redirect(`${SCOPE}${path}/${rest}`));
  if (Object.hasOwn(FILES, path) || isVersioned(path)) event.respondWith(answer(path, event.request));
});
