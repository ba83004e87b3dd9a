// Checks that the game can run here, and sets the loading going.

(() => {
  const { data, root } = boot;
  const isWhole = boot.takeEarlyEvents && boot.fail && boot.pictureWasTrue;
  if (!isWhole) return; // One of the scripts before this is missing, as #no-script says.
  root.toggleAttribute("data-scripted", true);

  if (location.protocol === "file:") return boot.fail("file");
  if (typeof WebAssembly !== "object") return boot.fail("wasm");
  // These are the newest features in use. Without them the board has no colours and no hints.
  const styles = ["color: light-dark(red, red)", "width: round(1px, 1px)", "selector(:has(a))"];
  if (!styles.every((style) => CSS.supports(style))) return boot.fail("old");

  // All modules at once, rather than each when its importer arrives; and a failure names its file.
  function preload({ url, integrity = "" }) {
    return new Promise((resolve) => {
      const link = document.createElement("link");
      Object.assign(link, { rel: "modulepreload", href: url, integrity, onload: resolve });
      link.onerror = () => diagnose(url);
      document.head.append(link);
    });
  }

  // A module that can be fetched, yet did not load, is damaged.
  async function diagnose(url) {
    const response = await fetch(url, { cache: "reload" }).catch(() => null);
    boot.failFile(url, response?.ok ? "damaged" : "missing");
  }

  function load() {
    boot.modulesLoaded = Promise.all(data.modules.map(preload));
    import(new URL("static/boot/start.js", location.href).href).catch((error) => {
      // A TypeError is a failed fetch, which `preload` reports with the file's name.
      if (!(error instanceof TypeError)) boot.fail("script", {}, String(error));
    });
  }

  boot.progress(0);
  // The board is painted first. A hidden tab paints nothing, and has nothing to wait for.
  if (document.hidden) load();
  else requestAnimationFrame(() => setTimeout(load));
})();
