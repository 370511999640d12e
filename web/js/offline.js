// The page's side of working offline: it starts the worker and reports what the worker holds.

import { copies } from "./packed.js";
import { deleteCaches, languageOf } from "./scope.js";
import { fromWorker, ownCache, publish, root, sandboxed } from "./state.js";

/** In a sandbox, merely naming it throws. */
const workers = sandboxed ? undefined : navigator.serviceWorker;

/** @returns {Corro["offline"]} */
export function initialOfflineState() {
  if (!isSecureContext) return "insecure";
  if (!workers) return "unsupported";
  return fromWorker ? "ready" : "saving";
}

/** Saves the site, and looks for a new version whenever the reader or the network comes back. */
export async function saveForOffline() {
  if (!workers) return;
  workers.addEventListener("controllerchange", review);
  addEventListener("online", register);
  document.addEventListener("visibilitychange", () => document.hidden || register());
  try {
    for (const [path, copy] of copies) await (await caches.open(ownCache)).put(root + path, copy);
  } catch {
    publish({ offline: "failed" });
    return;
  }
  await register();
}

/** Reloads the page, in the new version if one is waiting. */
export async function applyUpdate() {
  const waiting = (await ownRegistration())?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => location.reload(), { once: true });
  waiting.postMessage("activate");
}

/**
 * Goes to the home page with nothing kept but the reader's progress. The saved copy of the
 * site is dropped only if the host can replace it.
 */
export async function startClean() {
  const registration = await ownRegistration();
  const home = `${root}${languageOf(root, new URL(location.href))}/`;
  const host = await fetch(home, { cache: "reload" }).catch(() => undefined);
  if (registration && host?.ok) {
    await registration.unregister();
    await deleteCaches(root);
  }
  location.assign(home);
}

/** The browser would also answer with another app's worker, if its scope is wider. */
async function ownRegistration() {
  const found = await workers?.getRegistration(root).catch(() => undefined);
  return found?.scope === root ? found : undefined;
}

async function register() {
  try {
    const registration = await navigator.serviceWorker.register(root + WORKER_PATH, {
      updateViaCache: "none",
    });
    const watch = () => registration.installing?.addEventListener("statechange", review);
    registration.onupdatefound = watch;
    watch();
    if (registration.active) await registration.update();
  } catch {
    // With no network there is no news. Whatever was saved before still counts.
  }
  await review();
}

/** Asks the newest worker what it holds. One that is still installing will call again. */
async function review() {
  const registration = await ownRegistration();
  if (registration?.installing) return;
  const worker = registration?.waiting ?? registration?.active;
  if (!worker) return publish({ offline: "failed" });

  const { cache, saved } = await save(worker);
  if (worker.state === "redundant") return;
  // A page that already runs the waiting version has nothing to be offered.
  if (cache === ownCache && worker.state === "installed") return worker.postMessage("activate");
  publish({ offline: saved ? "ready" : "failed", updateReady: saved && cache !== ownCache });
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<WorkerReport>}
 */
function save(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("save", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
