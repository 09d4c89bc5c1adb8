import assert from "node:assert/strict";
import { test } from "node:test";
import type { GomokuBoard } from "gomoku-web";
import type { BrowserContextOptions } from "playwright-core";
import type { Site } from "./harness.ts";

export function testBoard(site: Site): void {
  async function open(html: string, options?: BrowserContextOptions) {
    const page = await site.openPlain(options);
    await page.evaluate((content) => {
      document.body.innerHTML = content;
      document.body.addEventListener("cell", ({ detail }) => (document.title += ` ${detail.cell}`));
    }, html);
    const board = page.locator("gomoku-board");
    const painted = () => board.evaluate((element: GomokuBoard) => element.painted);
    await painted();
    const cell = (name: string) => page.locator(`[role=gridcell][data-cell=${name}]`);
    return { page, board, cell, painted, chosen: () => page.title() };
  }

  test("the mouse and the keys choose the point that is drawn there", async () => {
    const { page, chosen } = await open(
      `<gomoku-board size="9x7" moves="b2" style="width: 500px">`,
    );
    await page.keyboard.press("Tab");
    for (const key of ["Enter", "ArrowUp", "ArrowRight", "Space", "End", "ArrowRight", "Enter"]) {
      await page.keyboard.press(key);
    }
    const stone = await page.locator(".stones [data-cell=b2]").boundingBox();
    assert.ok(stone);
    await page.mouse.click(stone.x + stone.width * 0.1, stone.y + stone.height / 2);
    await page.mouse.click(stone.x + stone.width * 1.1, stone.y + stone.height / 2);
    assert.equal(await chosen(), "e4 f5 i5 b2 c2");
  });

  test("a touch chooses at once, or when it is repeated, and not while disabled", async () => {
    const { board, cell, painted, chosen } = await open("<gomoku-board>", { hasTouch: true });
    await cell("c3").tap();
    await board.evaluate((element) => element.toggleAttribute("confirm-touch"));
    await painted();
    for (const name of ["d4", "e5", "e5"]) await cell(name).tap();
    await board.evaluate((element) => element.toggleAttribute("disabled"));
    await painted();
    await cell("f6").click({ force: true });
    assert.equal(await chosen(), "c3 e5");
  });

  test("a screen reader hears what is drawn", async () => {
    const { page, board, cell, painted } = await open(
      `<gomoku-board rule="renju" size="7" moves="c4a1e4c1d3e1d5g1">`,
    );
    assert.equal(await page.getByRole("gridcell").count(), 49);
    assert.equal(await cell("d4").getAttribute("aria-label"), "D4, empty, forbidden");
    assert.equal(await page.getByRole("status").textContent(), "G1, White, last move");
    await board.evaluate((element: GomokuBoard) => {
      element.toggleAttribute("numbers");
      element.marks = [{ cell: "b6", label: "<b>" }];
      element.words = { empty: "leer" };
    });
    await painted();
    assert.equal(await cell("b6").getAttribute("aria-label"), "B6, leer, <b>");
    assert.equal(await page.locator(".figures [data-cell=b6] text").textContent(), "<b>");
    assert.equal(await page.locator(".figures [data-cell=e4] text").textContent(), "3");
  });

  test("it fits its container, and takes its colours from CSS", async () => {
    const style = "width: 600px; height: 300px; --gomoku-black: navy; --gomoku-win: lime";
    const { page } = await open(
      `<div style="${style}"><gomoku-board moves="a1 c9 a2 e9 a3 g9 a4 i9 a5">`,
    );
    const size = async () => {
      const box = await page.locator(".slab").boundingBox();
      return [box?.width, box?.height];
    };
    const computed = (selector: string) =>
      page
        .locator(selector)
        .first()
        .evaluate((shape) => [getComputedStyle(shape).fill, getComputedStyle(shape).stroke]);
    assert.deepEqual(await size(), [300, 300]);
    await page.locator("body > div").evaluate((box) => (box.style.width = "200px"));
    assert.deepEqual(await size(), [200, 200]);
    assert.equal((await computed(".stones [data-cell=a1]"))[0], "rgb(0, 0, 128)");
    assert.equal((await computed(".figures [data-cell=a1] circle"))[1], "rgb(0, 255, 0)");
  });

  test("bad moves are explained in its place, until they are mended", async () => {
    const { page, board, painted } = await open(`<gomoku-board moves="h8 h8">`);
    assert.match((await page.getByRole("alert").textContent()) ?? "", /occupied/);
    await board.evaluate((element) => {
      element.setAttribute("moves", "h8 i9");
    });
    await painted();
    assert.equal(await page.locator(".stones circle").count(), 2);
  });
}
