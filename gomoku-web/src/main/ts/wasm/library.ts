import { readFile } from "./files.js";
import { type Caller, type Instance, instantiate, valueOf } from "./instance.js";

/** A module that declares one struct type, which only Wasm GC has. */
const SMALLEST_WITH_GC = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0);

const PATIENT: Caller = { report: () => undefined, hasLeft: () => false };

/** One of the package's WebAssembly modules, on the calling thread. */
class Library {
  readonly #file: string;
  #loading: Promise<ArrayBuffer> | undefined;
  #instance: Instance | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  /** Loads the module once, and returns its bytes. After a failure it may be tried again. */
  load(): Promise<ArrayBuffer> {
    return (this.#loading ??= this.#load().catch((failure: unknown) => {
      this.#loading = undefined;
      throw failure;
    }));
  }

  async #load(): Promise<ArrayBuffer> {
    if (typeof WebAssembly === "undefined" || !WebAssembly.validate(SMALLEST_WITH_GC)) {
      throw new Error(
        "gomoku-web needs WebAssembly with garbage collection (Wasm GC): " +
          "use a current browser, or Node 22 or later",
      );
    }
    const bytes = await readFile(this.#file);
    try {
      this.#instance = await instantiate(bytes);
    } catch (cause) {
      throw new Error(`cannot start ${this.#file}: ${String(cause)}`, { cause });
    }
    return bytes;
  }

  call(subject: string, verb: string, request: object): unknown {
    if (this.#instance === undefined) throw new Error(`${this.#file} is not loaded yet`);
    return valueOf(this.#instance.call(subject, verb, request, PATIENT));
  }
}

export const engineLibrary = new Library("gomoku.wasm");
export const recordsLibrary = new Library("records.wasm");
