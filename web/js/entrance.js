// Inlined in the page at the site's root: goes to the saved language, else the browser's.
// Opened from a file, it stays and says what to do instead.

/** @returns {unknown} */
function savedLanguage() {
  try {
    return JSON.parse(localStorage.getItem("corro.progress") ?? "{}").language;
  } catch {
    return undefined;
  }
}

if (location.protocol === "file:") {
  document.documentElement.dataset.file = "";
} else {
  const served = new Map(Object.entries(SERVED_LANGUAGES));
  const codes = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  const language = [String(savedLanguage()), ...codes]
    .map((code) => served.get(code))
    .find(Boolean);
  location.replace(`${language ?? LANGUAGES[0]}/${location.search}${location.hash}`);
}
