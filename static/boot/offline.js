// Registers the service worker, says when the game works offline, and offers new releases.

const IS_LOCAL = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
const IS_LIVE = IS_LOCAL && boot.data.editable;
const SCOPE = new URL("./", location.href).href;
const offer = document.getElementById("update");
const workers = navigator.serviceWorker;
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

// The worker answers once it holds every file.
function askToStock(worker) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    boot.root.dataset.offline = "ready";
  };
  worker.postMessage("stock", [port2]);
}

function review() {
  if (registration.active && !boot.root.dataset.offline) askToStock(registration.active);
  if (!registration.waiting || !isControlled()) return;
  offerUpdate(() => {
    isAccepted = true;
    registration.waiting?.postMessage("take-over");
  });
}

function workerChanged({ target }) {
  if (target.state !== "redundant") return review();
  // Its download failed, or was given up. The line may mend.
  setTimeout(lookForUpdate, retryMs);
  retryMs *= 2;
}

// A listener that is already there is not added twice, so this can be called at any time.
function watch() {
  registration.addEventListener("updatefound", watch);
  (registration.installing ?? registration.waiting)?.addEventListener("statechange", workerChanged);
  review();
}

async function register() {
  const script = IS_LIVE ? "sw.js?live" : "sw.js";
  registration = await workers.register(script, { updateViaCache: "none" });
  watch();
}

// Without a service worker the game still plays online, so a failure here is no error.
function lookForUpdate() {
  register()
    .then(() => registration.update())
    .catch(() => {});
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
  addEventListener("online", lookForUpdate);

  // Registering waits for any download of an update, which the stored release need not do.
  registration = await workers.getRegistration().catch(() => null);
  if (registration?.scope === SCOPE) watch();
  register().catch(() => {});
}
