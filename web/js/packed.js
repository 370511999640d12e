// The wasm and the words travel packed, and come through dropped connections.

import { fromWorker, root, sandboxed } from "./state.js";
import { noteProgress } from "./waiting.js";

/** How long a silent connection is trusted at first, in milliseconds. */
export const PATIENCE = 15_000;

/** What the page has downloaded, by path, so that the worker need not. @type {Map<string, Response>} */
export const copies = new Map();

/** @param {ReadableStream} packed */
export function unpack(packed) {
  return packed.pipeThrough(new DecompressionStream("deflate"));
}

/**
 * Hands a file to `read` as it arrives. A second try, past the HTTP cache, mends a bad cached copy.
 * @template T
 * @param {string} path
 * @param {(content: ReadableStream) => Promise<T>} read
 */
export function fetchPacked(path, read) {
  /** @param {RequestCache} cache */
  const attempt = async (cache) => {
    /** @type {BlobPart[]} */
    const parts = [];
    const packed = new ReadableStream({
      async start(stream) {
        await receive(path, cache, (part) => {
          parts.push(part);
          stream.enqueue(part);
        });
        stream.close();
      },
    });
    const result = await read(unpack(packed));
    if (!fromWorker) copies.set(path, new Response(new Blob(parts)));
    return result;
  };
  return attempt("default").catch(() => attempt("reload"));
}

/**
 * Passes on each byte of a file once, over as many requests as that takes. A file's name
 * changes with its content, so the parts always belong together.
 * @param {string} path
 * @param {RequestCache} cache
 * @param {(part: Uint8Array<ArrayBuffer>) => void} take
 */
async function receive(path, cache, take) {
  let received = 0;
  let encoded = false;
  let patience = PATIENCE;

  /**
   * Reads one response, and reports whether it came to its end.
   * @param {boolean} ranged whether to ask only for what is missing
   */
  async function request(ranged) {
    const connection = new AbortController();
    let timer = 0;
    /** Waits for the network, and gives undefined if it fails. @type {<T>(step: Promise<T>) => Promise<T | undefined>} */
    const heard = (step) => {
      timer = setTimeout(() => {
        patience *= 2;
        connection.abort();
      }, patience);
      return step.catch(() => undefined).finally(() => clearTimeout(timer));
    };
    /** @type {RequestInit} */
    const rest = { cache: "no-store", headers: { Range: `bytes=${received}-` } };
    const options = received && ranged ? rest : { cache };
    const response = await heard(fetch(root + path, { ...options, signal: connection.signal }));
    // The worker's shell has nothing to read meanwhile, and most hosts never answer a sandbox.
    const hopeless = fromWorker || (sandboxed && received === 0);
    if (!response && hopeless) throw new Error(`Failed to fetch ${path}`);
    if (!response?.body || response.status >= 500 || response.status === 429) return false;
    if (!response.ok || response.headers.get("Content-Type")?.includes("html")) {
      throw new Error(`Failed to fetch ${path}: status ${response.status}, or a page in its place`);
    }
    encoded ||= response.headers.has("Content-Encoding");

    const reader = response.body.getReader();
    for (let position = response.status === 206 ? received : 0; ; ) {
      const result = await heard(reader.read());
      if (!result?.value) return result !== undefined;
      const news = result.value.subarray(received - position);
      position += result.value.length;
      if (news.length === 0) continue;
      received += news.length;
      take(news);
      noteProgress(path, received);
    }
  }

  noteProgress(path, 0);
  for (let failures = 0; ; failures++) {
    const before = received;
    // Some hosts that encode the file do so even to a range, which no browser can then read.
    const ended = await request(!encoded || failures % 2 === 1);
    if (received >= PACKED_SIZES[path]) return;
    if (received > before) failures = 0;
    else if (ended) throw new Error(`Failed to fetch ${path}: the host has only part of it`);
    await pause(failures);
  }
}

/** Waits before another try: briefly at first, and never long. @param {number} failures */
export function pause(failures) {
  return new Promise((resolve) => setTimeout(resolve, Math.min(250 * 2 ** failures, 3000)));
}
