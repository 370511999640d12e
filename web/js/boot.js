// Starts the wasm client, keeps the prerendered pages usable meanwhile, and then has the
// site saved for offline use.

import { repairAddress } from "./address.js";
import { install, watchInstallOffers } from "./install.js";
import { followLinks, pinHeadLinks, showPrerendered, stopFollowingLinks } from "./links.js";
import { animateTransformsInWebKit } from "./movement.js";
import { applyUpdate, initialOfflineState, saveForOffline, startClean } from "./offline.js";
import { download, run, words } from "./program.js";
import { root } from "./state.js";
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
  const { go, instance, copies } = await download();
  await stopFollowingLinks();
  repairAddress();
  const ended = withKeysHidden(() => run(go, instance));
  saveForOffline(copies);
  await ended;
}

/** A prerendered page comes with only the styles that it shows at first. */
function completeStyle() {
  const first = document.querySelector("style");
  if (first?.textContent === STYLE) return;
  const whole = document.createElement("style");
  whole.textContent = STYLE;
  first?.replaceWith(whole);
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  dispatchEvent(new Event("corro:failed"));
  showPrerendered();
}

completeStyle();
pinHeadLinks();
followLinks();
watchInstallOffers();
animateTransformsInWebKit();
start().catch(fail);
