// Lets the player build a row in the picture while Python starts. Python then takes over the row
// that is shown, through its own checks, and the one request that may be waiting.

(() => {
  const { data, root, say, develop } = boot;
  const MOST_FRAMES_HELD = 30;
  const now = () => new Event("now").timeStamp;
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const colourOf = (hole) => hole.dataset.colour ?? "blank";
  const slots = all("[data-action=slot]");
  const palette = all("[data-action=colour]").map(colourOf);
  let pegs = slots.map(colourOf);
  let selected = slots.findIndex((slot) => slot.getAttribute("aria-pressed") === "true");
  let isEdited = false;
  let isAtRow = false; // Whether Enter would now mean Confirm.
  let waiting;
  let hasDeclined = false;
  let hasRest = false; // Whether more was tried after a row was confirmed.
  let movedOnAt = 0; // If the time is ever before this, a script has set the clock back.

  // The gestures of game/app/playing/editor.py. With no slot selected, `selected` is -1.
  const gestures = {
    slot(index) {
      if (index === selected) gestures.clear();
      selected = index;
    },
    colour(colour) {
      pegs[selected] = colour;
      const next = pegs.indexOf("blank", selected);
      selected = next < 0 ? pegs.indexOf("blank") : next;
    },
    row(copied) {
      [pegs, selected] = [copied, copied.indexOf("blank")];
    },
    clear() {
      pegs[selected] = "blank";
    },
    move(step) {
      selected = (Math.max(selected, step < 0 ? 0 : -1) + step + pegs.length) % pegs.length;
    },
    stepBack() {
      if (selected < 0 || (selected > 0 && pegs[selected] === "blank")) gestures.move(-1);
      gestures.clear();
    },
  };
  const KEYS = {
    ArrowLeft: ["move", -1],
    ArrowRight: ["move", 1],
    Backspace: ["stepBack"],
    Delete: ["clear"],
  };

  // A confirmed row stays as it is, since what comes after it is meant for the next one.
  function isRefused() {
    if (waiting?.dataset.action !== "confirm" || pegs.every((peg) => peg === "blank")) return false;
    keep(waiting, say("boot.one-row"));
    hasRest = true;
    return true;
  }

  function edit(gesture, value) {
    if (isRefused()) return;
    if (!slots.length || (selected < 0 && ["colour", "clear"].includes(gesture))) return;
    const before = selected;
    gestures[gesture](value);
    [isEdited, isAtRow] = [true, true];
    keep(undefined); // The player has gone on, and would not expect it any more.
    for (const [index, slot] of slots.entries()) {
      const look = data.slots[root.lang][pegs[index]].replace("{place}", index + 1);
      develop(slot, JSON.parse(look)).setAttribute("aria-pressed", index === selected);
    }
    announce(nameOf(slots[gesture === "colour" ? before : Math.max(selected, 0)]));
  }

  function nameOf(control) {
    const labelled = control.matches("[aria-label]") ? control : all("[aria-label]", control)[0];
    return labelled?.getAttribute("aria-label") ?? control.textContent.trim();
  }

  function announce(text) {
    document.querySelector("[role=status]").textContent = text;
  }

  function keep(control, note = control && say("boot.kept", { control: nameOf(control) })) {
    waiting?.removeAttribute("data-waiting");
    hasRest &&= control === waiting;
    waiting = control;
    waiting?.setAttribute("data-waiting", "");
    boot.note(note);
    if (note) announce(note);
  }

  // It needs no answer, so it can look done already.
  function decline(offer) {
    [offer.hidden, hasDeclined] = [true, true];
  }

  function click({ target }) {
    const control = target.closest("#app [data-action]");
    const { action, value, colour } = control?.dataset ?? {};
    if (action === "decline-lesson") decline(control.parentElement);
    else if (!action || control === waiting || isRefused()) return;
    else if (action === "slot") edit("slot", slots.indexOf(control));
    else if (action === "colour" || (action === "copy-peg" && colour)) edit("colour", colour);
    else if (action === "copy-row") {
      edit("row", all(`[data-row="${value}"] [data-action=copy-peg]`).map(colourOf));
    } else if (data.waitingActions.includes(action)) keep(control);
    else keep(undefined, say("boot.not-yet"));
  }

  function keydown(event) {
    const { key = "", code, target } = event;
    const isSwap = event.shiftKey && key.startsWith("Arrow");
    if (event.ctrlKey || event.metaKey || event.altKey || key === "Shift" || isSwap) return;
    // On layouts such as AZERTY, the digit keys type other characters.
    const digit = /^\d$/.test(key) ? key : code?.replace("Digit", "");
    // A digit is its own key, and a colour has its number in the palette.
    const typed = palette.find((name, at) => digit === (/^\d$/.test(name) ? name : `${at + 1}`));
    const colour = root.dataset.digits === "on" && typed;
    const gesture = KEYS[key] ?? (colour && ["colour", colour]);
    if (gesture) {
      event.preventDefault();
      document.activeElement.blur();
      edit(...gesture);
    } else if (key === "Escape") keep(undefined);
    else if (key !== "Enter") isAtRow = false;
    else if (isAtRow && !target.closest("button")) keep(all("[data-action=confirm]")[0]);
  }

  // As in the game itself, a real pointer leaves no focus on a button for Enter to press again.
  function mousedown(event) {
    if (!event.detail || !event.target.closest("#app button")) return;
    event.preventDefault();
    document.activeElement.blur();
  }

  for (const [type, handle] of Object.entries({ click, keydown, mousedown })) {
    const listener = (event) => {
      if (root.dataset.state === "loading" && event.target.closest) handle(event);
      else if (event.timeStamp < movedOnAt && now() >= movedOnAt) {
        event.stopImmediatePropagation();
        event.preventDefault();
      }
    };
    addEventListener(type, listener, true);
  }

  // Input that queued up while Python kept the page busy was meant for the picture, and so is a
  // press that has begun. Both get there first.
  boot.afterEarlyInput = (takeOver, framesLeft = MOST_FRAMES_HELD) => {
    boot.hasPython = true;
    boot.afterFrame(() => {
      if (framesLeft && all("#app button:active").length) {
        return boot.afterEarlyInput(takeOver, framesLeft - 1);
      }
      // Python draws new slots and colours, and the keyboard keeps its place among them.
      const { action, value } = document.activeElement.dataset;
      takeOver();
      if (!action || document.activeElement !== document.body) return;
      all(`#app [data-action="${action}"]`)
        .find((control) => control.dataset.value === value)
        ?.focus();
    });
  };

  boot.takeEarlyInput = () => {
    const { action = "", value = "" } = waiting?.dataset ?? {};
    const row = { subject: boot.pictureSubject, isEdited, pegs, selected };
    const early = JSON.stringify({ ...row, action, value, hasRest, hasDeclined });
    keep(undefined);
    return early;
  };

  // What the player did before this moment was aimed at a screen that is no longer there.
  boot.dropQueuedInput = () => {
    movedOnAt = now();
  };

  addEventListener("boot:failed", () => keep(undefined));
})();
