// Stands in for Pyodide's module in pyscript.toml, to point it at the pinned files.

const { indexURL, stdLibURL, pyodideVersion } = boot.data;
const absolute = (url) => new URL(url, location.href).href;

// PyScript writes its sources to the working folder. With that last on the path, a build's
// compiled copy of them is found first.
const PREPARE = `
import sys
sys.path.append(sys.path.pop(0))
sys.dont_write_bytecode = True
`;

let interpreter;

export const version = pyodideVersion;

// It is started ahead of PyScript, which then gets the same one.
export function loadPyodide() {
  interpreter ??= start();
  return interpreter;
}

async function start() {
  // If the browser cannot compile the interpreter, Pyodide logs it and waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiate(...given).catch((error) => {
      boot.fail("wasm", {}, String(error));
      throw error;
    });
  try {
    const real = await import(absolute(`${indexURL}pyodide.mjs`));
    const urls = { indexURL: absolute(indexURL), stdLibURL: absolute(stdLibURL) };
    const pyodide = await real.loadPyodide(urls);
    pyodide.runPython(PREPARE);
    return pyodide;
  } finally {
    WebAssembly.instantiateStreaming = instantiate;
  }
}
