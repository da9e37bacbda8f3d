// Getting around the page: keys, buttons, the address, and small screens.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, LATE_ROCK, PHONE, SIDEWAYS, SMALL_PHONE, TEMPLE, inProject, onPage, onScreen, places, shows, write } from "./support.js";

const WON = ["replay", inProject("replays/won-temple.log")];
const LOST = ["replay", LATE_ROCK];

test("the keyboard steps through a lost game", () =>
  onPage(LOST, [LAPTOP], async (page) => {
    await page.keyboard.press("Home");
    await shows(page, "Turn 0 WAIT", "2 0");
    assert.equal(await page.textContent("#summary"), "lost on turn 2: rock B killed Indy at (2, 3)");
    assert.equal(await page.getAttribute("#pins .lost", "title"), "Turn 2: lost here");
    assert.equal(await page.locator(".rock").count(), 0);
    assert.ok(await page.locator("#scene .route").evaluate((route) => route.getTotalLength() > 2.5));

    await page.keyboard.press("ArrowRight");
    await shows(page, "Turn 1 1 3 LEFT", "2 1");
    assert.equal(await page.locator(".rock").count(), 2);
    await page.keyboard.press("End");
    await shows(page, "End lost", "2 3");
    assert.equal(await page.getAttribute("#room-1-3", "transform"), "rotate(-90)");
    assert.deepEqual(await places(page, ".cross"), [[2, 3]]);
    await page.keyboard.press("ArrowLeft");
    await shows(page, "Turn 2 WAIT", "2 2");
    await page.keyboard.press("Home");
    await shows(page, "Turn 0 WAIT", "2 0");
    assert.equal(await page.getAttribute("#room-1-3", "transform"), "rotate(0)");
  }));

test("the slider seeks, and play and pause work", () =>
  onPage(WON, [LAPTOP], async (page) => {
    await page.locator("#slider").fill("20");
    await shows(page, "Turn 20 WAIT", "6 8");
    await page.keyboard.press("ArrowLeft");
    await shows(page, "Turn 19 WAIT", "5 8");
    await page.keyboard.press("Space");
    await page.locator("#now", { hasText: "End won" }).waitFor();
    await shows(page, "End won", "7 9");
    // The words come half a turn before the play stops.
    await page.locator("#play", { hasText: "Play" }).waitFor();
    await page.click("#play");
    assert.equal(await page.textContent("#play"), "Pause");
    await page.keyboard.press("Space");
    assert.equal(await page.textContent("#play"), "Play");
  }));

test("Space plays and Enter presses a button, as the legend says", () =>
  onPage(WON, [LAPTOP], async (page) => {
    assert.match(await page.innerText("#legend"), /Space play or pause[^]*Enter press a button/);
    await page.press("#forward", "Enter");
    assert.equal(await page.textContent("#turn"), "Turn 1");
    for (const label of ["Pause", "Play"]) {
      await page.press("#forward", "Space");
      assert.equal(await page.textContent("#play"), label);
    }
    await page.press("#games", "End");
    assert.match(await page.textContent("h1"), /^Afresh/);
    await page.press("#games", "Space");
    assert.equal(await page.textContent("#play"), "Play");
  }));

test("the keyboard reaches each room's description", () =>
  onPage(LOST, [LAPTOP], async (page) => {
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Shift+ArrowDown");
    assert.equal(await page.textContent("#room"), "(2, 1): type 3, locked; Indy, heading down");
    for (const key of ["Down", "Down", "Left", "Left", "Left"]) await page.keyboard.press(`Shift+Arrow${key}`);
    assert.equal(await page.textContent("#room"), "(0, 3): type 2, locked; rock A, heading right");
    assert.equal(await page.textContent("#turn"), "Turn 1");
  }));

test("on a phone, a 20 x 20 grid leaves the reason in sight, and its numbers apart", () => {
  const rows = Array.from({ length: 20 }, (_, y) => `${y === 5 ? 2 : -3} ${"4 ".repeat(19)}\n`);
  const level = write("tall.txt", `20 20\n${rows.join("")}0\n0 0 TOP\n0\n`);
  const check = async (page, { viewport }) => {
    const reason = await page.locator("#why .purpose").boundingBox();
    assert.ok(reason.y + reason.height <= viewport.height, String(reason.y));
    const boxes = await page.locator("#scene .edge").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const columns = boxes.filter((box) => box.top === boxes[0].top);
    assert.ok(columns.length >= 7 && columns.slice(1).every((box, index) => box.left - columns[index].right > 4));
  };
  return onPage(["play", level], [PHONE, SMALL_PHONE], check).then(() => onPage(["play", level, TEMPLE], [PHONE], check));
});

