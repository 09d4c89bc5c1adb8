import { node } from "./node.js";

// Each address is written out, so that a bundler finds the file and copies it.
const FILES: Readonly<Record<string, URL>> = {
  "gomoku.wasm": new URL("../assets/gomoku.wasm", import.meta.url),
  "records.wasm": new URL("../assets/records.wasm", import.meta.url),
  "caro.weights": new URL("../assets/caro.weights", import.meta.url),
  "freestyle.weights": new URL("../assets/freestyle.weights", import.meta.url),
  "omok.weights": new URL("../assets/omok.weights", import.meta.url),
  "renju.weights": new URL("../assets/renju.weights", import.meta.url),
  "standard.weights": new URL("../assets/standard.weights", import.meta.url),
  "freestyle.puzzles": new URL("../assets/freestyle.puzzles", import.meta.url),
  "renju.puzzles": new URL("../assets/renju.puzzles", import.meta.url),
  "standard.puzzles": new URL("../assets/standard.puzzles", import.meta.url),
};

/** Reads one of the package's own files. */
export async function readFile(name: string): Promise<ArrayBuffer> {
  const url = FILES[name];
  if (url === undefined) throw new Error(`gomoku-web has no file ${name}`);
  try {
    return node === undefined
      ? await download(url)
      : new Uint8Array(await node.getBuiltinModule("node:fs/promises").readFile(url)).buffer;
  } catch (cause) {
    const why = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`cannot load ${url.href}: ${why}`, { cause });
  }
}

async function download(url: URL): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${String(response.status)}`);
  // Many hosts answer for any missing file with their index.html.
  if (response.headers.get("content-type")?.startsWith("text/html")) {
    throw new Error("the server sent a web page in its place");
  }
  return response.arrayBuffer();
}
