// Registers the service worker, says when the game works offline, and offers new releases.

const IS_LOCAL = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
const IS_LIVE = IS_LOCAL && boot.data.editable;
const offer = document.getElementById("update");

function offerUpdate(accept) {
  offer.hidden = false;
  document.getElementById("update-now").onclick = accept;
  document.getElementById("update-later").onclick = () => {
    offer.hidden = true;
  };
}

function watchForUpdates(registration) {
  const workers = navigator.serviceWorker;
  let wasControlled = Boolean(workers.controller);
  let isAccepted = false;

  function offerIfWaiting() {
    if (!registration.waiting || !workers.controller) return;
    offerUpdate(() => {
      isAccepted = true;
      registration.waiting?.postMessage("take-over");
    });
  }
  const watchInstalling = () =>
    registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watchInstalling);
  watchInstalling();
  offerIfWaiting();

  // If another tab took the update, this one plays on with what it has loaded.
  workers.addEventListener("controllerchange", () => {
    if (isAccepted) location.reload();
    else if (wasControlled) offerUpdate(() => location.reload());
    wasControlled = true;
  });

  // An installed app can stay open for weeks without a page load.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

export async function keepOffline() {
  try {
    const script = IS_LIVE ? "sw.js?live" : "sw.js";
    const registration = await navigator.serviceWorker.register(script, { updateViaCache: "none" });
    if (!IS_LIVE) watchForUpdates(registration);
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      boot.root.dataset.offline = "ready";
    };
    active.postMessage("stock", [port2]);
  } catch {
    // Without service workers the game still plays online.
  }
}
