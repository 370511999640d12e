/**
 * Reports whether the browser's storage is blocked. Merely naming it then throws an exception
 * that Go cannot catch, so a stand-in keeps values for this page's life.
 */
export function guardStorage() {
  try {
    localStorage.getItem("");
    return false;
  } catch {
    Object.defineProperty(window, "localStorage", { value: memoryStorage() });
    return true;
  }
}

/**
 * At start go-app walks every key of the origin, and deletes what looks like an expired value
 * of its own. It has done so by the time that `start` returns.
 * @template T
 * @param {() => T} start
 */
export function withKeysHidden(start) {
  const { key } = Storage.prototype;
  Storage.prototype.key = () => null;
  try {
    return start();
  } finally {
    Storage.prototype.key = key;
  }
}

/** @returns {Pick<Storage, "length" | "getItem" | "setItem" | "removeItem">} */
function memoryStorage() {
  /** @type {Map<string, string>} */
  const items = new Map();
  return {
    length: 0,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}
