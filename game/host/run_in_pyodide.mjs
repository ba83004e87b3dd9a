// Usage: node run_in_pyodide.mjs FOLDER SCRIPT
// Runs a Python script in the Pyodide at FOLDER/pyodide, with FOLDER as /work.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, script] = process.argv.slice(2);
const indexURL = join(folder, "pyodide");

try {
  const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
  // A fixed hash seed keeps the order of sets, and so the bytecode, the same in every run.
  // Without column numbers for tracebacks it is a good deal smaller.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ indexURL, env });
  pyodide.mountNodeFS("/work", folder);
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
