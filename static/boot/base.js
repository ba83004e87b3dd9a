// What the other boot scripts build on: the generated data, the player's settings, and the few
// texts that are needed before Python is there.

window.boot = (() => {
  const data = JSON.parse(document.getElementById("boot-data").textContent);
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
  for (const name of ["theme", "hints"]) {
    if (typeof settings[name] === "string") root.dataset[name] = settings[name];
  }
  root.dataset.letters = settings.letters === false ? "off" : "on";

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
  return { data, root, browserLanguage, stored, say, translate };
})();
