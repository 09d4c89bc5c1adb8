/** The little of Node that is used. Unlike an import, `getBuiltinModule` troubles no bundler. */
interface NodeProcess {
  getBuiltinModule(name: "node:fs/promises"): { readFile(url: URL): Promise<Uint8Array> };
  getBuiltinModule(name: "node:worker_threads"): {
    Worker: new (url: URL, options: { execArgv: string[] }) => NodeWorker;
    parentPort: MessagePort | null;
  };
}

interface NodeWorker {
  postMessage(message: unknown): void;
  on(event: "message", listener: (message: never) => void): void;
  on(event: "error", listener: (error: Error) => void): void;
  ref(): void;
  unref(): void;
  terminate(): Promise<number>;
}

/** Node, if the package was loaded from its disk. */
export const node = import.meta.url.startsWith("file:")
  ? (globalThis as { process?: NodeProcess }).process
  : undefined;
