// The page of `crusade check`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, crusade, inProject, onPage } from "./support.js";

const IGNORES_ROCKS = ["check", "--bot", `python3 ${inProject("tests/bots/ignores_rocks.py")}`, "--turn-ms", "0"];
const words = (text) => text.trim().split(/\s+/).join(" ");

test("it has the failed lesson, its rule and its levels as the terminal does, and opens on the smallest lost one", () => {
  const args = [...IGNORES_ROCKS, "--lesson", "another-route"];
  const [, lesson, smallest] = crusade(...args).match(/^(Lesson [^]*?)^The smallest lost level: (.*)/m);
  const [{ levels, won }] = JSON.parse(crusade(...args, "--json")).lessons;
  assert.ok(won > 0 && won < levels);
  return onPage(args, [LAPTOP, PHONE], async (page, device) => {
    assert.equal(await page.innerText("#score"), "Failed the lesson another-route.");
    if (device === PHONE) await page.tap("#about summary");
    assert.equal(words(await page.innerText("#overview-notes")), words(lesson));
    assert.ok((await page.textContent("h1")).includes(smallest));
    assert.equal(await page.getAttribute("#summary", "class"), "lost");
    assert.equal(await page.locator("option", { hasNotText: "changed to a win" }).count(), levels);
  });
});

test("the games of passed lessons do not crowd out those of the failed one", () => {
  const args = [...IGNORES_ROCKS, "--first-turn-ms", "300"];
  const { lessons, first_failed } = JSON.parse(crusade(...args, "--json"));
  assert.ok(lessons.reduce((sum, { won }) => sum + won, 0) > 100);
  return onPage(args, [LAPTOP], async (page) => {
    assert.equal(await page.innerText("#score"), `Failed the lesson ${first_failed}.`);
    assert.equal(await page.locator("option", { hasNotText: "changed to a win" }).count(), lessons.at(-1).levels);
  });
});

test("with --all it lists the other failed lessons", () =>
  onPage(["check", "--bot", "yes WAIT", "--all"], [LAPTOP], async (page) => {
    assert.equal(await page.innerText("#score"), "Failed the lesson turn-a-room.");
    assert.match(await page.innerText("#overview"), /also failed \d+ later lessons.*room-table.*close-an-entrance/);
  }));

test("after a pass it says so", () =>
  onPage(["check", "--bot", "crusade bot"], [LAPTOP], async (page) => {
    assert.match(await page.innerText("#score"), /^Passed all \d+ lessons\.$/);
    assert.equal(await page.getAttribute("#summary", "class"), "won");
  }));
