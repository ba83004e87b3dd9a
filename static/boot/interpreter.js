// Stands in for Pyodide's module in pyscript.toml, to point it at the pinned files.

import { modulesChecked } from "./download.js";

const { indexURL, stdLibURL, pyodideVersion, files, bundle } = boot.data;
const absolute = (url) => new URL(url, location.href).href;

// Starting makes little garbage, so none is looked for until game/web/main.py has taken over.
const PREPARE = `
import gc, sys
gc.disable()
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
  // Pyodide switches stacks (JSPI) in every async task if it finds one of these. That has crashed
  // Chromium, and the game never needs it. The second is the name in an earlier draft of JSPI.
  delete WebAssembly.Suspending;
  delete WebAssembly.Suspender;

  // Compiling goes on while Pyodide's scripts load; by itself it would begin only after them.
  const wasm = fetch(absolute(`${indexURL}pyodide.asm.wasm`));
  const compiled = WebAssembly.compileStreaming(wasm).catch(failToRun);
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports).catch(failToRun) };
  };
  try {
    await modulesChecked;
    const real = await import(absolute(`${indexURL}pyodide.mjs`));
    const urls = { indexURL: absolute(indexURL), stdLibURL: absolute(stdLibURL) };
    const pyodide = await real.loadPyodide(urls);
    for (const [path, text] of await gameFiles()) {
      const target = `${pyodide.FS.cwd()}/${path}`;
      pyodide.FS.mkdirTree(target.slice(0, target.lastIndexOf("/")));
      pyodide.FS.writeFile(target, text);
    }
    pyodide.runPython(PREPARE);
    return pyodide;
  } finally {
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

// Each with its path in Python's file system. A build has them all in one file.
async function gameFiles() {
  if (bundle) return Object.entries(await (await fetch(bundle)).json());
  const read = async ([url, path]) => [path, await (await fetch(url)).text()];
  return Promise.all(Object.entries(files).map(read));
}

// Pyodide would only log this, and then wait for ever. So does whoever waits for the result.
function failToRun(error) {
  boot.fail(error instanceof RangeError ? "memory" : "wasm", {}, String(error));
  return new Promise(() => {});
}
