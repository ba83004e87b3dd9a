// Taps each control of the screen as an unsteady thumb would, each time from the same state, and
// gives the faults. `python` calls the functions in test_taps.py. Time passes only when told to.
window.sweep = ([everyOne, weighty]) => {
  const SLIP = 30;
  const DELAYS = [490, 170, 550];
  const CONTROLS = "button:enabled, label, [data-action]:not(form, input, :disabled)";
  const within = () => document.querySelector("dialog[open]") ?? document.getElementById("app");
  const isShown = (control) => control.checkVisibility({ visibilityProperty: true });
  const controls = () => [...within().querySelectorAll(CONTROLS)].filter(isShown);
  const controlAt = ([x, y]) => document.elementFromPoint(x, y)?.closest(CONTROLS);
  const sortOf = ({ id, dataset, control }) => id || dataset.action || control?.name;
  const meaningOf = ({ dataset }) => `${dataset.action} ${dataset.value}`;
  const sightOf = (control) =>
    JSON.stringify([within().id, meaningOf(control), control.getBoundingClientRect()]);
  const repeats = (control) => control.matches("[data-repeats], [data-next]");

  const timers = new Map();
  let [now, lastTimer, sent] = [0, 1e6, 0];
  const count = async () => sent++;
  const later = (run, ms, ...values) => {
    timers.set(++lastTimer, [now + ms, () => run(...values)]);
    return lastTimer;
  };
  const stubs = [
    [window, "setTimeout", later],
    [window, "clearTimeout", (timer) => timers.delete(timer)],
    [window, "print", count],
    [navigator, "share", count],
    [HTMLAnchorElement.prototype, "click", count],
    [HTMLInputElement.prototype, "click", count],
  ];

  function swapStubs() {
    for (const stub of stubs) [stub[0][stub[1]], stub[2]] = [stub[2], stub[0][stub[1]]];
  }

  function wait(ms) {
    now += ms;
    for (const [timer, [due, run]] of timers) if (due <= now && timers.delete(timer)) run();
  }

  function tap([clientX, clientY]) {
    const options = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
    for (const type of ["pointerdown", "mousedown", "pointerup", "click"]) {
      document.elementFromPoint(clientX, clientY).dispatchEvent(new PointerEvent(type, options));
    }
  }

  function restore() {
    wait(1000);
    for (const [index, storage] of [localStorage, sessionStorage].entries()) {
      for (const key of Object.keys(storage)) if (!(key in start[index])) storage.removeItem(key);
      Object.assign(storage, start[index]);
    }
    python("restore");
  }

  const outcome = () => JSON.stringify([{ ...localStorage }, python("scene"), sent]);

  // The rows and endings that were stored at the start, whatever sort of game they belong to.
  const STAKES = /"(rows|history)":("[^"]+"|\[[^\]].*\])|"ended_ms"/g;
  const stakes = () => Object.keys(start[0]).map((key) => localStorage[key]?.match(STAKES)).join();

  function* faultsOf(number) {
    restore();
    const control = controls()[number];
    control.scrollIntoView({ block: "center" });
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const [meaning, doesRepeat] = [meaningOf(control), repeats(control)];
    const seen = new Set(controls().map(sightOf));
    seen.delete(sightOf(control));
    const on = [x, left + 6, right - 6].map((across) => [across, y]);
    const beside = [left - SLIP, right + SLIP].map((across) => [across, y]);
    beside.push(...[top - SLIP, bottom + SLIP].map((down) => [x, down]));
    if (controlAt(on[number % 3]) !== control) return; // Another lies over it.

    const before = stakes();
    tap(on[number % 3]);
    python("work_a_while");
    if (stakes() !== before && !weighty.includes(meaning.split(" ")[0])) yield "is not weighty";
    if (doesRepeat) {
      const same = controls().find((each) => repeats(each) && meaningOf(each) === meaning);
      if (same?.closest("[data-too-soon]")) yield "loses a tap";
      if (same) return;
    }
    const asked = document.querySelector("[role=alertdialog][open]")?.getBoundingClientRect();
    const isOver = asked?.top < bottom && asked?.bottom > top;
    if (isOver && python("scene") !== python("first_scene")) yield "is covered by its question";
    const expected = outcome();
    for (const [index, point] of [...on, ...beside].entries()) {
      if (!document.elementFromPoint(...point)) continue;
      const met = controlAt(point);
      const isHarmless = met && doesRepeat && met.closest(".hole");
      const isFree = met && (met.matches("[data-next]") || seen.has(sightOf(met)));
      const isBeside = met && beside.includes(point) && (repeats(met) || met.closest("[data-grid]"));
      if (isHarmless || isFree || isBeside) continue;
      // The backdrop beside a dialog that has not changed was there to be seen.
      if (!met && beside.includes(point) && python("scene") === python("first_scene")) continue;
      const reached = met ? meaningOf(met) : "the backdrop";
      wait(DELAYS[index % 3]);
      tap(point);
      if (outcome() !== expected) return yield `lets tap ${index + 2} through to ${reached}`;
    }
    wait(1000);
    if (document.querySelector("[data-too-soon]")) yield "waits for good";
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
  return faults;
};
