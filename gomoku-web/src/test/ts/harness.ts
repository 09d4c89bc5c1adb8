// What the tests share. CONTRIBUTING.md says how to run them.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import type * as Package from "gomoku-web";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";

declare global {
  /** The package, in a page from `openPlain`. */
  var gomoku: typeof Package;
}

function setting(name: string): string {
  const value = process.env[name];
  if (value === undefined) throw new Error(`set ${name}`);
  return value;
}

/** Runs the command on the JVM's scalar kernels, and returns the objects that it prints. */
export async function command<T>(input: string, ...words: string[]): Promise<T[]> {
  const java = ["-XX:+UseSerialGC", "-Dgomoku.vector=false", "-cp", setting("GOMOKU_JAR")];
  const run = promisify(execFile)("java", [
    ...java,
    "dev.gomoku.cli.Main",
    ...words,
    "--json",
    "-",
  ]);
  run.child.stdin?.end(input);
  return (await run).stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as T);
}

const TYPES: Partial<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
};

const PLAIN_PAGE = `<!doctype html><meta name="viewport" content="width=device-width">
<script type="module">import * as all from "/package/dist/index.js"; window.gomoku = all</script>`;

/** Starts Chromium, and a static host that sends no special header. */
export async function startSite() {
  const folders = new Map([
    ["package", "node_modules/gomoku-web"],
    ["page", setting("GOMOKU_PAGE")],
  ]);
  const served: { path: string; content: Buffer }[] = [];
  /** What to send in place of a file, by its name; null for nothing. */
  const faults = new Map<string, { type: string; content: string } | null>();
  const server = createServer((request, response) => {
    const [, top = "", ...rest] = new URL(request.url ?? "", "http://localhost").pathname.split(
      "/",
    );
    const folder = folders.get(top);
    const path = join(folder ?? "", ...rest);
    const fault = faults.get(rest.at(-1) ?? "");
    const send = (type: string, content: string | Buffer) =>
      response.writeHead(200, { "content-type": type }).end(content);
    if (top === "") send("text/html", PLAIN_PAGE);
    else if (fault) send(fault.type, fault.content);
    else if (fault === null || folder === undefined || !existsSync(path))
      response.writeHead(404).end();
    else
      void readFile(path).then((content) => {
        served.push({ path, content });
        send(TYPES[extname(path)] ?? "application/octet-stream", content);
      });
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${String((server.address() as AddressInfo).port)}`;
  const executablePath =
    process.env.CHROMIUM ??
    setting("PATH")
      .split(delimiter)
      .map((folder) => join(folder, "chromium"))
      .find(existsSync) ??
    setting("CHROMIUM");
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
  });

  /** Closes any earlier page, and opens one with nothing cached or stored. */
  async function open(path: string, options: BrowserContextOptions = {}): Promise<Page> {
    await Promise.all(browser.contexts().map((context) => context.close()));
    served.length = 0;
    const page = await browser.newPage(options);
    await page.goto(origin + path);
    return page;
  }

  return {
    faults,
    open,
    openPlain: (options?: BrowserContextOptions) => open("/", options),
    servedFiles: () => served.map(({ path }) => path),
    gzippedBytes: () => served.reduce((sum, { content }) => sum + gzipSync(content).length, 0),
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

export type Site = Awaited<ReturnType<typeof startSite>>;
