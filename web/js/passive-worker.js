// Takes the service worker's place under "serve -watch". It answers no request and saves
// nothing, so every reload reaches the host.

import { deleteCaches } from "./scope.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());

// The only pages in its charge at this moment came from an earlier worker's saved copy.
worker.addEventListener("activate", async () => {
  for (const page of await worker.clients.matchAll({ type: "window" })) page.navigate(page.url);
});

worker.addEventListener("message", (event) => {
  /** @type {WorkerReport} */
  const answer = { cache: "", saved: false };
  event.ports[0]?.postMessage(answer);
  event.waitUntil(deleteCaches(worker.registration.scope));
});
