// Starts the downloads, and PyScript on top of them, and lends Python what it cannot do as well.

import { handOverDownloads, modulesChecked } from "./download.js";
import { lendEmptyDatabase } from "./empty-database.js";
import { loadPyodide } from "./interpreter.js";
import { keepOffline } from "./offline.js";

// The library is fetched when it is first wanted. fetch() checks its hash, as not every browser
// checks an import's, and the import then finds it in the browser's cache.
boot.qrSquares = async (text) => {
  const { url, integrity } = boot.data.qr;
  await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
  const { encode } = await import(new URL(url, location.href).href);
  return encode(text, { ecc: "M", border: 4 }).data;
};

const onceReady = (callback) => addEventListener("boot:ready", callback, { once: true });
const describe = (error) => String(error?.stack ?? error);

// PyScript logs a Python error and carries on, so "done" with Python not there means failure.
function reportFailures(hooks) {
  const errors = [];
  hooks.main.onReady.add(({ io }) => {
    const log = io.stderr;
    io.stderr = (error) => {
      errors.push(error.message ?? error);
      log(error);
    };
  });
  const failIfLoading = (details) => {
    if (boot.root.dataset.state === "loading") boot.crash(details);
  };
  addEventListener("py:done", () => boot.hasPython || failIfLoading(errors.join("\n")));
  addEventListener("unhandledrejection", ({ reason }) => failIfLoading(describe(reason)));
  addEventListener("error", ({ error }) => {
    if (error?.pyodide_fatal_error) boot.crash(describe(error));
  });
}

async function loadPyScript() {
  await modulesChecked;
  const { hooks } = await import(new URL(boot.data.pyscript, location.href).href);
  hooks.worker.onBeforeRunAsync.clear(); // We start no worker, and this hook needs eval.
  reportFailures(hooks);
}

async function start() {
  onceReady(handOverDownloads());
  onceReady(lendEmptyDatabase());
  await Promise.all([loadPyodide(), loadPyScript()]);
}

// The offline copy waits, so as not to compete with the start. If that fails, an update may be
// the cure, so a returning player is offered one then too.
new Promise((resolve) => {
  onceReady(resolve);
  if (navigator.serviceWorker?.controller) addEventListener("boot:failed", resolve);
}).then(keepOffline);

start().catch((error) => boot.crash(describe(error)));
