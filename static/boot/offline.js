// Registers the service worker, says when the game works offline, and offers new releases.

const IS_LOCAL = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
const IS_LIVE = IS_LOCAL && boot.data.editable;
const SCOPE = new URL("./", location.href).href;
const offer = document.getElementById("update");
const workers = navigator.serviceWorker;
const COMPARE_EVERY_MS = 600_000; // It takes a request for each file.
let compareAt = 0;
let registration;
let retryMs = 15_000;
let isAccepted = false;

// A copy of the game in a folder above this one controls the page until ours takes over.
const isControlled = () => Boolean(workers.controller?.scriptURL.startsWith(`${SCOPE}sw.js`));

function offerUpdate(accept) {
  if (IS_LIVE) return;
  offer.hidden = false;
  document.getElementById("update-now").onclick = accept;
  document.getElementById("update-later").onclick = () => {
    offer.hidden = true;
  };
}

function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

// The worker answers once it holds every file.
async function askToStock(worker) {
  await ask(worker, "stock");
  boot.root.dataset.offline = "ready";
}

function review() {
  if (registration.active && !boot.root.dataset.offline) askToStock(registration.active);
  // A first worker is no update. In WebKit it can control the page while it still shows as waiting.
  if (!registration.waiting || !registration.active || !isControlled()) return;
  offerUpdate(() => {
    isAccepted = true;
    registration.waiting?.postMessage("take-over");
  });
}

function workerChanged({ target }) {
  if (target.state !== "redundant") return review();
  // Its download failed, or was given up. The line may mend.
  setTimeout(lookAgain, retryMs);
  retryMs *= 2;
}

// A listener that is already there is not added twice, so this can be called at any time.
function watch() {
  registration.addEventListener("updatefound", watch);
  (registration.installing ?? registration.waiting)?.addEventListener("statechange", workerChanged);
  review();
}

const newestWorker = () =>
  registration?.installing ?? registration?.waiting ?? registration?.active;

// A build's worker changes with each release. The checkout's seldom does, so it compares its files
// with the server's. If only they differ, it gets a new address, which the browser installs.
async function workerUrl() {
  if (IS_LIVE) return "sw.js?live";
  const newest = newestWorker();
  if (!newest || newest.scriptURL.endsWith("?live")) return "sw.js";
  if (boot.data.bundle || registration.installing || Date.now() < compareAt)
    return newest.scriptURL;
  compareAt = Date.now() + COMPARE_EVERY_MS;
  const change = await ask(newest, "compare");
  // If the worker has changed too, the browser finds that release. It must not be installed twice.
  if (change) await registration.update();
  const isMissed = change && newestWorker() === newest;
  return isMissed ? `sw.js?${encodeURIComponent(change)}` : newestWorker().scriptURL;
}

async function register() {
  registration = await workers.register(await workerUrl(), { updateViaCache: "none" });
  watch();
}

// Without a service worker the game still plays online, so a failure here is no error.
function lookForUpdate() {
  register()
    .then(() => registration.update())
    .catch(() => {});
}

function lookAgain() {
  compareAt = 0;
  lookForUpdate();
}

export async function keepOffline() {
  if (!workers) return;
  // If another tab took the update, this one plays on with what it has loaded.
  let wasControlled = isControlled();
  workers.addEventListener("controllerchange", () => {
    if (isAccepted) location.reload();
    else if (wasControlled) offerUpdate(() => location.reload());
    wasControlled = isControlled();
  });

  // An installed app can stay open for weeks without a page load.
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  addEventListener("online", lookAgain);

  // Registering waits for any download of an update, which the stored release need not do.
  const found = await workers.getRegistration().catch(() => null);
  if (found?.scope === SCOPE) {
    registration = found;
    watch();
  }
  register().catch(() => {});
}
