// Drives the page of `--html` in headless Chromium. Needs `crusade` and `chromium` on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const LAPTOP = { width: 1366, height: 650 };
const replays = fileURLToPath(new URL("../../replays", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "crusade-"));
const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

// Runs `check` on the page of this command. The page must log nothing and fetch nothing.
async function onPage(args, check) {
  const file = join(scratch, "page.html");
  execFileSync("crusade", [...args, "--html", file]);
  const page = await browser.newPage({ viewport: LAPTOP, offline: true });
  const noise = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  await page.goto(pathToFileURL(file).href);
  page.on("request", (request) => noise.push(request.url()));
  await check(page);
  assert.deepEqual(noise, []);
  await page.close();
}

// Waits until the page shows this turn and command, with Indy in this room.
async function shows(page, now, room) {
  await page.locator(`#indy[data-room="${room}"]`).waitFor();
  assert.equal(await page.textContent("#now"), now);
}

test("the keyboard steps through a lost game", () =>
  onPage(["replay", join(replays, "lost-to-a-late-rock.log")], async (page) => {
    await shows(page, "Turn 0 WAIT", "2 0");
    assert.equal(await page.textContent("#summary"), "lost on turn 2: a rock killed Indy at (2, 3)");
    assert.equal(await page.textContent("#turns .lost"), "2WAITlost here");
    assert.equal(await page.getAttribute("#pins .lost", "title"), "Turn 2: lost here");
    assert.equal(await page.locator(".rock").count(), 0);
    assert.ok(await page.locator(".route").evaluate((route) => route.getTotalLength() > 2.5));

    await page.keyboard.press("ArrowRight");
    await shows(page, "Turn 1 1 3 LEFT", "2 1");
    assert.equal(await page.locator(".rock").count(), 2);

    await page.keyboard.press("ArrowRight");
    await shows(page, "Turn 2 WAIT", "2 2");
    assert.equal(await page.getAttribute("#room-1-3", "transform"), "rotate(-90)");

    await page.keyboard.press("End");
    await shows(page, "End lost", "2 3");
    assert.equal(await page.getAttribute(".cross", "transform"), "translate(2,3)");

    await page.keyboard.press("ArrowLeft");
    await shows(page, "Turn 2 WAIT", "2 2");
    await page.keyboard.press("Home");
    await shows(page, "Turn 0 WAIT", "2 0");
    assert.equal(await page.getAttribute("#room-1-3", "transform"), "rotate(0)");

    await page.selectOption("#games", { index: 1 });
    assert.equal(await page.textContent("#summary"), "won in 4 turns");
  }));

test("the slider seeks, and play and pause work", () =>
  onPage(["replay", join(replays, "won-temple.log")], async (page) => {
    await page.locator("#slider").fill("20");
    await shows(page, "Turn 20 WAIT", "6 8");
    await page.keyboard.press("ArrowLeft");
    await shows(page, "Turn 19 WAIT", "5 8");
    await page.click("#play");
    await page.locator("#now", { hasText: "End won" }).waitFor();
    await shows(page, "End won", "7 9");

    await page.keyboard.press("Space");
    assert.equal(await page.textContent("#play"), "Pause");
    await page.keyboard.press("Space");
    assert.equal(await page.textContent("#play"), "Play");
    assert.match(await page.textContent("#now"), /^Turn/);
  }));

test("Indy stops at a wall", () =>
  onPage(["replay", join(replays, "lost-by-turning-too-late.log")], async (page) => {
    await page.click("#play");
    await page.locator(".cross").waitFor({ state: "attached" });
    await shows(page, "End lost", "0 1");
  }));

test("a 20 x 20 grid fits a laptop screen", () => {
  const level = join(scratch, "large.txt");
  writeFileSync(level, `20 20\n${`${"3 ".repeat(20)}\n`.repeat(20)}0\n0 0 TOP\n0\n`);
  return onPage(["play", level], async (page) => {
    const { x, y, width, height } = await page.locator("#scene").boundingBox();
    assert.ok(x >= 0 && y >= -30 && x + width <= LAPTOP.width && y + height <= LAPTOP.height);
    assert.ok((await page.locator("#room-19-19").boundingBox()).width >= 25);
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), LAPTOP.height);
  });
});

test("file names and pasted text stay text", () => {
  const [name, answer] = ["<img src=x onerror=console.log(1)>.log", "</script><b id=bold><!--"];
  const recording = readFileSync(join(replays, "lost-by-turning-too-late.log"), "utf8");
  writeFileSync(join(scratch, name), recording.replace("0 2 LEFT", answer));
  return onPage(["replay", join(scratch, name)], async (page) => {
    await page.keyboard.press("End");
    assert.equal(await page.textContent("h1"), name);
    assert.equal(await page.textContent("#command"), answer);
    assert.equal(await page.locator("img, #bold").count(), 0);
  });
});
