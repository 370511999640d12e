// Starts the wasm client, keeps the prerendered pages usable meanwhile, and then has the
// site saved for offline use.

import { repairAddress } from "./address.js";
import { newTabOffer, sendFormsInFrames } from "./frame.js";
import { install, watchInstallOffers } from "./install.js";
import { protectProgress } from "./keep.js";
import { followLinks, pinHeadLinks, showPrerendered, stopFollowingLinks } from "./links.js";
import { animateTransformsInWebKit } from "./movement.js";
import { notice } from "./notices.js";
import { applyUpdate, initialOfflineState, saveForOffline, startClean } from "./offline.js";
import { unpack } from "./packed.js";
import { download, run, words } from "./program.js";
import { fromWorker, root, sandboxed } from "./state.js";
import { guardStorage, withKeysHidden } from "./storage.js";
import { isSupported } from "./support.js";

window.corro = {
  root,
  words,
  read: [],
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
  Object.assign(/** @type {Corro} */ (window.corro), stopFollowingLinks());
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
  if (sandboxed && !document.documentElement.dataset.app) return readOnly(newTabOffer);
  dispatchEvent(new Event("corro:failed"));
  showPrerendered();
}

/**
 * Leaves the prerendered pages to the browser, under a notice that says why.
 * @param {() => Element} why
 */
async function readOnly(why) {
  stopFollowingLinks();
  await showPrerendered();
  document.documentElement.dataset.app = "failed";
  document.body.prepend(why());
}

if (isSupported()) {
  pinHeadLinks();
  followLinks();
  watchInstallOffers();
  protectProgress();
  animateTransformsInWebKit();
  sendFormsInFrames();
  start().catch(fail);
} else {
  // As with no JavaScript, a step's beats stand in a list, which takes no new selectors.
  delete document.documentElement.dataset.scripted;
  readOnly(() => notice("unsupported"));
}
