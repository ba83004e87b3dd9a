// Keeps one whole release of the game for offline play.

// generated: release
importScripts("static/generated/release.js?5e99c61f359d");
// end

// Every GitHub Pages site of one owner shares an origin, and so its caches.
const OURS = `code-breaker ${registration.scope} `;
const PARTS = ["site", "runtime", "extras"].map((name) => ({
  cacheName: `${OURS}${name} ${RELEASE[name].version}`,
  files: RELEASE[name].files,
}));
const [SITE] = PARTS;

// On a developer's own machine, every reload takes the files as they are now.
const IS_LIVE = location.search === "?live";

const STALL_MS = 10_000;
let lastMovedAt = 0;

addEventListener("install", (event) => {
  if (IS_LIVE) skipWaiting();
  event.waitUntil(stockAll());
});

addEventListener("activate", (event) => event.waitUntil(takeOver()));

addEventListener("message", (event) => {
  if (event.data === "take-over") skipWaiting();
  if (event.data === "stock") event.waitUntil(stockAll().then(() => event.ports[0].postMessage(0)));
});

addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});

async function respond(request) {
  let url = request.url;
  if (request.mode === "navigate") {
    url = url.replace(/(index\.html)?([?#].*)?$/, "");
    if (IS_LIVE && url === registration.scope && !(await takeEdits())) return fetch(request);
  }
  for (const { cacheName } of PARTS) {
    const response = await caches.match(url, { cacheName, ignoreVary: true }).catch(() => null);
    if (response) return response;
  }
  return fetch(request);
}

// False if the server has something else to show: an error in the edit, or another project.
async function takeEdits() {
  const worker = await fetch("sw.js", { cache: "no-cache" }).catch(() => null);
  if (!worker) return true; // The server is off, so this is offline play.
  if (worker.status >= 500) return false;
  if (!(await worker.text()).includes("code-breaker")) {
    await registration.unregister();
    return false;
  }
  await store(SITE.cacheName, Object.keys(SITE.files), fetchLatest).catch(() => {});
  return true;
}

// Also run on each visit, since the browser or a neighbouring site may have emptied a cache.
function stockAll() {
  return Promise.all(PARTS.map(stock));
}

async function stock({ cacheName, files }) {
  const isHeld = (url) => caches.match(url, { cacheName, ignoreVary: true });
  const held = await Promise.all(Object.keys(files).map(isHeld));
  const missing = Object.keys(files).filter((_, index) => !held[index]);
  const isEditable = IS_LIVE && files === SITE.files;
  await store(
    cacheName,
    missing,
    isEditable ? fetchLatest : (url) => fetchExactly(url, files[url]),
  );
}

// Nothing is stored until all has arrived.
async function store(cacheName, urls, fetchOne) {
  const responses = await Promise.all(urls.map((url) => fetchOne(url)));
  const cache = await caches.open(cacheName);
  await Promise.all(urls.map((url, index) => cache.put(url, responses[index])));
}

// What the page has just loaded is in the HTTP cache, and the hash tells if it is the right file.
function fetchExactly(url, integrity) {
  return download(url, "force-cache", STALL_MS, integrity).catch(() =>
    download(url, "reload", 2 * STALL_MS, integrity),
  );
}

function fetchLatest(url) {
  return download(url, "no-cache", STALL_MS);
}

// A file may wait its turn behind others, so it is given up only when none of them moves. One that
// hung would otherwise hold back every later look for an update.
async function download(url, cache, patienceMs, integrity) {
  const [startedAt, giveUp] = [Date.now(), new AbortController()];
  const watch = setInterval(() => {
    if (Date.now() - Math.max(startedAt, lastMovedAt) > patienceMs) giveUp.abort();
  }, 1000);
  try {
    const response = await fetch(url, { cache, signal: giveUp.signal });
    if (!response.ok) throw new Error(`${response.status} for ${url}`);
    const body = await read(response);
    if (integrity && integrity !== (await hashOf(body))) throw new Error(`${url} is damaged`);
    // Not every server knows this type, and a browser compiles nothing without it.
    const type = url.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
    return new Response(body, {
      headers: { "Content-Type": type ?? "", Checked: integrity ?? "" },
    });
  } finally {
    clearInterval(watch);
  }
}

async function read(response) {
  const [reader, chunks] = [response.body.getReader(), []];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    lastMovedAt = Date.now();
  }
  return new Blob(chunks);
}

async function hashOf(blob) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

async function takeOver() {
  const inUse = PARTS.map((part) => part.cacheName);
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(OURS) && !inUse.includes(name),
  );
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}
