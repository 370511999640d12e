// What the boot script says by itself, before the client and its words are here.

/** @param {Saying} key */
export function say(key) {
  // A translator gives the page a language that the site may not have.
  return (SAYINGS[document.documentElement.lang] ?? SAYINGS[LANGUAGES[0]])[key];
}

/**
 * Returns a notice, for the caller to place.
 * @param {Saying} key
 * @param {...Element} more
 */
export function notice(key, ...more) {
  const box = Object.assign(document.createElement("div"), { className: "notice" });
  const words = Object.assign(document.createElement("p"), { textContent: say(key) });
  box.setAttribute("role", "alert");
  words.dataset.test = "error";
  box.append(words, ...more);
  return box;
}
