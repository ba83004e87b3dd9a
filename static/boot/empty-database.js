// PyScript opens IndexedDB to cache packages, of which we have none, and never starts where
// storage is denied. While it starts, it gets a database that is always empty.
export function lendEmptyDatabase() {
  function answer(result) {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  }
  const store = { getAllKeys: () => answer([]) };
  const database = { close() {}, transaction: () => ({ objectStore: () => store }) };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB") ?? { value: undefined };
  const lent = { configurable: true, value: { open: () => answer(database) } };
  Object.defineProperty(window, "indexedDB", lent);
  return () => Object.defineProperty(window, "indexedDB", real);
}
