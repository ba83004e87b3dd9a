// Fetches all that Python needs, side by side, with progress, and checks it against its hashes.

const { downloads } = boot.data;
const realFetch = window.fetch;
const totalBytes = downloads.reduce((sum, { size }) => sum + size, 0);
const received = new Map();

// On a slow line the interpreter comes before the library, to be compiled while that arrives.
const HEAD_START = 0.9;
const isInterpreter = (file) => file.url.endsWith(".wasm");
const isModule = (file) => /\.m?js$/.test(file.url);
const isLibrary = (file) => file.url === boot.data.stdLibURL;
let startLibrary;
const libraryMayStart = new Promise((resolve) => {
  startLibrary = resolve;
});

function report(file, bytes) {
  if (isInterpreter(file) && bytes >= HEAD_START * file.size) startLibrary();
  received.set(file, Math.min(bytes, file.size));
  boot.progress([...received.values()].reduce((sum, each) => sum + each) / totalBytes);
}

async function matches(bytes, integrity) {
  if (crypto.subtle) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
  }
  // Plain HTTP has no crypto.subtle, but fetch() can check what has already arrived.
  const url = URL.createObjectURL(new Blob([bytes]));
  const response = await realFetch(url, { integrity }).catch(() => null);
  URL.revokeObjectURL(url);
  return Boolean(response);
}

async function read(response, file) {
  const reader = response.body.getReader();
  const chunks = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    length += next.value.length;
    report(file, length);
  }
  const bytes = new Uint8Array(length);
  for (const chunk of chunks.reverse()) {
    length -= chunk.length;
    bytes.set(chunk, length);
  }
  return bytes;
}

// Our service worker labels each file with its hash. A label from another origin proves nothing.
function isAlreadyChecked(response, file) {
  return response.type !== "cors" && response.headers.get("Checked") === file.integrity;
}

// Gives a checked response, or the name of what went wrong.
async function attempt(file, cache) {
  // Given the hash, fetch() would check it, but show no bytes until the end.
  const response = await realFetch(file.url, { cache }).catch(() => null);
  if (!response?.ok) return "missing";
  if (isAlreadyChecked(response, file)) return response;
  const bytes = await read(response, file).catch(() => null);
  if (!bytes || (file.integrity && !(await matches(bytes, file.integrity)))) return "damaged";
  const type = isInterpreter(file) ? "application/wasm" : "text/plain";
  return new Response(bytes, { headers: { "Content-Type": type } });
}

async function download(file) {
  if (isLibrary(file)) await libraryMayStart;
  let result = await attempt(file, file.integrity ? "force-cache" : "no-cache");
  if (typeof result === "string") result = await attempt(file, "reload");
  if (typeof result === "string") {
    boot.failFile(file.url, result);
    return new Promise(() => {}); // Whoever waits for the file must go no further.
  }
  report(file, file.size);
  return result;
}

// The runtime's scripts are checked like the rest, since not every browser checks a script's hash.
// The import then finds them in the browser's cache.
async function fetchModule(file) {
  (await download(file)).body.cancel();
  boot.preload(file);
}

export const modulesChecked = Promise.all(downloads.filter(isModule).map(fetchModule));

// Pyodide and PyScript take URLs, not bytes. So until the returned function is called, fetch()
// answers those URLs with what has been checked.
export function handOverDownloads() {
  const absolute = (url) => new URL(url, location.href).href;
  const files = downloads.filter((file) => !isModule(file));
  const responses = new Map(files.map((file) => [absolute(file.url), download(file)]));
  window.fetch = (url, options) => responses.get(absolute(url)) ?? realFetch(url, options);
  return () => {
    window.fetch = realFetch;
    responses.clear();
  };
}
