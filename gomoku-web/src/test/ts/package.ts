import assert from "node:assert/strict";
import { test } from "node:test";
import { type Analysis, loadAll, type Review, type Solution } from "gomoku-web";
import { command, type Site } from "./harness.ts";

export function testPackage(site: Site): void {
  test("a search gives the JVM's lines, scores and nodes under every preset", async () => {
    const { Game, Records } = await loadAll();
    const games = Game.presets.map((rule) => Game.parse("h8 i9 j8 i8 i7 k9", { rule }));
    const sgf = games.map((game) => Records.toSgf(game)).join("");
    const jvm = await command<Analysis>(sgf, "analyze", "--nodes", "30000");
    const page = await site.openPlain();
    const browser = await page.evaluate(
      async (jsons) => {
        const { Game, Engine } = await gomoku.load();
        const engine = await Engine.create();
        return Promise.all(
          jsons.map((json) => engine.analyze(Game.fromJSON(json), { nodes: 30_000 })),
        );
      },
      games.map((game) => game.toJSON()),
    );
    const essence = ({ move, score, depth, nodes, lines }: Analysis) => ({
      move,
      score,
      depth,
      nodes,
      lines,
    });
    assert.equal(jvm.length, 6);
    assert.deepEqual(browser.map(essence), jvm.map(essence));
  });

  test("a review and a solution are the JVM's", async () => {
    const moves = "h8 a1 i8 o1 i7 a15";
    const [jvmReview] = await command<Review>(moves, "review", "--nodes", "2000");
    const [jvmSolution] = await command<Solution>(moves, "solve", "--nodes", "100000");
    const page = await site.openPlain();
    const [review, solution] = await page.evaluate(async (text) => {
      const { Game, Engine } = await gomoku.load();
      const engine = await Engine.create();
      const game = Game.parse(text);
      return Promise.all([
        engine.review(game, { nodes: 2000 }),
        engine.solve(game, { nodes: 100_000 }),
      ]);
    }, moves);
    const essence = (found?: Review) =>
      found?.moves.map(({ score, mark, better }) => [score, mark, better]);
    assert.deepEqual(essence(review), essence(jvmReview));
    assert.deepEqual(
      [solution.result, solution.line, solution.nodes],
      ["win", jvmSolution?.line, jvmSolution?.nodes],
    );
  });

  test("the first move needs under 1 MB, and one rule's weights", async (context) => {
    const page = await site.openPlain();
    await page.evaluate(async () => {
      const { Game, Engine } = await gomoku.load();
      await (await Engine.create()).analyze(Game.parse("h8", { rule: "renju" }), { nodes: 100 });
    });
    const assets = site.servedFiles().filter((file) => file.includes("assets"));
    assert.deepEqual(
      assets.map((file) => file.replace(/.*\W(\w+\.\w+)/, "$1")),
      ["gomoku.wasm", "renju.weights"],
    );
    context.diagnostic(`${String(site.gzippedBytes())} bytes, gzipped`);
    assert.ok(site.gzippedBytes() < 1_000_000);
  });

  test("an aborted search rejects with the signal's reason, and the engine goes on", async () => {
    const page = await site.openPlain();
    const outcome = await page.evaluate(async () => {
      const { Game, Engine } = await gomoku.load();
      const engine = await Engine.create();
      const stop = new AbortController();
      const onProgress = ({ nodes }: Analysis) => {
        if (nodes > 20_000) stop.abort("enough");
      };
      const endless = engine.analyze(Game.parse("h8 i9"), {
        timeMs: Infinity,
        signal: stop.signal,
        onProgress,
      });
      return [
        await endless.catch(String),
        (await engine.analyze(Game.parse("h8"), { nodes: 300 })).nodes,
      ];
    });
    assert.deepEqual(outcome, ["enough", 300]);
  });

  test("a missing or damaged file is named, and may be tried again", async () => {
    const page = await site.openPlain();
    const firstMove = () =>
      page
        .evaluate(async () => {
          const { Game, Engine } = await gomoku.load();
          return (await Engine.create()).chooseMove(Game.parse("a1 c9 a2 e9 a3 g9 a4 i9"));
        })
        .catch(String);
    const cases = [
      ["gomoku.wasm", null, /cannot load http.*gomoku.wasm: the server answered 404/],
      ["gomoku.wasm", { type: "application/wasm", content: "\0asm" }, /cannot start gomoku.wasm/],
      ["worker.js", null, /worker.js, cannot be loaded/],
      [
        "freestyle.weights",
        { type: "text/html", content: "<p>" },
        /weights: the server sent a web page/,
      ],
      [
        "freestyle.weights",
        { type: "text/plain", content: "GMKW\0\x01cut off" },
        /weights are damaged/,
      ],
    ] as const;
    for (const [file, fault, message] of cases) {
      site.faults.set(file, fault);
      const answer = await firstMove();
      site.faults.clear();
      assert.match(answer, message);
    }
    assert.equal(await firstMove(), "a5");
  });

  test("a browser without Wasm GC is told so", async () => {
    const page = await site.openPlain();
    const loading = page.evaluate(() => {
      WebAssembly.validate = () => false;
      return gomoku.load();
    });
    await assert.rejects(loading, /needs WebAssembly with garbage collection/);
  });
}
