/** Parameters that choose how any page looks, and so travel from page to page. */
export const MODES = ["view", "show"];

/** What school platforms make of a link's "&". app/address/mend.go reads the same forms. */
const ESCAPED_AMPERSAND = /(&|%26)((amp|(#|%23)(0?38|x26))(;|%(25)?3B))+/gi;

/** A parameter cut to this length is still refused as too long, but much sooner. */
const LONGEST = 1e5;

/**
 * Gives the address its last slash, which relative links rely on, mends its ampersands, and
 * escapes stray percent signs, on which go-app would die.
 */
export function repairAddress() {
  if (location.protocol === "file:") {
    // Nothing runs from a file. The site's first page says what to do instead.
    const folder = location.href.lastIndexOf(`/${document.documentElement.lang}/`);
    return location.replace(`${location.href.slice(0, folder)}/index.html`);
  }
  /** @param {string} part */
  const escaped = (part) => part.replace(/%(?![\da-f]{2})/gi, "%25");
  const path = escaped(location.pathname).replace(/\/(index\.html)?$|$/, "/");
  const cut = (location.search + location.hash).replace(/[^&#]+/g, (s) => s.slice(0, LONGEST));
  const rest = cut.replace(ESCAPED_AMPERSAND, "&").replace(/#.*/, escaped);
  const href = location.origin + path + rest;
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
