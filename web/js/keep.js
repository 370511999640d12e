// Asks the browser not to erase the reader's progress, and reports where it will all the same.

import { publish } from "./state.js";

export function protectProgress() {
  publish({ apple: appleMode(), keepStorage });
  // Firefox puts the question to the reader, so there it waits for a button. The rest decide alone.
  if (navigator.userAgent.includes("Firefox/")) report(navigator.storage?.persisted?.(), "ask");
  else keepStorage();
}

function keepStorage() {
  report(navigator.storage?.persist?.(), "");
}

/**
 * @param {Promise<boolean> | undefined} answer missing over plain HTTP; rejected in a sandbox
 * @param {Corro["storage"]} otherwise
 */
function report(answer, otherwise) {
  answer?.then(
    (kept) => publish({ storage: kept ? "kept" : otherwise }),
    () => {},
  );
}

/** @returns {Corro["apple"]} */
function appleMode() {
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const { userAgent, maxTouchPoints } = navigator;
  const isApple =
    /iPad|iPhone/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  if (!isApple) return "";
  return Reflect.get(navigator, "standalone") ? "installed" : "browser";
}
