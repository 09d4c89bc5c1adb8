const POLL_MS = 30;

let probe: string | undefined;
let hasAnswered = false;

/**
 * Returns a cheap test of whether this worker has been terminated.
 *
 * Chromium lets a busy worker run on for two seconds after that, but fails its synchronous requests
 * at once. The only other way to reach a busy worker is shared memory, which needs special headers.
 */
export function watchForTermination(): () => boolean {
  hasAnswered ||= requestSucceeds();
  // A page's security policy may forbid the request. Then the two seconds have to pass.
  if (!hasAnswered) return () => false;
  let nextPoll = performance.now() + POLL_MS;
  return () => {
    if (performance.now() < nextPoll) return false;
    if (!requestSucceeds()) {
      // Nobody is to take the answer of a search that was cut short.
      postMessage({ failure: "it was cut off from the page" });
      return true;
    }
    nextPoll = performance.now() + POLL_MS;
    return false;
  };
}

function requestSucceeds(): boolean {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", (probe ??= URL.createObjectURL(new Blob())), false);
    request.send();
    return request.status !== 0;
  } catch {
    return false;
  }
}
