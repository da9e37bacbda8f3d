// What the page shows of a crash, and of the win beside a lost game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, LATE_ROCK, PHONE, TEMPLE, inProject, onPage, write } from "./support.js";

const SHORT_SCREENS = [{ ...PHONE, viewport: { width: 390, height: 664 } }, { viewport: { width: 1024, height: 650 } }];
// The page also shows the bot's command, so the error must not stand in that.
const CRASHES = "echo WAIT; sleep 0.1; echo KeyError: $((3 + 4)) >&2; exit 1";

test("a double click on Watch the win still shows the win", () =>
  onPage(["replay", LATE_ROCK], [LAPTOP, ...SHORT_SCREENS], async (page) => {
    await page.dblclick("#winning");
    await page.locator("#now", { hasText: "End won" }).waitFor();
  }));

for (const args of [["replay", LATE_ROCK], ["play", TEMPLE, "--bot", "yes WAIT"], ["compare", TEMPLE, "--bot", "yes WAIT"], ["check", "--bot", "yes WAIT"]]) {
  test(`on the page of ${args[0]}, Watch the win is in sight on a short screen`, () =>
    onPage(args, SHORT_SCREENS, async (page, { viewport }) => {
      const { x, y, height } = await page.locator("#winning").boundingBox();
      assert.ok(y >= 0 && y + height <= viewport.height, String(y));
      assert.equal(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).id, [x + 9, y + height - 3]), "winning");
    }));
}

test("beside the losing command stands the one that wins", () =>
  onPage(["replay", LATE_ROCK], [LAPTOP], async (page) => {
    assert.match(await page.locator("#turns li").first().innerText(), /WAIT\s+the win has 1 3 LEFT/);
    assert.equal(await page.textContent("#winning"), "Watch the win");
  }));

test("a win that loses to later rocks says so, on its button too", () =>
  onPage(["play", inProject("tests/data/faults/loses-to-later-rocks.txt"), "--bot", "yes WAIT"], [LAPTOP], async (page) => {
    assert.match(await page.textContent("#winning"), /^Watch the win if no rock appears after turn \d+$/);
    assert.match(await page.innerText("#cause"), /This level brings more rocks after turn \d+, and the commands shown lose to them/);
  }));

test("a search that gave up is said to have", () =>
  onPage(["play", inProject("tests/data/faults/too-hard-to-search.txt"), "--bot", "yes WAIT"], [LAPTOP], async (page) => {
    assert.match(await page.innerText("#cause"), /The search for a win gave up/);
    assert.ok(await page.isHidden("#winning"));
  }));

test("a crash has its error once beside the stderr, and is marked where it parts from the other bot", () =>
  onPage(["compare", inProject("replays/free-fall.txt"), "--bot", CRASHES, "--turn-ms", "0"], [LAPTOP], async (page) => {
    await page.locator("#turns li", { hasText: "the bots part here" }).click();
    assert.equal(await page.textContent("#turn"), "Turn 1");
    assert.equal(await page.textContent(".stderr"), "KeyError: 7");
    assert.equal((await page.innerText("body")).match(/KeyError: 7/g).length, 2);
  }));

test("two bots do not part where LEFT and RIGHT give the same room", () => {
  const level = write("straight.txt", "1 3\n-3\n2\n-3\n0\n0 0 TOP\n0\n");
  const bots = ["LEFT", "RIGHT"].flatMap((spin) => ["--bot", `echo 0 1 ${spin}; yes WAIT`]);
  return onPage(["compare", level, ...bots], [LAPTOP], async (page) => {
    assert.match(await page.innerText("#turns"), /0 1 LEFT/);
    assert.equal(await page.locator("#turns li", { hasText: "the bots part here" }).count(), 0);
  });
});
