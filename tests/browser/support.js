// Opens the pages of `--html` in headless Chromium. Needs `crusade` and `chromium` on the PATH.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const LAPTOP = { viewport: { width: 1366, height: 650 } };
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 600 } };
export const SIDEWAYS = { ...PHONE, viewport: { width: 720, height: 360 } };

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const LATE_ROCK = inProject("replays/lost-to-a-late-rock.log");
export const TEMPLE = inProject("replays/temple.txt");

const scratch = mkdtempSync(join(tmpdir(), "crusade-"));
const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

export function write(name, text = "") {
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

// Exit code 1 only says that a game was lost.
export function crusade(...args) {
  const { status, stdout, stderr } = spawnSync("crusade", args, { encoding: "utf8" });
  assert.ok(status === 0 || status === 1, stderr);
  return stdout;
}

// Runs `check` on the page of this command, on each device. The page must log and fetch nothing.
export async function onPage(args, devices, check) {
  const url = pathToFileURL(write("page.html")).href;
  crusade(...args, "--html", fileURLToPath(url));
  for (const device of devices) {
    const page = await browser.newPage({ ...device, offline: true });
    const noise = [];
    page.on("console", (message) => noise.push(message.text()));
    page.on("pageerror", (error) => noise.push(error.message));
    page.on("request", (request) => request.url().startsWith(url) || noise.push(request.url()));
    await page.goto(url);
    await check(page, device);
    assert.deepEqual(noise, []);
    await page.close();
  }
}

// Waits until the page shows this turn and command, with Indy in this room.
export async function shows(page, now, room) {
  await page.locator(`#indy[data-room="${room}"]`).waitFor();
  assert.equal(await page.textContent("#now"), now);
}

// The point of the screen at these coordinates of the board.
export function onScreen(page, x, y) {
  return page.locator("#board").evaluate((board, [x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
    return [point.x, point.y];
  }, [x, y]);
}

// The coordinates at which the matching parts of the board are drawn.
export function places(page, selector) {
  return page.locator(`#scene ${selector}`).evaluateAll((parts) =>
    parts.map((part) => part.getAttribute("transform").match(/translate\((.*?)\)/)[1].split(/[ ,]/).map(Number)));
}
