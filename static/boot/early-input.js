// Keeps the taps and keys that come before Python does, for it to apply in order.

(() => {
  const events = [];
  const listening = new AbortController();
  const listen = (type, handle) => addEventListener(type, handle, { signal: listening.signal });

  listen("click", (event) => event.target.closest?.("#app button") && events.push(event));
  listen("keydown", (event) => events.push(event));

  // As in the game itself, a pointer leaves no focus on a button for Enter to press again.
  listen("mousedown", (event) => {
    if (event.target.closest?.("#app button")) event.preventDefault();
  });

  boot.takeEarlyEvents = () => {
    listening.abort();
    return events.splice(0);
  };
})();
