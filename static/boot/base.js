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
  const preferred = navigator.language.toLowerCase().split("-")[0];
  const browserLanguage = languages.includes(preferred) ? preferred : "en";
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
      node.ariaLabel = say(node.dataset.label);
    }
  }

  for (const id of ["app", "update", "failure"]) translate(document.getElementById(id));
  Object.assign(boot, { root, browserLanguage, stored, say, applySettings });
})();
