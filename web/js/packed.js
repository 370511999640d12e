// The wasm and the words travel packed, and come through dropped connections.

import { fromWorker, root } from "./state.js";

/** How long a silent connection is trusted at first, in milliseconds. */
const PATIENCE = 15_000;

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
  let ranges = true;
  let patience = PATIENCE;

  /** Reads one response to its end, and reports whether the host said all that it had to say. */
  async function request() {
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
    const options = received && ranges ? rest : { cache };
    const response = await heard(fetch(root + path, { ...options, signal: connection.signal }));
    // The worker's shell has nothing to read meanwhile.
    if (!response && fromWorker) throw new Error(`Failed to fetch ${path}`);
    if (!response?.body || response.status >= 500 || response.status === 429) return false;
    if (!response.ok || response.headers.get("Content-Type")?.includes("html")) {
      throw new Error(`Failed to fetch ${path}: status ${response.status}, or a page in its place`);
    }
    // Part of a host's own encoding cannot be decoded.
    if (response.status === 206 && response.headers.has("Content-Encoding")) {
      ranges = false;
      connection.abort();
    }

    const reader = response.body.getReader();
    for (let position = response.status === 206 ? received : 0; ; ) {
      const result = await heard(reader.read());
      if (!result?.value) return result !== undefined;
      const news = result.value.subarray(received - position);
      position += result.value.length;
      received += news.length;
      if (news.length) take(news);
    }
  }

  for (let failures = 0; ; failures++) {
    const before = received;
    const ended = await request();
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
