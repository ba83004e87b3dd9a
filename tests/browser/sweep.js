// Taps each control of the screen once, and then twice, each time from the same state.
// Gives the double taps that ended otherwise than the single one.
window.sweep = (everyOne) => {
  const python = window.rewind;
  const stored = () => [localStorage, sessionStorage].map((each) => ({ ...each }));
  const within = () => document.querySelector("dialog[open]") ?? document.getElementById("app");
  const isShown = (control) => control.checkVisibility({ visibilityProperty: true });
  const controls = () => [...within().querySelectorAll("button:enabled, label")].filter(isShown);
  const sortOf = ({ id, dataset, control }) => id || dataset.action || control?.name;
  let sent = 0;
  navigator.share = async () => sent++;
  HTMLAnchorElement.prototype.click = HTMLInputElement.prototype.click = () => sent++;

  function tap([clientX, clientY]) {
    window.sweepClock += 150;
    for (const type of ["mousedown", "click"]) {
      const options = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
      const event = new MouseEvent(type, options);
      Object.defineProperty(event, "timeStamp", { value: window.sweepClock });
      document.elementFromPoint(clientX, clientY).dispatchEvent(event);
    }
    python("finish_work");
  }

  function restore() {
    for (const [index, storage] of [localStorage, sessionStorage].entries()) {
      for (const key of Object.keys(storage)) if (!(key in start[index])) storage.removeItem(key);
      Object.assign(storage, start[index]);
    }
    python("restore");
    window.sweepClock += 1000;
    sent = 0;
  }

  function outcome(number, share, taps, pause = 0) {
    restore();
    const control = controls()[number];
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    for (let count = 0; count < taps; count++) {
      tap([x + Math.max(4, Math.min(width - 4, width * share)), y + height / 2]);
      window.sweepClock += pause;
    }
    const shown = [within().id, document.documentElement.dataset.mode, python("card")];
    return JSON.stringify([Object.entries(localStorage).sort(), shown, sent]);
  }

  window.sweepClock ??= 1e9;
  window.swept ??= new Set();
  python("remember");
  const start = stored();
  const all = controls();
  const sorts = all.map(sortOf);
  const faults = [];
  for (const [number, control] of all.entries()) {
    const sort = sorts[number];
    const isAtAnEnd = [sorts.indexOf(sort), sorts.lastIndexOf(sort)].includes(number);
    const name = control.outerHTML.slice(0, 120);
    const sight = name + control.textContent + JSON.stringify(control.getBoundingClientRect());
    if (!everyOne && (!isAtAnEnd || window.swept.has(sight))) continue;
    window.swept.add(sight);
    // Two quick taps on a control that repeats are two taps.
    const expected = outcome(number, 0.5, control.hasAttribute("data-repeats") ? 2 : 1, 1000);
    for (const share of [0, 0.5, 1]) {
      if (outcome(number, share, 2) !== expected) faults.push(`at ${share} of ${name}`);
    }
  }
  restore();
  return faults;
};
