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
  // Compiling goes on while Pyodide's scripts load; by itself it would begin only after them.
  const wasm = fetch(absolute(`${indexURL}pyodide.asm.wasm`));
  const compiled = WebAssembly.compileStreaming(wasm).catch(failToRun);
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports).catch(failToRun) };
  };
  try {
    await boot.modulesLoaded;
    const real = await import(absolute(`${indexURL}pyodide.mjs`));
    const urls = { indexURL: absolute(indexURL), stdLibURL: absolute(stdLibURL) };
    const pyodide = await real.loadPyodide(urls);
    pyodide.runPython(PREPARE);
    return pyodide;
  } finally {
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

// Pyodide would only log this, and then wait for ever. So does whoever waits for the result.
function failToRun(error) {
  boot.fail(error instanceof RangeError ? "memory" : "wasm", {}, String(error));
  return new Promise(() => {});
}
