// The page in Debian's Firefox, which Playwright cannot drive.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { LATE_ROCK, crusade, write } from "./support.js";

test("a lost game can be watched in Firefox", async (context) => {
  const file = write("firefox.html");
  crusade("replay", LATE_ROCK, "--html", file);
  const executablePath = execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: { width: 1366, height: 650 } });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const text = (selector) => page.$eval(selector, (element) => element.textContent);

  await page.goto(pathToFileURL(file).href);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await page.waitForSelector('#indy[data-room="2 1"]');
  assert.equal(await text("#now"), "Turn 1 1 3 LEFT");
  assert.ok(await page.$eval("#room-2-3", (room) => room.getBoundingClientRect().width > 60));
  await page.focus("#forward");
  await page.keyboard.press(" ");
  assert.equal(await text("#play"), "Pause");
  await page.click("#winning");
  await page.waitForSelector("#command.won");
  await page.reload();
  assert.deepEqual([await text("#now"), errors], ["End won", []]);
});
