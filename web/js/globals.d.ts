/** What the boot script tells the wasm client, which draws the notices. */
interface Corro {
  /** The site's folder, as an absolute address with its last slash. */
  root: string;
  /** The entries of each words file, a line each, by language and then by the catalog's path. */
  words: Record<string, Record<string, string>>;
  /** The addresses that were shown before the client took over, the latest last. */
  read: string[];
  /** The address of a link whose page had not arrived by then. */
  wanted?: string;
  offline: "saving" | "ready" | "failed" | "unsupported" | "insecure";
  storageBlocked: boolean;
  updateReady: boolean;
  canInstall: boolean;
  /** See page.Device, in Go. */
  apple?: "" | "browser" | "installed";
  storage?: "" | "ask" | "kept";
  keepStorage?(): void;
  applyUpdate(): void;
  install(): void;
  startClean(): void;
}

interface Window {
  corro?: Corro;
}

/** The worker's answer to a "save" message. */
interface WorkerReport {
  /** The name of its cache, which tells its version. */
  cache: string;
  saved: boolean;
}

/** Chromium's offer to install the site. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** From the Go distribution's wasm_exec.js, which the build puts in front of boot.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

// The build replaces these names with constants. Paths start at the site's folder.
declare const LANGUAGES: string[];
/** The language that a browser gets, by the code that it asks for. */
declare const SERVED_LANGUAGES: Record<string, string>;
declare const WASM_PATH: string;
/** Each language's words. */
declare const WORDS_PATHS: Record<string, string>;
/** The files without which the client cannot start. */
declare const PROGRAM_PATHS: string[];
/** The boot script's own words, by language. */
declare const SAYINGS: Record<string, Record<Saying, string>>;
type Saying = "download" | "stalled" | "held" | "unsupported" | "framed" | "newTab";
declare const BOOT_PATH: string;
declare const WORKER_PATH: string;
/** The size in bytes of the wasm's file and of each language's, by path. */
declare const PACKED_SIZES: Record<string, number>;
/** The whole stylesheet, packed, in base 64. */
declare const PACKED_STYLE: string;
/** Every file needed offline, with the digest it must have, or "" to take it as served. */
declare const OFFLINE_FILES: Record<string, string>;
/** The page that stands for every address, with ROOT/ and LANGUAGE to fill in. */
declare const SHELL: string;
