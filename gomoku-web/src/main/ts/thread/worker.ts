// The script of an engine's worker. It answers one request at a time.
import { type Instance, instantiate } from "../wasm/instance.js";
import { node } from "../wasm/node.js";
import type { Answer, Request } from "./messages.js";
import { watchForTermination } from "./termination.js";

const port = node?.getBuiltinModule("node:worker_threads").parentPort ?? self;
let instance: Instance | undefined;

function send(answer: Answer): void {
  port.postMessage(answer);
}

async function answer(request: Request): Promise<Answer> {
  if ("module" in request) {
    instance = await instantiate(request.module);
    return {};
  }
  if (instance === undefined) throw new Error("it has no module");
  if ("file" in request) {
    instance.supply(request.file, new Int8Array(request.content));
    return {};
  }
  return instance.call(request.subject, request.verb, request.arguments, {
    report: (progress) => {
      send({ progress });
    },
    hasLeft: request.mayBeAborted && node === undefined ? watchForTermination() : () => false,
  });
}

port.onmessage = (event: MessageEvent<Request>) => {
  answer(event.data).then(send, (failure: unknown) => {
    send({ failure: String(failure) });
  });
};
