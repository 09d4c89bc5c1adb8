import { valueOf } from "../wasm/instance.js";
import type { Answer, Request } from "./messages.js";
import { type Port, startWorker } from "./port.js";

/** One worker with its own instance of the module. Each request must wait for the last. */
export class Thinker {
  /** The subjects and rules whose files it has read. */
  readonly prepared = new Set<string>();
  readonly started: Promise<unknown>;
  readonly #port: Port;
  #listener: (answer: Answer) => void = () => undefined;

  constructor(module: ArrayBuffer) {
    this.#port = startWorker((answer) => {
      this.#listener(answer);
    });
    this.started = this.ask({ module });
    // Whoever asks next hears of a failure.
    this.started.catch(() => undefined);
  }

  async ask(request: Request, onProgress?: (progress: never) => void): Promise<unknown> {
    const last = await new Promise<Exclude<Answer, { progress: unknown }>>((resolve, reject) => {
      this.#listener = (answer) => {
        if (!("progress" in answer)) {
          this.#port.rest();
          resolve(answer);
          return;
        }
        try {
          onProgress?.(valueOf({ value: answer.progress }) as never);
        } catch (failure) {
          reject(new Error(`onProgress failed: ${String(failure)}`, { cause: failure }));
        }
      };
      this.#port.send(request);
    });
    if ("failure" in last) throw new Error(`the engine's worker failed: ${last.failure}`);
    return valueOf(last);
  }

  terminate(): void {
    this.#listener = () => undefined;
    this.#port.terminate();
  }
}
