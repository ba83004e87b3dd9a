// Stands in for Pyodide's module in pyscript.toml, to point it at the pinned files.

const { indexURL, stdLibURL, pyodideVersion } = boot.data;
const absolute = (url) => new URL(url, location.href).href;

export const version = pyodideVersion;

export async function loadPyodide(options) {
  // If the browser cannot compile the interpreter, Pyodide logs it and waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiate(...given).catch((error) => {
      boot.fail("wasm", {}, String(error));
      throw error;
    });
  try {
    const pyodide = await import(absolute(`${indexURL}pyodide.mjs`));
    const urls = { indexURL: absolute(indexURL), stdLibURL: absolute(stdLibURL) };
    // The game's own sources, when they come as such, are compiled once and need no cache.
    return await pyodide.loadPyodide({
      ...options,
      ...urls,
      env: { PYTHONDONTWRITEBYTECODE: "1" },
    });
  } finally {
    WebAssembly.instantiateStreaming = instantiate;
  }
}
