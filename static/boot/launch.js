// Checks that the game can run here, and sets the loading going.

(() => {
  const { data, root } = boot;
  const isWhole = boot.takeEarlyInput && boot.fail && boot.develop;
  if (!isWhole) return; // One of the scripts before this is missing, as #no-script says.
  root.toggleAttribute("data-scripted", true);

  if (location.protocol === "file:") return boot.fail("file");
  if (typeof WebAssembly !== "object") return boot.fail("wasm");
  // Both came at about the time of Pyodide's own minimum: Safari 16.4, Chrome 112, Firefox 112.
  const isRecent =
    window.DecompressionStream && CSS.supports("color: color-mix(in srgb, red, red)");
  if (!isRecent) return boot.fail("old");

  // So that modules load side by side, rather than each when its importer arrives. It is only a
  // hint, which Safari 16 does not know.
  boot.preload = ({ url, integrity = "" }) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "modulepreload", href: url, integrity }));
  };

  // A failed import does not say which file was at fault. If all can be fetched, one is damaged.
  async function diagnose(error) {
    for (const { url } of data.modules) {
      const response = await fetch(url, { cache: "reload" }).catch(() => null);
      if (!response?.ok) return boot.failFile(url, "missing");
    }
    boot.fail("script", {}, String(error));
  }

  boot.progress(0);
  function load() {
    data.modules.forEach(boot.preload);
    import(new URL("static/boot/start.js", location.href).href).catch(diagnose);
  }

  // The first frame is not on the screen until the second has begun, and loading would delay it.
  boot.afterFrame(() => boot.afterFrame(load));
})();
