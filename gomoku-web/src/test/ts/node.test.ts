import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { type Analysis, GomokuError, load, loadAll } from "gomoku-web";

const { Game, Engine, LiveGame, PlayerRating, Records } = await loadAll();
const engine = await Engine.create();
after(() => {
  engine.close();
});

const opened = Game.start({ rule: "renju" }).play("h8 i9");
const doubleThree = Game.parse("c4 a1 e4 c1 d3 e1 d5 g1", { rule: "renju", size: 7 });
const openThree = Game.parse("h8 a1 i8 c1 j8 e1");

test("a game is immutable, and knows its end", () => {
  const won = openThree.play("k8 o1 l8");
  assert.deepEqual([won.status, won.winner, won.reason, won.turn], ["won", "black", "run", null]);
  assert.deepEqual(won.cells, ["h8", "i8", "j8", "k8", "l8"]);
  assert.deepEqual(won.atPly(6), openThree);
  assert.equal(won.undo().stoneAt("l8"), null);
  assert.equal(openThree.legalMoves().length, 225 - 6 + 1);
  assert.throws(() => (openThree.moves as string[]).push("a2"), TypeError);
});

test("a game's JSON is Java's, and is checked when it is read", () => {
  const json =
    '{"version":1,"rule":"renju","size":"15x15","moves":"h8 i9","winner":"black","reason":"resignation","cells":"","over":true}';
  assert.equal(JSON.stringify(opened.resign("white")), json);
  assert.equal(Game.fromJSON(opened.resign("white").toJSON()).reason, "resignation");
  assert.throws(
    () => Game.fromJSON({ ...opened.toJSON(), winner: "white", reason: "run" }),
    GomokuError,
  );
});

test("a refusal has Java's reason and message, and a sentence for the player", () => {
  const message = "cannot play h8 as move 3: the point is occupied";
  assert.throws(() => opened.play("h8"), { name: "GomokuError", reason: "occupied", message });
  assert.throws(() => doubleThree.play("d4"), { reason: "double-three" });
  assert.equal(opened.refusal("z26"), "off-board");
  assert.equal(doubleThree.forbidden.d4, "double-three");
  assert.equal(doubleThree.playRefereed("d4").foul, "double-three");
  assert.equal(opened.describeRefusal("h8", "ja-JP"), "その点にはすでに石があります。");
  assert.equal(opened.agreeDraw().describeOutcome("tlh"), "Draw by agreement");
});

test("a wrong type or a misspelt option is named", async () => {
  const cycle: Record<string, unknown> = {};
  cycle.moves = cycle;
  assert.throws(() => opened.play(5 as never), /'moves' must be a string, not 5/);
  assert.throws(() => opened.play(undefined as never), /'moves' is missing/);
  assert.throws(() => opened.play(cycle as never), /nested too deeply/);
  assert.throws(() => Game.start("renju" as never), /expected an object with options/);
  assert.throws(() => Game.start({ size: 15.5 }), /'size' must be a whole number/);
  await assert.rejects(engine.analyze("h8" as never), /expected a Game/);
  await assert.rejects(engine.analyze(opened, { node: 5 } as never), /no option 'node'/);
  await assert.rejects(engine.analyze(opened, { nodes: "5" } as never), /'nodes' must be a whole/);
  await assert.rejects(engine.analyze(opened, { timeMs: NaN }), /'timeMs' must be 0 or more/);
  await assert.rejects(engine.chooseMove(opened, { level: 11 }), /levels run from 1 to 10/);
  await assert.rejects(engine.hint(opened.agreeDraw()), /the game is over/);
  await assert.rejects(engine.chooseAction(opened as never), /expected a LiveGame/);
  await assert.rejects(engine.attempt(null as never, []), /expected a Puzzle/);
  assert.throws(
    () => PlayerRating.newcomer().afterPuzzle(null as never, true),
    /expected a Puzzle/,
  );
  const basics = await load();
  assert.throws(() => Reflect.get(basics, "LiveGame"), /loadAll/);
});

test("a live game keeps its clocks, and comes back from its text", () => {
  const live = LiveGame.start({ clock: "10s+2.5s" }, 1000).apply("first", "h8", 4000);
  assert.equal(live.seats.first.timeLeftMs, 9500);
  assert.throws(() => live.apply("first", "i9", 5000), { reason: "not-your-turn" });
  assert.deepEqual(LiveGame.parse(live.toText()), live);
  assert.deepEqual(live.at(14_000).result, { status: "won", winner: "black", reason: "timeout" });
  assert.equal(live.at(14_000).describeOutcome(), "Black wins on time");
  assert.equal(live.pause(5000).resume(60_000).flagFallsAt, 69_000);
  assert.throws(() => LiveGame.parse(live.toText().replace("h8", "h9")), /damaged/);
  assert.match(live.toSgf("Ann]", "曹"), /PB\[Ann\\]]PW\[曹]/);
});

test("the engine and a level play whole opening protocols", async () => {
  for (const protocol of ["swap2", "soosorv-8", "taraguchi-10"]) {
    let live = LiveGame.start({ rule: "renju", protocol }, 0);
    while (live.opening !== null && live.toAct !== null) {
      const player = live.toAct === "first" ? { nodes: 500 } : { level: 2 };
      live = live.apply(live.toAct, await engine.chooseAction(live, player), 0);
    }
    assert.ok(live.game.moves.length >= 3 && !live.isOver, protocol);
  }
});

test("an aborted live game gets no action", async () => {
  await assert.rejects(engine.chooseAction(LiveGame.start({}, 0).abort(1)), /the game is over/);
});

