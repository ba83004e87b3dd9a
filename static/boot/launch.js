// Checks that the game can run here, and sets the loading going.

(() => {
  const { data, root } = boot;
  const isWhole = boot.takeEarlyEvents && boot.fail && root.dataset.level;
  if (!isWhole) return; // One of the scripts before this is missing, as #no-script says.
  root.toggleAttribute("data-scripted", true);

  if (location.protocol === "file:") return boot.fail("file");
  if (typeof WebAssembly !== "object") return boot.fail("wasm");
  if (!HTMLScriptElement.supports?.("importmap")) return boot.fail("old");

  // All modules at once, rather than each when its importer arrives; and a failure names its file.
  function preload({ url, integrity = "" }) {
    return new Promise((resolve) => {
      const link = document.createElement("link");
      Object.assign(link, { rel: "modulepreload", href: url, integrity, onload: resolve });
      link.onerror = () => boot.diagnose(url);
      document.head.append(link);
    });
  }

  // A module that can be fetched, yet did not load, is damaged. Fetching it also mends the cache.
  boot.diagnose = async (url) => {
    const response = await fetch(url, { cache: "reload" }).catch(() => null);
    boot.failFile(url, response?.ok ? "damaged" : "missing");
  };

  boot.progress(0);
  boot.modulesLoaded = Promise.all(data.modules.map(preload));
  const start = new URL("static/boot/start.js", location.href).href;
  import(start).catch((error) => {
    if (error instanceof SyntaxError) boot.fail("damaged", { file: "start.js" }, String(error));
    else if (!(error instanceof TypeError)) boot.crash(String(error));
  });
})();
