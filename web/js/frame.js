// Working inside another site's page, whose sandbox may forbid almost anything.

import { notice, say } from "./notices.js";

/** Without allow-forms a form is never sent, and says nothing. Enter still clicks its button. */
export function sendFormsInFrames() {
  if (window.top === window) return;
  addEventListener("click", (event) => {
    const button = event.target;
    if (!(button instanceof HTMLButtonElement) || button.type !== "submit" || !button.form) return;
    event.preventDefault();
    button.form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
  });
}

/** The sandbox may forbid new tabs too, so the address is there to be copied. */
export function newTabOffer() {
  const { href } = location;
  const link = Object.assign(document.createElement("a"), {
    className: "button primary",
    href,
    target: "_blank",
    textContent: say("newTab"),
  });
  const address = Object.assign(document.createElement("small"), { textContent: href });
  return notice("framed", link, address);
}