test("a level with a seed plays the moves that it does in Java", async () => {
  let game = Game.start();
  while (game.moves.length < 8)
    game = game.play(await engine.chooseMove(game, { level: 6, seed: 42 }));
  assert.equal(game.toString(), "h8 h11 h7 g10 f9 g8 g7 i9");
});

test("records are read and written as text", () => {
  const record = Records.parse(Records.toSgf(opened.resign("black"), { white: "Käär" }));
  assert.deepEqual(
    [record.white, record.game.rule, record.recorded?.winner],
    ["Käär", "renju", "white"],
  );
  assert.deepEqual(Records.parse("１．Ｈ８ i9", { rule: "renju" }).game, opened);
  const games = Records.parseAll("(;GM[4]SZ[15];B[hh])(;GM[4]SZ[99])");
  assert.deepEqual(
    games.map((item) => "error" in item),
    [false, true],
  );
  assert.throws(() => Records.parse("<game><move>h8</move></game>"), /convert it to sgf/);
});

test("a label in an SVG stays text", () => {
  const svg = opened.toSvg({ marks: [{ cell: "a1", label: "<b>" }], clickable: true });
  assert.match(svg, />&lt;b&gt;</);
  assert.match(svg, /data-cell='o15'/);
});

test("a search reports progress, and calls take turns", async () => {
  const reports: Analysis[] = [];
  const [analysis, hint, solution] = await Promise.all([
    engine.analyze(opened, { depth: 4, lines: 2, onProgress: (report) => reports.push(report) }),
    engine.hint(openThree.play("k8"), { nodes: 1000, language: "ru" }),
    engine.solve(openThree, { mode: "vcf", shortest: true }),
  ]);
  assert.deepEqual([...new Set(reports.map(({ depth }) => depth))], [1, 2, 3, 4]);
  assert.equal(analysis.lines.length, 2);
  assert.match(hint.text, /[а-я]/);
  assert.equal(hint.threats[0]?.twoFours, false);
  assert.deepEqual([solution.result, solution.line.length], ["win", 3]);
});

test("a puzzle is picked by rating, date or id, and refuses what the rules refuse", async () => {
  const puzzle = await engine.puzzle({ rule: "standard", rating: 1200, seed: 7 });
  assert.deepEqual(await engine.puzzle({ rule: "standard", id: puzzle.id }), puzzle);
  const days = [new Date(2030, 0, 1, 0), new Date(2030, 0, 1, 23), new Date(2030, 0, 2)];
  const ids = await Promise.all(days.map(async (date) => (await engine.puzzle({ date })).id));
  assert.deepEqual(
    ids.map((id) => ids.indexOf(id)),
    [0, 0, 2],
  );
  await assert.rejects(engine.attempt(puzzle.encoded, ["z1"]), { reason: "off-board" });
  await assert.rejects(engine.puzzle({ rule: "caro" }), /but not for caro/);
  await assert.rejects(engine.puzzle({ rating: NaN }), /rating/);
});

test("an attempt judges the moves as they were at the call, also behind a proxy", async () => {
  const puzzle = await engine.puzzle();
  const moves: string[] = [];
  const calls = [engine.attempt(puzzle, moves), engine.attempt(puzzle, new Proxy(moves, {}))];
  moves.push("z1");
  for (const attempt of await Promise.all(calls)) assert.equal(attempt.status, "playing");
});

test("the package has the notices of what is compiled into it", () => {
  const notices = readFileSync("node_modules/gomoku-web/THIRD-PARTY.txt", "utf8");
  for (const words of [
    "Apache License",
    "MOZILLA PUBLIC LICENSE",
    "JCraft",
    "Colebourne",
    "Joda.org",
  ]) {
    assert.ok(notices.includes(words), words);
  }
});

test("a player's rating follows games and puzzles, and comes back from JSON", async () => {
  const newcomer = PlayerRating.newcomer();
  const winner = newcomer.afterGame(newcomer.nextOpponent(), 1);
  const puzzle = await engine.puzzle({ rating: winner.rating });
  assert.ok(winner.rating > newcomer.rating && winner.deviation < newcomer.deviation);
  assert.ok(winner.afterPuzzle(puzzle, false).rating < winner.rating);
  assert.deepEqual(PlayerRating.fromJSON(JSON.parse(JSON.stringify(winner)) as never), winner);
  assert.throws(() => winner.afterGame(3, 2), /a score is from 0 to 1/);
});

test("an abort ends its own call and no other", async () => {
  const stop = new AbortController();
  const endless = engine.analyze(opened, {
    timeMs: Infinity,
    signal: stop.signal,
    onProgress: () => {
      stop.abort();
    },
  });
  const waiting = engine.analyze(opened, { timeMs: Infinity, signal: stop.signal });
  const later = engine.analyze(opened, { nodes: 300 });
  await Promise.all([endless, waiting].map((call) => assert.rejects(call, { name: "AbortError" })));
  assert.equal((await later).nodes, 300);
});

test("closing rejects what is running, and what comes later", async () => {
  const other = await Engine.create();
  await assert.rejects(
    other.analyze(opened, {
      timeMs: Infinity,
      onProgress: () => {
        other.close();
      },
    }),
    /closed/,
  );
  await assert.rejects(other.hint(opened), /closed/);
});

test("an engine that is left open lets Node exit", () => {
  const script = `const { Game, Engine } = await (await import("gomoku-web")).load();
    console.log(await (await Engine.create()).chooseMove(Game.parse("a1 c9 a2 e9 a3 g9 a4 i9")))`;
  const options = { encoding: "utf8", timeout: 60_000 } as const;
  assert.equal(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], options),
    "a5\n",
  );
});
