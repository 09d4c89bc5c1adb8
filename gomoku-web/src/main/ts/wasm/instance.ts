import { GomokuError } from "../errors.js";
import { load } from "./teavm.js";

/** What Java sees of a long call's caller. */
export interface Caller {
  report(progress: unknown): void;
  hasLeft(): boolean;
}

export interface Reply {
  value?: unknown;
  error?: { message: string; reason?: string };
}

/** The exports of the Java classes EngineModule and, but for `supply`, RecordsModule. */
export interface Instance {
  call(subject: string, verb: string, request: object, caller: Caller): Reply;
  supply(file: string, content: Int8Array): void;
}

export async function instantiate(bytes: ArrayBuffer): Promise<Instance> {
  return (await load(bytes)).exports as Instance;
}

/** Returns the reply's value, frozen throughout, or throws its error. */
export function valueOf({ value, error }: Reply): unknown {
  if (error !== undefined) throw new GomokuError(error.message, error.reason);
  return frozen(value);
}

function frozen(value: unknown): unknown {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
