// One Chromium serves all of these.
import { after, describe } from "node:test";
import { testBoard } from "./board.ts";
import { startSite } from "./harness.ts";
import { testPackage } from "./package.ts";
import { testPage } from "./page.ts";

const site = await startSite();
after(() => site.stop());

describe("the package", () => {
  testPackage(site);
});
describe("the board", () => {
  testBoard(site);
});
describe("the example page", () => {
  testPage(site);
});
