/** Parameters that choose how any page looks, and so travel from page to page. */
export const MODES = ["view", "show"];

/**
 * Gives the address its last slash, which relative links rely on, and escapes stray percent
 * signs, on which go-app would die.
 */
export function repairAddress() {
  /** @param {string} part */
  const escaped = (part) => part.replace(/%(?![\da-f]{2})/gi, "%25");
  const path = escaped(location.pathname).replace(/\/(index\.html)?$|$/, "/");
  const href = location.origin + path + location.search + escaped(location.hash);
  if (href !== location.href) history.replaceState(history.state, "", href);
}

/** Tells the stylesheet what the query asks for, since a prerendered page cannot know it. */
export function markQuery() {
  const html = document.documentElement;
  const query = new URLSearchParams(location.search);
  const params = html.dataset.params?.split(" ") ?? [];
  html.toggleAttribute(
    "data-position",
    params.some((name) => query.has(name)),
  );
  for (const name of MODES) {
    const value = query.get(name);
    if (value) html.dataset[name] = value;
    else delete html.dataset[name];
  }
}
