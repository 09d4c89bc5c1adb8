import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "gomoku-web";
import type { Page } from "playwright-core";
import type { Site } from "./harness.ts";

const PAGE = "/page/index.html";
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const cell = (page: Page, name: string) => page.locator(`[role=gridcell][data-cell=${name}]`);
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const says = (page: Page, text: RegExp) => page.locator("#status", { hasText: text }).waitFor();
const stones = (page: Page, count: number) =>
  page.locator(`.stones > :nth-child(${String(count)}):last-child`).waitFor();
const stored = (page: Page, name: string) =>
  new URLSearchParams(new URL(page.url()).hash.slice(1)).get(name);
const storedRating = (page: Page) => page.evaluate(() => localStorage.getItem("gomoku-rating"));

// JavaScript engines differ in the last bit of exp and log, so Node's numbers are not Chromium's.
const rounded = (json: string | null) =>
  json?.replace(/\d+\.\d+/g, (number) => Number(number).toFixed(6));

export function testPage(site: Site): void {
  test("a game is played, hinted at, taken back, reloaded and shared", async (context) => {
    const page = await site.open(PAGE, { permissions: ["clipboard-read", "clipboard-write"] });
    await says(page, /Your move/);
    await page.getByLabel("Rule").selectOption("renju");
    await cell(page, "h8").click();
    await stones(page, 2);
    context.diagnostic(`${String(site.gzippedBytes())} bytes, gzipped`);
    assert.ok(site.gzippedBytes() < 1_000_000);
    const moves = stored(page, "moves");

    await page.getByLabel("Language").selectOption("ja");
    await cell(page, "h8").click();
    await says(page, /すでに石/);
    await press(page, "Hint");
    await page.locator(".figures circle.outline").first().waitFor();
    await page.getByLabel("Opponent").selectOption("engine");
    await cell(page, "a1").click();
    await says(page, /thinking/);
    await press(page, "Take back");
    await stones(page, 2);

    await page.goto(page.url().replace(/#.*/, ""));
    await stones(page, 2);
    await press(page, "Share a link");
    await says(page, /copied/);
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const friend = await site.open(PAGE + new URL(link).hash);
    await stones(friend, 2);
    assert.deepEqual([stored(friend, "rule"), stored(friend, "moves")], ["renju", moves]);
  });

  test("a review starts at the losing move, and its graph leads to others", async () => {
    const page = await site.open(`${PAGE}#moves=h8+i9+i8+h9+j8+a1+k8+g8+l8`);
    await says(page, /Black wins/);
    await press(page, "Review");
    await says(page, /^Move 6: a1 /);
    await stones(page, 6);
    assert.ok((await page.locator("#graph circle").count()) > 0);
    await page.locator("#graph").click({ position: { x: 70, y: 20 } });
    await says(page, /^Move 2: /);
    await page.reload();
    await says(page, /^Move 2: /);
  });

  test("puzzles are failed, tried again and solved, across a reload", async () => {
    const { Engine, PlayerRating } = await load();
    const engine = await Engine.create();
    let rating = PlayerRating.newcomer();
    const page = await site.open(`${PAGE}#rule=renju`);
    await press(page, "Puzzles");
    for (let round = 0; round < 3; round++) {
      await page.locator("#solution:enabled").waitFor();
      const puzzle = await engine.puzzle({ rule: "renju", id: stored(page, "puzzle") ?? "" });
      const play = async (...moves: string[]) => {
        await cell(page, moves.at(-1) ?? "").click();
        const attempt = await engine.attempt(puzzle, moves);
        await page.locator("#status", { hasText: attempt.text }).waitFor();
        await page.locator("#solution:enabled").waitFor();
        return attempt.status;
      };
      const start = (await engine.attempt(puzzle, [])).game;
      const wrong = start.legalMoves().find((move) => move !== puzzle.solution[0]) ?? "";
      const failsFirst = round < 2;
      rating = rating.afterPuzzle(puzzle, !failsFirst);
      if (failsFirst) {
        assert.match(await play(wrong), /wrong|too-slow/);
        if (round === 0) await page.reload();
        await press(page, "Try again");
      }
      await page.locator("[role=grid][aria-disabled=false]").waitFor();
      const own = puzzle.solution.filter((_, ply) => ply % 2 === 0);
      for (let count = 1; count <= own.length; count++) {
        assert.equal(await play(...own.slice(0, count)), count < own.length ? "playing" : "solved");
      }
      assert.equal(rounded(await storedRating(page)), rounded(JSON.stringify(rating)));
      // The same puzzle may come again, and would then not be rated.
      do {
        await press(page, "Next puzzle");
        await page.locator("#solution:enabled").waitFor();
      } while (stored(page, "puzzle") === puzzle.id);
    }

    const { id, solution } = await engine.puzzle({ seed: 1 });
    const tries = solution.filter((_, ply) => ply % 2 === 0).join("+");
    const friend = await site.open(`${PAGE}#view=puzzle&puzzle=${id}&tries=${tries}`);
    await friend.locator("#solution:enabled").waitFor();
    assert.equal(await storedRating(friend), null);
    engine.close();
  });

  test("on a phone nothing overflows, and a stone takes two taps", async () => {
    const page = await site.open(PAGE, PHONE);
    await says(page, /Your move/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    for (const name of ["c3", "h8", "h8"]) await cell(page, name).tap();
    await stones(page, 2);
    assert.match(stored(page, "moves") ?? "", /^h8 /);
  });

  test("a tab keeps its rule when another tab starts a game", async () => {
    const page = await site.open(PAGE);
    await says(page, /Your move/);
    await page.evaluate(() => {
      localStorage.setItem("gomoku-game", "rule=caro");
    });
    await cell(page, "h8").click();
    assert.equal(stored(page, "rule"), "freestyle");
  });

  test("no part of a link leaves the player stuck", async () => {
    const page = await site.open(`${PAGE}#side=red`);
    const follow = (hash: string) => page.evaluate((text) => (location.hash = text), hash);
    await says(page, /Sorry.*side/);
    await follow("view=review&moves=h8+i9&ply=-1.5");
    await says(page, /^Move 1: /);
    await follow("view=puzzle&puzzle=<b>");
    await says(page, /Sorry.*<b>/);
    await press(page, "Next puzzle");
    await page.locator("#solution:enabled").waitFor();
  });

  test("a take-back returns to the player's turn when White began from a set-up", async () => {
    const { Game, Engine } = await load();
    const engine = await Engine.create();
    let start = Game.start();
    for (let seed = 0; start.turn !== "white"; seed++) {
      start = Game.parse((await engine.puzzle({ seed })).position);
    }
    engine.close();
    const game = start.play(start.legalMoves().slice(0, 2).join(" "));
    const page = await site.open(`${PAGE}#side=white&moves=${encodeURIComponent(game.toString())}`);
    await press(page, "Take back");
    await says(page, /Your move/);
    assert.equal(stored(page, "moves"), start.toString());
  });

  test("a damaged link is explained, and a new game starts from it", async () => {
    const page = await site.open(`${PAGE}#moves=h8+h8&rule=chess&opponent=99`);
    await says(page, /Sorry.*chess/);
    await press(page, "New game");
    await says(page, /Your move/);
    await cell(page, "h8").click();
    await stones(page, 2);
  });
}
