import { GomokuError } from "../errors.js";
import { readFile } from "../wasm/files.js";
import { engineLibrary } from "../wasm/library.js";
import { Thinker } from "./thinker.js";

export interface Job {
  subject: "search" | "puzzle";
  verb: string;
  /** The rule whose weights or puzzles the job needs, if any. */
  rule?: string;
  arguments: object;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: never) => void) | undefined;
}

/** Gives jobs to a worker in turn. To abort a job is to replace the worker. */
export class JobQueue {
  readonly #module: ArrayBuffer;
  readonly #closing = new AbortController();
  readonly #files = new Map<string, ArrayBuffer>();
  #thinker: Thinker;
  #last: Promise<unknown> = Promise.resolve();

  private constructor(module: ArrayBuffer) {
    this.#module = module;
    this.#thinker = new Thinker(module);
  }

  static async start(): Promise<JobQueue> {
    const queue = new JobQueue(await engineLibrary.load());
    try {
      await queue.#thinker.started;
    } catch (failure) {
      queue.close();
      throw failure;
    }
    return queue;
  }

  add(job: Job): Promise<unknown> {
    const signal = AbortSignal.any([this.#closing.signal, ...(job.signal ? [job.signal] : [])]);
    const done = this.#last.then(() => this.#run(job, signal));
    this.#last = done.catch(() => undefined);
    return untilAborted(done, signal);
  }

  async #run(job: Job, signal: AbortSignal): Promise<unknown> {
    signal.throwIfAborted();
    try {
      return await untilAborted(this.#askFor(job, this.#thinker), signal);
    } catch (failure) {
      if (!(failure instanceof GomokuError) && !this.#closing.signal.aborted) {
        this.#thinker.terminate();
        this.#thinker = new Thinker(this.#module);
      }
      throw failure;
    }
  }

  async #askFor(job: Job, thinker: Thinker): Promise<unknown> {
    await thinker.started;
    const { subject, verb, rule, signal, onProgress } = job;
    if (rule !== undefined) await this.#prepare(subject, rule, thinker);
    const mayBeAborted = signal !== undefined;
    return thinker.ask({ subject, verb, arguments: job.arguments, mayBeAborted }, onProgress);
  }

  /** Loads a rule's file before the search's time starts. */
  async #prepare(subject: string, rule: string, thinker: Thinker): Promise<void> {
    const need = `${subject} ${rule}`;
    if (thinker.prepared.has(need)) return;
    const file = engineLibrary.call(subject, "file", { rule }) as string | null;
    if (file !== null) {
      const content = this.#files.get(file) ?? (await readFile(file));
      await thinker.ask({ file, content });
      await thinker.ask({ subject, verb: "prepare", arguments: { rule }, mayBeAborted: false });
      this.#files.set(file, content);
    }
    thinker.prepared.add(need);
  }

  close(): void {
    this.#closing.abort(new DOMException("the engine is closed", "AbortError"));
    this.#thinker.terminate();
  }
}

async function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  signal.throwIfAborted();
  const settled = new AbortController();
  const aborted = new Promise<never>((_, reject) => {
    const onAbort = () => {
      reject(signal.reason as Error);
    };
    signal.addEventListener("abort", onAbort, { signal: settled.signal });
  });
  try {
    return await Promise.race([work, aborted]);
  } finally {
    settled.abort();
  }
}
