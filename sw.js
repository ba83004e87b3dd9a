// Keeps one whole release of the game for offline play.

// generated: release
importScripts("static/generated/release.js?eb6cd91d8925");
// end

// Every GitHub Pages site of one owner shares an origin, and so its caches.
const OURS = `code-breaker ${registration.scope} `;
const part = (name, suffix = "") => ({
  cacheName: `${OURS}${name} ${RELEASE[name].version}${suffix}`,
  files: RELEASE[name].files,
});
// The checkout lists its files without hashes, so its releases differ in this script's address.
const SITE = part("site", location.search);
const PARTS = [SITE, part("runtime"), part("extras")];
const SITE_URLS = Object.keys(SITE.files);
const IS_CHECKOUT = !SITE.files["./"];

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
  const answer = (work) => event.waitUntil(work.then((said) => event.ports[0].postMessage(said)));
  if (event.data === "stock") answer(stockAll());
  if (event.data === "compare") answer(nameOfChange().catch(() => null));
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
  await store(SITE.cacheName, SITE_URLS, fetchSite()).catch(() => {});
  return true;
}

// Also run on each visit, since the browser or a neighbouring site may have emptied a cache.
function stockAll() {
  return Promise.all(PARTS.map(stock));
}

async function stock({ cacheName, files }) {
  const urls = Object.keys(files);
  const held = await heldIn(cacheName, urls);
  const missing = urls.filter((_, index) => !held[index]);
  if (!missing.length) return;
  if (files === SITE.files && IS_LIVE) return store(cacheName, urls, fetchSite());
  if (files === SITE.files && IS_CHECKOUT) return store(cacheName, urls, fetchSteadySite());
  return store(
    cacheName,
    missing,
    Promise.all(missing.map((url) => fetchExactly(url, files[url]))),
  );
}

function heldIn(cacheName, urls) {
  return Promise.all(urls.map((url) => caches.match(url, { cacheName, ignoreVary: true })));
}

// Nothing is stored until all has arrived.
async function store(cacheName, urls, arriving) {
  const responses = await arriving;
  const cache = await caches.open(cacheName);
  await Promise.all(urls.map((url, index) => cache.put(url, responses[index])));
}

// A name for the step from the checkout that is held to the one on the server, if they differ.
async function nameOfChange() {
  if (!IS_CHECKOUT) return null;
  const held = fingerprint(await heldIn(SITE.cacheName, SITE_URLS));
  const latest = fingerprint(await fetchSite());
  return held === latest ? null : hashOf(new Blob([held, latest]));
}

// If a release comes out while the files arrive, a second reading differs from the first.
async function fetchSteadySite() {
  const first = fingerprint(await fetchSite());
  const responses = await fetchSite();
  if (first !== fingerprint(responses)) throw new Error("The site is changing");
  return responses;
}

function fetchSite() {
  return Promise.all(SITE_URLS.map((url) => download(url, "no-cache", STALL_MS)));
}

function fingerprint(responses) {
  return responses.map((response) => response.headers.get("Checked")).join();
}

// What the page has just loaded is in the HTTP cache, and the hash tells if it is the right file.
function fetchExactly(url, integrity) {
  return download(url, "force-cache", STALL_MS, integrity).catch(() =>
    download(url, "reload", 2 * STALL_MS, integrity),
  );
}

// A file may wait its turn behind others, so it is given up only when none of them moves. One that
// hung would otherwise hold back every later look for an update.
async function download(url, cache, patienceMs, integrity) {
  const [startedAt, giveUp] = [Date.now(), new AbortController()];
  const watch = setInterval(() => {
    if (Date.now() - Math.max(startedAt, lastMovedAt) > patienceMs) giveUp.abort();
  }, 1000);
  try {
    // The page's referrer policy does not reach a worker's own requests.
    const options = { cache, signal: giveUp.signal, referrerPolicy: "no-referrer" };
    const response = await fetch(url, options);
    if (!response.ok) throw new Error(`${response.status} for ${url}`);
    const body = await read(response);
    const hash = await hashOf(body);
    if (integrity && integrity !== hash) throw new Error(`${url} is damaged`);
    // Not every server knows this type, and a browser compiles nothing without it.
    const type = url.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
    return new Response(body, { headers: { "Content-Type": type ?? "", Checked: hash } });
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
