import { cacheName } from "./scope.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript).src;

/** The site's folder: the boot script lies one level below it. */
export const root = new URL("..", script).href;

/** The cache that holds the version this page runs. */
export const ownCache = cacheName(root, script.slice(root.length));

/** Whether the worker answered with its shell, rather than the host with a prerendered page. */
export const fromWorker = document.documentElement.hasAttribute("data-shell");

/** Whether a frame's sandbox denies the page its origin: its storage, its worker and even its files. */
export const sandboxed = window.origin === "null";

/**
 * Changes window.corro and tells the wasm client.
 * @param {Partial<Corro>} changes
 */
export function publish(changes) {
  const corro = /** @type {Corro} */ (window.corro);
  const isNews = Object.entries(changes).some(([name, now]) => Reflect.get(corro, name) !== now);
  Object.assign(corro, changes);
  if (isNews) dispatchEvent(new Event("corro:change"));
}
