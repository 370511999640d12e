// The wasm client's life: download, run, and notice when it dies.

import { fromWorker, root } from "./state.js";

const WASM_TYPE = "application/wasm";

/** @type {Corro["words"]} */
export const words = {};

/**
 * Downloads and compiles the client, and fills in `words`. Every language comes now, because
 * typed input is read in all of them and a change of language must not wait. `copies` holds
 * the same responses, unread, for the offline cache.
 */
export async function download() {
  /** @type {Map<string, Response>} */
  const copies = new Map();

  /**
   * A second try, past the HTTP cache, mends a dropped connection or a bad cached copy.
   * @template T
   * @param {string} path
   * @param {(response: Response) => Promise<T>} read
   */
  function get(path, read) {
    /** @param {RequestCache} cache */
    const attempt = async (cache) => {
      const response = await fetch(root + path, { cache });
      if (!response.ok) throw new Error(`Failed to fetch ${path}: ${response.status}`);
      if (!fromWorker) copies.set(path, response.clone());
      return read(response);
    };
    return attempt("default").catch(() => attempt("reload"));
  }

  const go = new Go();
  const [{ instance }] = await Promise.all([
    get(WASM_PATH, (wasm) => WebAssembly.instantiateStreaming(withWasmType(wasm), go.importObject)),
    ...LANGUAGES.map(async (language) => {
      words[language] = await get(WORDS_PATHS[language], (response) => response.json());
    }),
  ]);
  return { go, instance, copies };
}

/**
 * Some hosts do not know the wasm's media type. The rest keep their own response, because
 * browsers cache compiled code only for those.
 * @param {Response} response
 */
function withWasmType(response) {
  if (response.headers.get("Content-Type") === WASM_TYPE) return response;
  const headers = { "Content-Type": WASM_TYPE };
  return new Response(response.body, { status: response.status, headers });
}

/**
 * Runs the client. It is meant to run for ever, so the promise can only be rejected: by a
 * panic, or by an exception that unwinds through Go and leaves it unusable.
 * @param {Go} go
 * @param {WebAssembly.Instance} instance
 * @returns {Promise<never>}
 */
export function run(go, instance) {
  return new Promise((_, reject) => {
    /** @param {unknown} error */
    const died = (error) => {
      // What is on screen is the reader's own position, and must not be hidden as a default.
      document.querySelector("[data-app=ready]")?.removeAttribute("data-position");
      window.onclick = window.onresize = null;
      window.onpopstate = () => location.reload();
      reject(error);
    };
    addEventListener("error", ({ filename, error }) => {
      if (filename.startsWith(`${root}assets/`) || filename.startsWith("wasm:")) died(error);
    });
    go.run(instance).then(() => died(new Error("the wasm client has stopped")), died);
  });
}