test("the address keeps the game and the turn", () =>
  onPage(WON, [LAPTOP, PHONE], async (page) => {
    const shown = async () => [await page.textContent("h1"), await page.locator("#games").evaluate((menu) => menu.selectedIndex), await page.textContent("#turn")];
    await page.locator("#slider").fill("3");
    await page.selectOption("#games", { index: 1 });
    await page.locator("#slider").fill("11");
    await page.reload();
    assert.deepEqual(await shown(), ["Afresh by crusade's own bot: won-temple.log", 1, "Turn 11"]);
    await page.goBack();
    await page.locator("#turn", { hasText: "Turn 3" }).waitFor();
    assert.deepEqual(await shown(), ["won-temple.log", 0, "Turn 3"]);
    await page.goto(`${page.url().split("#")[0]}#game=99&turn=-4`);
    await page.locator("#notice", { hasText: "no game 99" }).waitFor();
    assert.equal(await page.textContent("#turn"), "Turn 0");
  }));

test("the address keeps up with a long drag, within the browsers' limit", () =>
  onPage(WON, [LAPTOP], async (page) => {
    const changes = await page.evaluate(async () => {
      const [slider, replaceState] = [document.getElementById("slider"), history.replaceState];
      let changes = 0;
      history.replaceState = (...args) => changes++ < 200 && replaceState.apply(history, args);
      for (let move = 0; move < 400; move++) {
        slider.value = move % 20;
        slider.dispatchEvent(new Event("input"));
      }
      return changes;
    });
    assert.ok(changes < 200, String(changes));
    await page.waitForURL(/turn=19$/);
    await page.reload();
    assert.equal(await page.textContent("#turn"), "Turn 19");
  }));

test("after a pick from the menu, the arrows step through turns", () =>
  onPage(WON, [LAPTOP], async (page) => {
    await page.focus("#games");
    await page.selectOption("#games", { index: 0 });
    await page.keyboard.press("ArrowRight");
    assert.deepEqual([await page.textContent("h1"), await page.textContent("#turn")], ["won-temple.log", "Turn 1"]);
  }));

test("in play, the words and the board show one turn", () =>
  onPage(LOST, [LAPTOP], async (page) => {
    await page.click("#play");
    const seen = await page.evaluate(async () => {
      const seen = new Set();
      while (document.getElementById("play").textContent === "Pause") {
        seen.add(`${document.getElementById("slider").value} at ${document.getElementById("indy").dataset.room}`);
        await new Promise(requestAnimationFrame);
      }
      return [...seen];
    });
    assert.ok(seen.length > 1 && seen.every((pair) => /^(\d) at 2 \1$/.test(pair)), String(seen));
  }));

test("files of one name are told apart by their folders", () => {
  const files = ["a", "b"].map((folder) => write(`${folder}/000.txt`, "1 2\n3\n3\n0\n0 0 TOP\n0\n"));
  return onPage(["play", ...files, TEMPLE], [LAPTOP], async (page) => {
    assert.deepEqual(await page.locator("option").allTextContents(), ["a/000.txt (won)", "b/000.txt (won)", "temple.txt (won)"]);
  });
});

test("on a phone a large board uses the width, stays in view, and tells a rock's heading", () => {
  const level = write("rock.txt", `20 20\n${`${"-3 ".repeat(20)}\n`.repeat(20)}0\n0 0 TOP\n1\n9 2 TOP 0\n`);
  return onPage(["play", level], [PHONE], async (page, { viewport }) => {
    const [[left], [right]] = [await onScreen(page, -0.5, 0), await onScreen(page, 19.5, 0)];
    assert.ok(right - left > 0.9 * viewport.width);
    assert.ok((await page.locator("#scene .heading").boundingBox()).height >= 7);
    await page.locator("#turns li").nth(8).tap();
    const [[, top], [, bottom]] = [await onScreen(page, 0, -0.5), await onScreen(page, 0, 19.5)];
    assert.ok(top >= 0 && bottom <= viewport.height);
    await page.touchscreen.tap(...(await onScreen(page, 9, 10)));
    assert.equal(await page.textContent("#room"), "(9, 10): type 3, locked; rock A, heading down");
  });
});

