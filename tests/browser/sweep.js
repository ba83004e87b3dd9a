// Taps each control of the screen as an unsteady thumb would, each time from the same state, and
// gives the faults: stray taps that did harm, and meant ones that were lost. `python` calls the
// functions in test_taps.py. Time passes only when told to.
window.sweep = (everyOne) => {
  const SLIP = 30;
  const STEADY_MS = 334;
  const CONTROLS = "button:enabled, label, [data-action]:not(form, input, :disabled)";
  const within = () => document.querySelector("dialog[open]") ?? document.getElementById("app");
  const isShown = (control) => control.checkVisibility({ visibilityProperty: true });
  const controls = () => [...within().querySelectorAll(CONTROLS)].filter(isShown);
  const controlAt = ([x, y]) => document.elementFromPoint(x, y)?.closest(CONTROLS);
  const sortOf = ({ id, dataset, control }) => id || dataset.action || control?.name;
  const meaningOf = ({ dataset }) => `${dataset.action} ${dataset.value}`;
  const sightOf = (control) =>
    JSON.stringify([within().id, meaningOf(control), control.getBoundingClientRect()]);
  const acts = (control) => control?.matches("[data-action]:not(select, textarea, [type=text])");
  const isIrreversible = (control) => control?.matches("[data-irreversible]");

  const timers = new Map();
  let [now, hasWaited] = [0, false];
  window.lastTimer ??= 1e6; // Never reused, since the page may clear a timer of an earlier sweep.
  const ignore = async () => {};
  // A late answer from the clipboard would change the screen after the sweep has restored it.
  const neverAnswer = () => new Promise(() => {});
  const later = (run, ms, ...values) => {
    timers.set(++lastTimer, [now + ms, () => run(...values)]);
    return lastTimer;
  };
  const stubs = [
    [window, "setTimeout", later],
    [window, "clearTimeout", (timer) => timers.delete(timer)],
    [window, "print", ignore],
    [navigator, "share", ignore],
    [Clipboard.prototype, "readText", neverAnswer],
    [Clipboard.prototype, "writeText", neverAnswer],
    [HTMLAnchorElement.prototype, "click", ignore],
    [HTMLInputElement.prototype, "click", ignore],
  ];

  function swapStubs() {
    for (const stub of stubs) [stub[0][stub[1]], stub[2]] = [stub[2], stub[0][stub[1]]];
  }

  function wait(ms) {
    now += ms;
    for (const [timer, [due, run]] of timers) if (due <= now && timers.delete(timer)) run();
  }

  // Returns whether the game took an action.
  function tap([clientX, clientY]) {
    const before = python("actions_taken");
    const options = { bubbles: true, cancelable: true, isPrimary: true, detail: 1 };
    for (const type of ["pointerdown", "mousedown", "pointerup", "click"]) {
      const event = new PointerEvent(type, { ...options, clientX, clientY });
      document.elementFromPoint(clientX, clientY)?.dispatchEvent(event);
    }
    return python("actions_taken") > before;
  }

  function restore() {
    for (const [index, storage] of [localStorage, sessionStorage].entries()) {
      for (const key of Object.keys(storage)) if (!(key in start[index])) storage.removeItem(key);
      Object.assign(storage, start[index]);
    }
    python("restore");
    wait(1000);
  }

  // The played rows, the ending and the help of each stored game. A puzzle has nothing at stake.
  const STAKES = /"rows":"[^"]+"|"ended_ms":\d|"assisted":true/g;
  const stakes = () =>
    Object.entries(localStorage)
      .filter(([key]) => !key.includes("puzzle."))
      .flatMap(([key, text]) => (text.match(STAKES) ?? []).map((stake) => `${key} ${stake}`));
  const addedTo = (before) => stakes().find((stake) => !before.includes(stake));

  function pointsOf(control) {
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const beside = [left - SLIP, right + SLIP].map((across) => [across, y]);
    return [[x, y], ...beside, ...[top - SLIP, bottom + SLIP].map((down) => [x, down])];
  }

  // Taps the control, and then at each of its points that `strays` names, after that many ms.
  function* afterTap(number, strays) {
    restore();
    const control = controls()[number];
    control.scrollIntoView({ block: "center" });
    const [points, isMarked, before] = [pointsOf(control), isIrreversible(control), stakes()];
    const seen = new Set(controls().filter((each) => each !== control).map(sightOf));
    if (controlAt(points[0]) !== control) return; // Another lies over it.
    if (!tap(points[0]) && acts(control)) yield "loses a lone tap";
    if (control.matches("label, [data-action=tip]")) return; // It may ask for help in so many words.
    python("work_a_while");
    if (addedTo(before) && !isMarked) yield `is not marked irreversible: ${addedTo(before)}`;
    const meant = stakes();
    hasWaited ||= Boolean(document.querySelector("[data-arriving]"));
    for (const [ms, at] of strays) {
      wait(ms);
      const met = controlAt(points[at]);
      if (isIrreversible(met) && seen.has(sightOf(met))) continue; // It may well be meant.
      const [reached, mustAnswer] = [met && meaningOf(met), acts(met) && !isIrreversible(met)];
      if (!tap(points[at]) && mustAnswer) yield `is followed by a lost tap on ${reached}`;
      if (addedTo(meant)) return yield `lets a tap through to ${reached}: ${addedTo(meant)}`;
    }
    yield* whileItWaits();
  }

  function* whileItWaits() {
    const waiting = within().querySelector("[data-arriving]");
    if (!waiting || controlAt(pointsOf(waiting)[0]) !== waiting) return;
    const [[point], meaning] = [pointsOf(waiting), meaningOf(waiting)];
    for (let taps = 0; taps < 3; taps++) {
      wait(STEADY_MS);
      if (tap(point)) return;
    }
    yield `leaves ${meaning} deaf for a second`;
  }

  // A stray tap is [ms, point]. These are slow ones on one spot, and quick ones around it.
  const SLOW = [490, 490].map((ms) => [ms, 0]);
  const AROUND = [1, 2, 3, 0].map((at) => [120, at]);
  const TRIPLES = [0, 1, 2, 3, 4].flatMap((at) => [
    [[490, at]],
    [[200, at], [200, 0]],
    [[240, at], [240, at]],
  ]);

  // The quick sweep strays from a control only if its tap has made something wait.
  function* faultsOf(number) {
    hasWaited = false;
    yield* afterTap(number, SLOW);
    if (everyOne || hasWaited) yield* afterTap(number, AROUND);
    if (everyOne) for (const strays of TRIPLES) yield* afterTap(number, strays);
  }

  document.body.click();
  window.swept ??= new Set();
  python("remember");
  swapStubs();
  const start = [localStorage, sessionStorage].map((each) => ({ ...each }));
  const sorts = controls().map(sortOf);
  const faults = [];
  for (const [number, sight] of controls().map(sightOf).entries()) {
    if (!everyOne && (sorts.lastIndexOf(sorts[number]) !== number || swept.has(sight))) continue;
    swept.add(sight);
    for (const fault of faultsOf(number)) faults.push(`${sorts[number]} ${fault}`);
  }
  restore();
  swapStubs();
  python("resume");
  return [...new Set(faults)];
};
