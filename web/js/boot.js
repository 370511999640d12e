// Starts the wasm client, keeps the prerendered pages usable meanwhile, and then has the
// site saved for offline use.

import { repairAddress } from "./address.js";
import { install, watchInstallOffers } from "./install.js";
import { protectProgress } from "./keep.js";
import { followLinks, pinHeadLinks, showPrerendered, stopFollowingLinks } from "./links.js";
import { animateTransformsInWebKit } from "./movement.js";
import { applyUpdate, initialOfflineState, saveForOffline, startClean } from "./offline.js";
import { unpack } from "./packed.js";
import { download, run, words } from "./program.js";
import { fromWorker, root } from "./state.js";
import { guardStorage, withKeysHidden } from "./storage.js";

window.corro = {
  root,
  words,
  offline: initialOfflineState(),
  storageBlocked: guardStorage(),
  updateReady: false,
  canInstall: false,
  applyUpdate,
  install,
  startClean,
};

async function start() {
  const [{ go, instance }] = await Promise.all([download(), completeStyle()]);
  await stopFollowingLinks();
  repairAddress();
  const ended = withKeysHidden(() => run(go, instance));
  saveForOffline();
  await ended;
}

/** A prerendered page comes with only the styles that it shows at first. */
async function completeStyle() {
  if (fromWorker) return;
  const packed = Uint8Array.from(atob(PACKED_STYLE), (byte) => byte.charCodeAt(0));
  const whole = document.createElement("style");
  whole.textContent = await new Response(unpack(new Blob([packed]).stream())).text();
  document.querySelector("style")?.replaceWith(whole);
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  dispatchEvent(new Event("corro:failed"));
  showPrerendered();
}

pinHeadLinks();
followLinks();
watchInstallOffers();
protectProgress();
animateTransformsInWebKit();
start().catch(fail);
