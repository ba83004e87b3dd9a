// Caches a picture of the board, to show at once while Python starts. It is never read as a save.

(() => {
  const { data, root, stored, say, translate } = boot;
  const ROOT_STATE = ["level", "kind", "mode", "outcome"];
  const SAVE_DELAY_MS = 400;

  // A picture comes from storage, so it may hold only these, and text.
  const TAGS = /^(b|button|div|i|li|span)$/;
  const ATTRIBUTES =
    /^(aria-[a-z]+|class|data-(?!new$|action-)[a-z]+|disabled|role|tabindex|type)$/;

  const parts = [...document.querySelectorAll("[data-picture]")];
  const byId = (id) => document.getElementById(id);

  function capture(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    const attributes = [...node.attributes].map(({ name, value }) => [name, value]);
    return [node.localName, attributes, [...node.childNodes].map(capture)];
  }

  function develop(captured) {
    if (typeof captured === "string") return captured;
    const [tag, attributes, children] = captured;
    const node = document.createElement(TAGS.test(tag) ? tag : "span");
    for (const [name, value] of attributes) {
      if (ATTRIBUTES.test(name)) node.setAttribute(name, value);
    }
    node.append(...children.map(develop));
    return node;
  }

  function save() {
    if (root.dataset.state !== "ready" || root.dataset.mode === "composing") return;
    const picture = JSON.stringify({
      root: ROOT_STATE.map((name) => root.dataset[name]),
      parts: Object.fromEntries(parts.map((part) => [part.id, capture(part)[2]])),
    });
    const name = "own" in root.dataset ? root.dataset.level : "other";
    try {
      localStorage.setItem(`${data.prefix}picture:${name}`, picture);
    } catch {
      // With storage denied or full, the next visit opens on an older picture or a blank board.
    }
  }

  function showPicture(name) {
    try {
      const picture = stored(`picture:${name}`);
      if (!data.levels[picture.root[0]].pegs) return false;
      const contents = parts.map((part) => picture.parts[part.id].map(develop));
      for (const [index, part] of parts.entries()) {
        part.replaceChildren(...contents[index]);
        translate(part);
      }
      for (const [index, state] of ROOT_STATE.entries()) root.dataset[state] = picture.root[index];
      return true;
    } catch {
      return false;
    }
  }

  function fill(id, template, count, dress = () => {}) {
    const original = byId(`${template}-template`).content.firstElementChild;
    for (let index = 0; index < count; index++) {
      dress(byId(id).appendChild(original.cloneNode(true)), index);
    }
  }

  function showBlankBoard(name) {
    const { pegs, colours, rows } = data.levels[name];
    Object.assign(root.dataset, { level: name, mode: "playing", outcome: "playing" });
    byId("chip-name").textContent = say(`level.${name}`);
    byId("current-number").textContent = 1;
    byId("counter").textContent = `1/${rows}`;
    fill("secret-pegs", "hole", pegs);
    fill("slots", "slot", pegs, (slot, index) => {
      slot.dataset.value = index;
      slot.setAttribute("aria-pressed", index === 0);
      slot.firstChild.ariaLabel = say("board.slot", {
        place: index + 1,
        colour: say("colour.blank"),
      });
    });
    fill("future", "future", rows - 1, (row, index) => {
      row.firstChild.textContent = index + 2;
    });
    fill("palette", "colour", colours, (button, index) => {
      const colour = data.colours[index];
      Object.assign(button.dataset, { colour, value: colour });
      button.firstChild.ariaLabel = say(`colour.${colour}`);
      button.firstChild.textContent = say(`letters.${colour}`);
    });
  }

  // Which picture shows the game that Python is about to open, and its level if there is none.
  function expected() {
    const levelIn = (text) => Object.keys(data.levels).find((level) => text.includes(level));
    const [link, current] = [location.hash.toLowerCase(), JSON.stringify(stored("current"))];
    const level = levelIn(link) ?? levelIn(current) ?? data.firstLevel;
    if (!levelIn(link)) return [current.includes(`${level}.`) ? "other" : level, level];
    if (link.includes("level")) return [level, level];
    return [link.includes("daily") && current.includes(`${level}.daily`) && "other", level];
  }

  function pegsOnBoard() {
    const holes = [...byId("board").querySelectorAll(".hole")];
    return holes.map((hole) => `${hole.dataset.colour} ${hole.ariaPressed}`).join();
  }

  const [name, level] = expected();
  if (!name || !showPicture(name)) showBlankBoard(level);
  const pegsShown = pegsOnBoard();
  boot.pictureWasTrue = () => pegsOnBoard() === pegsShown;
  for (const [size, value] of Object.entries(data.levels[root.dataset.level])) {
    root.style.setProperty(`--${size}`, value);
  }
  root.toggleAttribute("data-welcome", !stored("current"));

  let timer;
  const saveSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_DELAY_MS);
  };
  const changes = { subtree: true, childList: true, attributes: true };
  new MutationObserver(saveSoon).observe(byId("board"), changes);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
})();
