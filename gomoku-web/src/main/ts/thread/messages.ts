import type { Reply } from "../wasm/instance.js";

export type Request =
  | { module: ArrayBuffer }
  | { file: string; content: ArrayBuffer }
  | { subject: string; verb: string; arguments: object; mayBeAborted: boolean };

/** Any number of reports of progress, and then a reply or the failure of the worker itself. */
export type Answer = Reply | { progress: unknown } | { failure: string };
