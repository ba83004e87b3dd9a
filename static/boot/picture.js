// Shows a picture of the board while Python starts: a cached one, or else a blank board. Both are
// notes of what Python's views drew (game/web/picture.py). A picture is never read as a save.

(() => {
  const { data, root, stored } = boot;
  // A picture may come from storage, so it can set only these, icons and text, and only inside #app.
  const ATTRIBUTES = /^(aria-.+|data-.+|class|disabled|hidden|inert|lang|role|tabindex|title)$/;

  function develop(node, { set = {}, style = {}, text, template, items, parts = {} }) {
    for (const [name, value] of Object.entries(set)) {
      if (!ATTRIBUTES.test(name) && !(name === "href" && /^#/.test(value))) continue;
      if (value === null || value === false) node.removeAttribute(name);
      else node.setAttribute(name, value === true ? "" : value);
    }
    for (const [name, value] of Object.entries(style)) node.style.setProperty(`--${name}`, value);
    if (text !== undefined) node.textContent = text;
    if (template) {
      const original = document.getElementById(`${template}-template`).content.firstElementChild;
      node.replaceChildren(...items.map((item) => develop(original.cloneNode(true), item)));
    }
    for (const [selector, notes] of Object.entries(parts)) {
      const part = node.querySelector(selector);
      if (part) develop(part, notes);
    }
    return node;
  }

  function show({ subject, set, style, parts }) {
    develop(root, { set, style });
    develop(document.getElementById("app"), { parts });
    boot.pictureSubject = subject;
  }

  const now = new Date();
  const date = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  const day = (date - Date.parse(data.firstDay)) / 86_400_000 + 1; // The number of today's dailies.

  // `choose` gives the picture to show from what is stored, or nothing.
  function showCached(name, choose = (picture) => !(day >= picture.until) && picture) {
    const cached = stored(`picture:${name}`);
    try {
      const picture = cached?.version === boot.pictureVersion() && choose(cached);
      if (picture) show(picture);
      return Boolean(picture);
    } catch {
      return false;
    }
  }

  // The boards that take the place of one that has ended were drawn in advance, day by day.
  function todaysBoard({ boards }) {
    const board = boards.findLast(({ from }) => from <= day);
    return board && JSON.parse(board.text.replaceAll("{day}", day));
  }

  boot.pictureVersion = () => `${data.viewsVersion} ${root.lang}`;

  const blanks = data.blanks[root.lang];
  const levelIn = (text) => Object.keys(blanks).find((level) => text.includes(level));
  const link = location.hash.toLowerCase();
  const linked = levelIn(link);
  // A reload comes back to the screen that was open over the game, such as an own board.
  const isReload = !link && history.state && history.state === stored("picture:reload")?.entry;
  const isShown =
    (isReload && showCached("reload")) ||
    showCached(linked ? data.links[link] : "last") ||
    (!linked && showCached("later", todaysBoard));
  if (!isShown) {
    const level = linked ?? levelIn(JSON.stringify(stored("current"))) ?? data.firstLevel;
    show(JSON.parse(blanks[level]));
    if (stored("current")) document.getElementById("welcome").hidden = true;
  }
  boot.applySettings();
  boot.develop = develop;
})();
