// Shows how far the first download has come, beside the controls that wait for it.

import { say } from "./notices.js";

/** After so many milliseconds with no news, the reader is told. */
export const STALL = 3000;

const total = Object.values(PACKED_SIZES).reduce((sum, size) => sum + size);

/** @type {Record<string, number>} */
const received = {};
let percent = 0;
let stalled = false;
let timer = 0;

/**
 * @param {string} path
 * @param {number} bytes how much of that file is here
 */
export function noteProgress(path, bytes) {
  received[path] = bytes;
  const sum = Object.values(received).reduce((sum, size) => sum + size);
  const now = Math.min(100, Math.floor((100 * sum) / total));
  const isNews = stalled || now !== percent || bytes === 0;
  [percent, stalled] = [now, false];
  if (isNews) showProgress();

  clearTimeout(timer);
  if (percent === 100) return;
  timer = setTimeout(() => {
    stalled = true;
    showProgress();
  }, STALL);
}

/** Fills in every label of the page, which may have just been swapped in. */
export function showProgress() {
  for (const label of document.querySelectorAll(".loading")) {
    if (!label.querySelector("progress")) {
      // A screen reader hears of a stall, and not of each percent.
      label.insertAdjacentHTML(
        "beforeend",
        '<span role="status"></span><progress max="100"></progress><span aria-hidden="true"></span>',
      );
      label.setAttribute("data-test", "download");
    }
    const [trouble, bar, figure] = [...label.children].slice(-3);
    const news = stalled ? say("stalled") : "";
    label.classList.toggle("stalled", stalled);
    if (trouble.textContent !== news) trouble.textContent = news;
    bar.setAttribute("aria-label", say("download"));
    bar.setAttribute("value", String(percent));
    figure.textContent = `${percent}\u202f%`;
  }
}
