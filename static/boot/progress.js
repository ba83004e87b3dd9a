// Shows how the start is going: progress, then readiness or the cause of failure.

(() => {
  const { root, say } = boot;
  const STALL_MS = 45_000;
  const REPAINT_MS = 150;
  const HOPELESS = ["file", "old"];
  const find = (selector) => document.querySelector(selector);
  let share;
  let note;
  let repaintTimer;
  let stallTimer;
  let failure;

  function showProgress() {
    const key = share < 1 ? "boot.loading" : "boot.starting";
    find("#loading span").textContent = note ?? say(key, { percent: Math.floor(100 * share) });
    find("#loading progress").value = share;
    repaintTimer = undefined;
  }

  // A download that stalled can still come through.
  function recover(state) {
    failure = undefined;
    root.dataset.state = state;
    find("#failure").hidden = true;
  }

  boot.progress = (done) => {
    share = done;
    if (failure === "stalled") recover("loading");
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => boot.fail("stalled"), STALL_MS);
    // Each repaint takes time from the start itself.
    if (done === 0 || done === 1) showProgress();
    else if (!repaintTimer) repaintTimer = setTimeout(showProgress, REPAINT_MS);
  };

  // It stands in place of the percentage until the next call.
  boot.note = (text) => {
    note = text;
    showProgress();
  };

  boot.ready = () => {
    clearTimeout(stallTimer);
    recover("ready");
    dispatchEvent(new Event("boot:ready"));
  };

  // The first failure is the cause, and those after it are its effects.
  boot.fail = (cause, values, details = "") => {
    const state = root.dataset.state;
    if (state === "failed" || (state === "ready" && cause !== "python")) return;
    root.dataset.state = "failed";
    failure = cause;
    find("dialog[open]")?.close();
    find("#failure-title").textContent = say(state === "ready" ? "boot.stopped" : "boot.failed");
    find("#failure-cause").textContent = say(`boot.${cause}`, values);
    find("#failure pre").textContent = details;
    find("#failure details").hidden = !details;
    find("#retry").hidden = HOPELESS.includes(cause);
    find("#failure").hidden = false;
    find("#failure").focus();
    dispatchEvent(new Event("boot:failed"));
  };

  boot.failFile = (url, cause) => {
    const { origin, host, pathname } = new URL(url, location.href);
    const file = pathname.split("/").pop();
    const isCdn = cause === "missing" && origin !== location.origin;
    boot.fail(isCdn ? "cdn" : cause, { host, file }, url);
  };

  boot.crash = (details) => {
    console.error(details);
    boot.fail("python", {}, details);
  };

  // A damaged module may sit in the HTTP cache, where a mere reload would meet it again.
  async function replaceInCache({ url }) {
    const response = await fetch(url, { cache: "reload", signal: AbortSignal.timeout(STALL_MS) });
    await response.blob();
  }

  find("#retry").addEventListener("click", async () => {
    find("#retry").disabled = true;
    if (failure === "script") await Promise.allSettled(boot.data.modules.map(replaceInCache));
    location.reload();
  });
})();
