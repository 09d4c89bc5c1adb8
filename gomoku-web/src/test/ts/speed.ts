// Measures the package in Chromium against the JVM's scalar kernels. Run it on an idle machine.
import type { Analysis } from "gomoku-web";
import { command, startSite } from "./harness.ts";

const NODES = 400_000;
/** The first two searches only get the code compiled. */
const GAMES = ["h8 i9", "h8 h9", "h8 i9 j8", "h8 h9 i10", "h8 i9 h10", "h8 h9 j9", "h8 i9 j10"];

function nodesPerSecond(searches: readonly Analysis[]): number {
  const sum = (key: "nodes" | "millis") =>
    searches.slice(2).reduce((total, it) => total + it[key], 0);
  return Math.round((1000 * sum("nodes")) / sum("millis"));
}

const jvm = await command<Analysis>(
  GAMES.join("\n"),
  "analyze",
  "--rule",
  "renju",
  "--nodes",
  String(NODES),
);
const site = await startSite();
const page = await site.openPlain();
const { plain, abortable, firstGamesMs, longestGapMs, rejectionMs } = await page.evaluate(
  async ({ games, nodes }) => {
    const { Game, Engine } = await gomoku.load();
    const engine = await Engine.create();
    const loaded = performance.now();
    const parsed = games.map((moves) => Game.parse(moves, { rule: "renju" }));
    const firstGamesMs = performance.now() - loaded;
    const gaps: number[] = [];
    let tick = performance.now();
    setInterval(() => {
      gaps.push(performance.now() - tick);
      tick = performance.now();
    }, 10);
    const searchAll = (signal?: AbortSignal) =>
      Promise.all(parsed.map((game) => engine.analyze(game, { nodes, signal })));
    const plain = await searchAll();
    const stop = new AbortController();
    const abortable = await searchAll(stop.signal);
    const endless = engine.analyze(Game.parse("h8 i9"), { timeMs: Infinity, signal: stop.signal });
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const aborted = performance.now();
    stop.abort();
    await endless.catch(() => undefined);
    return {
      plain,
      abortable,
      firstGamesMs,
      longestGapMs: Math.max(...gaps),
      rejectionMs: performance.now() - aborted,
    };
  },
  { games: GAMES, nodes: NODES },
);

// The worker closes only when its search has really ended.
const second = await site.openPlain();
const [worker] = await Promise.all([
  second.waitForEvent("worker"),
  second.evaluate(async () => {
    const { Game, Engine } = await gomoku.load();
    const stop = new AbortController();
    const search = { timeMs: Infinity, signal: stop.signal };
    (await Engine.create()).analyze(Game.parse("h8 i9"), search).catch(() => undefined);
    await new Promise((resolve) => setTimeout(resolve, 1500));
    onhashchange = () => {
      stop.abort();
    };
  }),
]);
const closed = new Promise((resolve) => worker.once("close", resolve));
const start = performance.now();
await second.evaluate(() => (location.hash = "abort"));
await closed;
const workerEndMs = performance.now() - start;
await site.stop();

const rate = (searches: Analysis[]) =>
  `${String(nodesPerSecond(searches))} (${(nodesPerSecond(searches) / nodesPerSecond(jvm)).toFixed(2)})`;
console.log(
  `nodes a second: JVM ${rate(jvm)}, Chromium ${rate(plain)}, with a signal ${rate(abortable)}`,
);
console.log(`the page's first games: ${firstGamesMs.toFixed(0)} ms`);
console.log(`longest gap between ticks of a 10 ms timer: ${longestGapMs.toFixed(0)} ms`);
console.log(
  `after an abort: rejected in ${rejectionMs.toFixed(1)} ms, worker gone in ${workerEndMs.toFixed(0)} ms`,
);
