// What the other boot scripts build on: the generated data, the player's settings, and the few
// texts that are needed before Python is there.

(() => {
  const { data } = boot;
  const root = document.documentElement;

  function stored(key) {
    try {
      return JSON.parse(localStorage.getItem(data.prefix + key));
    } catch {
      return null;
    }
  }

  const languages = Object.keys(data.texts);
  const preferred = [...navigator.languages, navigator.language, "en"];
  const browserLanguage = preferred
    .map((tag) => tag.toLowerCase().split("-")[0])
    .find((code) => languages.includes(code));
  const settings = stored("settings") ?? {};
  root.lang = languages.includes(settings.language) ? settings.language : browserLanguage;

  function applySettings() {
    root.dataset.theme = settings.theme ?? "system";
    root.dataset.hints = settings.hints ?? "black";
    root.dataset.letters = settings.letters === false ? "off" : "on";
    root.dataset.digits = settings.digits === false ? "off" : "on";
  }

  function say(key, values = {}) {
    const text = data.texts[root.lang][key] ?? "";
    return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  }

  function translate(part) {
    for (const node of part.querySelectorAll("[data-text]")) {
      node.textContent = say(node.dataset.text);
    }
    for (const node of part.querySelectorAll("[data-label]")) {
      node.setAttribute("aria-label", say(node.dataset.label));
    }
  }

  // A hidden tab paints nothing, and has nothing to wait for.
  function afterFrame(callback) {
    if (document.hidden) setTimeout(callback);
    else requestAnimationFrame(() => setTimeout(callback));
  }

  // The browser's bar has a colour for each theme, and follows the device unless one is chosen.
  const bars = [...document.querySelectorAll("[name=theme-color]")].map((bar) => [bar, bar.media]);
  new MutationObserver(() => {
    const { theme } = root.dataset;
    const isChosen = bars.some(([, media]) => media.includes(theme));
    for (const [bar, media] of bars) {
      if (isChosen) bar.media = media.includes(theme) ? "all" : "not all";
      else bar.media = media;
    }
  }).observe(root, { attributeFilter: ["data-theme"] });

  // Safari on iOS shows :active only on a page that listens for touches.
  document.addEventListener("touchstart", () => {}, { passive: true });

  // Held back, so that the browser does not ask during a game. game/web/device.py opens it.
  boot.installPrompt = false;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    boot.installPrompt = event;
  });

  for (const id of ["app", "update", "failure"]) translate(document.getElementById(id));
  Object.assign(boot, { root, browserLanguage, stored, say, applySettings, afterFrame });
})();