test("on a short phone a page of several large games uses the width, and letters lie on top", () => {
  const level = write("rocks.txt", `20 20\n${`${"-3 ".repeat(20)}\n`.repeat(20)}0\n0 0 TOP\n2\n9 2 TOP 0\n9 3 TOP 0\n`);
  return onPage(["play", level, TEMPLE], [{ ...PHONE, viewport: { width: 390, height: 664 } }], async (page, { viewport }) => {
    const [[left], [right]] = [await onScreen(page, -0.5, 0), await onScreen(page, 19.5, 0)];
    assert.ok(right - left > 0.88 * viewport.width, String(right - left));
    const drawn = await page.locator("#scene :is(.heading, .letter)").evaluateAll((all) => all.map((one) => one.getAttribute("class")));
    assert.deepEqual(drawn, ["heading", "heading", "letter", "letter"]);
  });
});

test("on a phone the headline shows, and the buttons are large and stay put", () =>
  onPage(LOST, [PHONE, SMALL_PHONE, SIDEWAYS], async (page, { viewport }) => {
    for (const part of ["h1", "#summary", "#forward"]) {
      const { y, height } = await page.locator(part).boundingBox();
      assert.ok(y >= 0 && y + height <= viewport.height, part);
    }
    await page.locator("#slider").fill("0");
    const { x, y } = await page.locator("#forward").boundingBox();
    for (const turn of ["Turn 1", "Turn 2", "End"]) {
      await page.touchscreen.tap(x + 20, y + 20);
      assert.equal(await page.textContent("#turn"), turn);
    }
    for (const target of await page.locator(":is(button, select, input, summary, #turns li):visible").all()) {
      assert.ok((await target.boundingBox()).height >= 44);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
  }));

test("a 20 x 20 grid fits, and names the room under the pointer", () => {
  const rows = Array.from({ length: 20 }, (_, y) => `3 ${(y === 11 ? "-7 " : "4 ").repeat(19)}\n`);
  return onPage(["play", write("large.txt", `20 20\n${rows.join("")}0\n0 0 TOP\n0\n`)], [LAPTOP, PHONE, SIDEWAYS], async (page, device) => {
    const [right, bottom] = await onScreen(page, 19.5, 19.5);
    assert.ok(right <= device.viewport.width && bottom <= device.viewport.height);
    assert.ok((await page.locator("#scene .edge").first().boundingBox()).height >= 10);
    for (const [y, name] of [[11, "(10, 11): type 7, locked"], [10, "(10, 10): type 4, rotatable"]]) {
      await (device.hasTouch ? page.touchscreen.tap(...(await onScreen(page, 10, y))) : page.mouse.move(...(await onScreen(page, 10, y))));
      assert.equal(await page.textContent("#room"), name);
    }
    if (device !== LAPTOP) return;
    assert.ok((await page.locator("#room-19-19").boundingBox()).width >= 25);
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), device.viewport.height);
  });
});

test("a marked row shows its whole command", () =>
  onPage(LOST, [LAPTOP, SMALL_PHONE], async (page) => {
    const fit = await page.locator("#turns b").evaluateAll((all) => all.map((b) => b.scrollWidth <= b.clientWidth && b.clientHeight < 25));
    assert.deepEqual(fit, [true, true, true, true]);
  }));

test("nothing is told by colour alone", () =>
  onPage(LOST, [{ ...LAPTOP, forcedColors: "active" }], async (page) => {
    await page.keyboard.press("Home");
    const outlines = await page.locator("#turns li").evaluateAll((rows) => rows.map((row) => getComputedStyle(row).outlineStyle));
    assert.deepEqual(outlines, ["solid", "none", "none", "none"]);
    const shapes = await page.locator("#legend i").evaluateAll((pins) => pins.map((pin) => getComputedStyle(pin, "::before").content));
    assert.equal(new Set(shapes).size, 4);
    const legend = await page.innerText("#legend");
    for (const part of ["dimmed", "arrows", "ring", "Pins", "planned", "heading"]) assert.ok(legend.includes(part), part);
  }));

test("with reduced motion, playback goes by whole turns", () =>
  onPage(LOST, [{ ...LAPTOP, reducedMotion: "reduce" }], async (page) => {
    await page.click("#play");
    const seen = await page.evaluate(async () => {
      const seen = new Set();
      while (document.getElementById("play").textContent === "Pause") {
        seen.add(document.getElementById("indy").getAttribute("transform"));
        await new Promise(requestAnimationFrame);
      }
      return seen.size;
    });
    assert.ok(seen >= 1 && seen <= 4, `${seen} places`);
  }));
