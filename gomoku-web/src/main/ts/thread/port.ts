import { node } from "../wasm/node.js";
import type { Answer, Request } from "./messages.js";

/** A worker of a browser's or of Node's. */
export interface Port {
  send(request: Request): void;
  /** Lets Node exit until the next request. */
  rest(): void;
  terminate(): void;
}

export function startWorker(listener: (answer: Answer) => void): Port {
  if (node !== undefined) {
    const { Worker: Thread } = node.getBuiltinModule("node:worker_threads");
    // Through a variable, or a bundler would copy the script a second time.
    const script = "./worker.js";
    const thread = new Thread(new URL(script, import.meta.url), { execArgv: [] });
    thread.on("message", listener);
    thread.on("error", (error) => {
      listener({ failure: error.message });
    });
    return {
      send(request) {
        thread.ref();
        thread.postMessage(request);
      },
      rest: thread.unref.bind(thread),
      terminate: () => void thread.terminate(),
    };
  }
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = (event: MessageEvent<Answer>) => {
    listener(event.data);
  };
  worker.onerror = (event) => {
    listener({ failure: event.message || "its script, worker.js, cannot be loaded" });
  };
  return {
    send: worker.postMessage.bind(worker),
    rest: () => undefined,
    terminate: worker.terminate.bind(worker),
  };
}
