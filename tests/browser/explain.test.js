// What the page says and draws of a game, beside what the terminal does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LAPTOP, LATE_ROCK, PHONE, TEMPLE, crusade, inProject, onPage, onScreen, places, shows, write } from "./support.js";

const BOTH = [LAPTOP, PHONE];
const late = readFileSync(LATE_ROCK, "utf8");

// By room type, the two rows that `--show` draws of it, in single lines.
const SKETCHES = ["/·", "│/──┼──", "/─────", "│/│", "┌┘/─┘┌──", "└┐/──┐└─", "│/──┴──", "│/├──", "/──┬──", "│/──┤", "│/──┘", "│/└──", "/┌──", "/──┐"];

test("the page and --show draw the same board on each turn", () => {
  const pictures = crusade("play", TEMPLE, "--show").split(/^Turn \d+: /m).slice(1).map((picture) => picture.split("\n"));
  return onPage(["play", TEMPLE], BOTH, async (page) => {
    let compared = 0;
    for (const [turn, [heading, , ...rows]] of pictures.entries()) {
      await page.locator("#slider").fill(String(turn));
      const sketch = (x, y) => [0, 1].map((row) => rows[2 * y + row].slice(3 + 5 * x, 8 + 5 * x).replace(/[*[\]]/g, " ").trim()).join("/");
      const [[x, y]] = (await places(page, "#indy")).map((place) => place.map(Math.round));
      assert.ok(sketch(x, y).includes("@") && heading.startsWith(await page.textContent("#command")), heading);
      for (const [x, y] of await places(page, ".highlight")) {
        await page.mouse.move(...(await onScreen(page, x, y)));
        const [, type] = (await page.textContent("#room")).match(/type (\d+)/);
        assert.equal(sketch(x, y), SKETCHES[type], heading);
        const turns = pictures.slice(0, turn + 1).map(([heading]) => heading.match(`^${x} ${y} (LEFT|RIGHT)`)?.[1]);
        const angle = turns.reduce((angle, spin) => angle + ({ LEFT: -90, RIGHT: 90 }[spin] ?? 0), 0);
        assert.equal(await page.getAttribute(`#room-${x}-${y}`, "transform"), `rotate(${angle})`);
        assert.equal(await page.locator(`#room-${x}-${y}.idle`).count(), 0);
        compared++;
      }
    }
    assert.ok(compared > 5);
    assert.match(await page.innerText("footer"), /drawn after its rotation/);
  });
});

test("our bot's turn shows its purpose, its safety and its plan", () =>
  onPage(["play", inProject("replays/half-turn-started-early.txt")], BOTH, async (page) => {
    const why = await page.innerText("#why");
    assert.match(why, /0 2 \w+ begins a half turn that sends Indy right\. Without it, Indy would .* on turn 1\./);
    assert.match(why, /exit in 4 turns; safe against any one new rock from an entrance\.\s+Later in this turn's plan\s+On turn 1, 0 2 \w+ sends Indy right\./);
    assert.match(await page.innerText("#turns li"), /\d ms/);
    assert.deepEqual((await places(page, ".planned")).map((place) => place.map((n) => Math.round(n) + 0)), [[0, 2]]);
  }));

test("the dots are our bot's plan, and new rocks are announced", () =>
  onPage(["play", TEMPLE], [LAPTOP], async (page) => {
    let news = 0;
    for (let turn = 0; turn < 22; turn++) {
      await page.locator("#slider").fill(String(turn));
      const [, turns] = (await page.innerText("#why")).match(/exit in (\d+)/);
      assert.equal(await page.locator("#scene .route").evaluate((route) => route.points.length), 9 * (Number(turns) + 1));
      news += await page.locator(".news").count();
    }
    assert.ok(news > 2);
    assert.match(await page.textContent("#dots"), /plans/);
  }));

test("the dots of a plan that a rock cuts short still reach the exit, and safety is not promised", () => {
  const level = write("unbeatable.txt", "2 4\n-3 0\n-3 0\n-7 -2\n-3 0\n0\n0 0 TOP\n1\n1 2 RIGHT 1\n");
  return onPage(["play", level], [LAPTOP], async (page) => {
    await page.keyboard.press("Home");
    assert.equal(await page.locator("#scene .route").evaluate((route) => Math.round(route.points[0].y)), 3);
    assert.match(await page.textContent("#why .unsafe"), /if that rock can be beaten at all/);
    await page.keyboard.press("ArrowRight");
    assert.match(await page.textContent(".news"), /Rock A appeared on this turn\. Under the old plan rock A would kill Indy/);
  });
});

test("a talkative bot's crash is in sight, and its stderr scrolls and keeps its columns", () => {
  const talk = "for row in $(seq 30); do printf '%0120d\\n' $row; done >&2";
  const bot = `${talk}; echo WAIT; sleep 0.1; ${talk}; printf '%0600d\\nKeyError: 7\\n' 0 >&2; exit 1`;
  return onPage(["play", inProject("replays/free-fall.txt"), "--bot", bot, "--turn-ms", "0"], [LAPTOP], async (page, { viewport }) => {
    await page.keyboard.press("End");
    const error = await page.locator("header").getByText("KeyError: 7").boundingBox();
    assert.ok(error.y + error.height < viewport.height);
    assert.match(await page.innerText("#said"), /^What the bot wrote to stderr on turn 1\n[^]*0 \[line cut\]\n/);
    const scrolls = await page.locator("pre").evaluateAll((all) => all.map((box) => box.scrollWidth > box.clientWidth && box.scrollTop > 0 && box.clientHeight < 200));
    assert.deepEqual(scrolls, [true]);
  });
});

test("the marks show the rocks that the words name, and where they meet", () =>
  onPage(["play", inProject("replays/make-rocks-destroy-each-other.txt")], [LAPTOP], async (page) => {
    assert.match(await page.innerText("#why"), /sends rock A into rock B at \(4, 2\)/);
    assert.deepEqual((await places(page, ".about")).map(String).sort(), ["1,3", "4,0", "4,1", "4,2", "6,2"]);
    assert.deepEqual(await page.locator("#scene .lettering text").allTextContents(), ["A", "B"]);
    for (const [name, place] of [["rock B", [6, 2]], ["(4, 2)", [4, 2]], ["4 1 LEFT", [4, 1]]]) {
      await page.locator("#why .name", { hasText: name }).first().hover();
      assert.deepEqual(await places(page, ".pointed[visibility=visible]"), [place]);
    }
    const ends = await page.locator("#scene .roll").evaluateAll((all) => all.map(({ points }) => [points[0].x, points[0].y].map(Math.round)));
    assert.deepEqual(ends, [[4, 2], [4, 2]]);
  }));

test("a rock shows which way it rolls", () =>
  onPage(["replay", LATE_ROCK], BOTH, async (page) => {
    await page.locator("#slider").fill("1");
    const headings = await page.locator("#scene .heading").evaluateAll((all) => all.map((one) => one.getAttribute("transform")));
    assert.deepEqual(headings, ["rotate(0)", "rotate(180)"]);
    const lengths = await page.locator("#scene .roll").evaluateAll((all) => all.map((one) => one.getTotalLength()));
    assert.ok(lengths[0] < 1 && lengths[1] > 1.5 && lengths[1] < 2.5, String(lengths));
  }));

for (const [name, args] of Object.entries({
  replay: ["replay", LATE_ROCK],
  play: ["play", inProject("replays/close-a-lane-before-its-rock-appears.txt"), "--bot", "yes WAIT"],
})) {
  test(`a lost game of ${name} opens on the better move, and its table leads back there`, () =>
    onPage(args, BOTH, async (page, device) => {
      assert.deepEqual([await page.textContent("#turn"), await page.locator("#scene .new").count()], ["Turn 0", 0]);
      assert.equal((await places(page, ".better")).length, 1);
      if (device === PHONE) await page.locator("#verdict summary").tap({ position: { x: 4, y: 20 } });
      assert.match(await page.innerText("#verdict"), /rock \w killed Indy[^]*appeared on turn 1[^]*wins\s+0\s+WAIT\s+1 3 LEFT\s+stops rock A; without it/);
      assert.equal(await page.locator("#cause .name", { hasText: "turn 0" }).count(), 0);
      await page.locator("#cause .name", { hasText: "turn 1" }).first().click();
      assert.equal(await page.locator("#scene .new").count(), 2);
      await page.locator("#commands .name", { hasText: /^0$/ }).click();
      assert.equal((await places(page, ".better")).length, 1);
    }));

  test(`the win of a lost game of ${name} plays, and going back returns to the turn that was left`, () =>
    onPage(args, BOTH, async (page) => {
      await page.click("#winning");
      assert.equal(await page.textContent("#summary"), "won in 4 turns");
      await page.locator("#now", { hasText: "End won" }).waitFor();
      await page.click("#return");
      assert.deepEqual([await page.getAttribute("#summary", "class"), await page.textContent("#turn")], ["lost", "Turn 0"]);
    }));
}

test("an imagined rock looks unlike a real one, and its name lights up its entrance", () =>
  onPage(["play", inProject("replays/close-a-lane-before-its-rock-appears.txt")], [LAPTOP], async (page) => {
    assert.deepEqual([await page.textContent("#scene .absent"), await page.locator("#scene .rock").count()], ["x", 0]);
    await page.locator("#why .name", { hasText: "rock x" }).first().hover();
    assert.deepEqual(await places(page, ".pointed[visibility=visible]"), [[0, 3]]);
  }));

test("another bot's stderr stands under its turn, in sight", () =>
  onPage(["play", inProject("replays/half-turn-started-early.txt"), "--bot", "echo thinking >&2; yes WAIT"], [LAPTOP], async (page, { viewport }) => {
    const [deed, said] = [await page.locator("#why").boundingBox(), await page.locator(".stderr").boundingBox()];
    assert.ok(said.y - (deed.y + deed.height) < 50 && said.y + said.height <= viewport.height);
  }));

test("a page of many games counts the wins, and opens on a loss", () => {
  const levels = ["free-fall", "half-turn-started-early", "let-rocks-destroy-each-other"].map((name) => inProject(`replays/${name}.txt`));
  return onPage(["play", ...levels, "--bot", "yes WAIT"], BOTH, async (page) => {
    assert.deepEqual([await page.innerText("#score"), await page.textContent("h1")], ["Won 2 of 3 games.", "half-turn-started-early.txt"]);
    assert.equal(await page.locator("#overview details:visible").count(), 0);
  });
});

test("a comparison marks the turn on which the bots part", () =>
  onPage(["compare", inProject("replays/half-turn-started-early.txt"), "--bot", "echo 0 2 LEFT; yes WAIT"], [LAPTOP], async (page) => {
    for (const [index, sentence] of [[0, /^Bot B: 0 2 LEFT instead of WAIT/], [2, /^Bot A: WAIT instead of 0 2 LEFT/]]) {
      await page.selectOption("#games", { index });
      await page.locator("#turns li", { hasText: "the bots part here" }).click();
      assert.equal(await page.textContent("#turn"), "Turn 1");
      assert.match(await page.innerText("#why .differs"), sentence);
    }
  }));

test("a hunt marks the turn on which the bots part", () =>
  onPage(["hunt", "--bot", "yes WAIT", "-o", write("parts.txt")], [LAPTOP], async (page) => {
    await page.locator("#turns li", { hasText: "the bots part here" }).click();
    assert.match(await page.innerText("#why .differs"), /^Our bot: \d+ \d+ \w+ instead of WAIT/);
  }));

test("on a comparison no time is a link, and the win can be watched without scrolling", () =>
  onPage(["compare", TEMPLE, "--bot", "yes WAIT"], [LAPTOP], async (page, { viewport }) => {
    assert.match(await page.innerText("#overview"), /mean turn \d/);
    assert.equal(await page.locator("#overview .name").count(), 0);
    const { x, y, height } = await page.locator("#winning").boundingBox();
    assert.ok(y + height <= viewport.height);
    assert.equal(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).id, [x + 9, y + height - 3]), "winning");
  }));

test("a turn of what would have been is no link, and the legend says which way LEFT is", () =>
  onPage(["play", inProject("replays/half-turn-started-early.txt")], [LAPTOP], async (page) => {
    assert.match(await page.innerText("#why"), /would .* on turn 1/);
    assert.equal(await page.locator("#why .name", { hasText: "turn" }).count(), 0);
    assert.match(await page.innerText("#legend"), /LEFT is anticlockwise/);
  }));

test("a bot's own text marks nothing", () =>
  onPage(["play", TEMPLE, "--bot", "echo 'trying (2, 4) rock A'"], [LAPTOP], async (page) => {
    assert.match(await page.innerText("#summary"), /trying \(2, 4\)/);
    assert.deepEqual(await page.locator("#summary .name").allTextContents(), ["turn 0"]);
    assert.equal(await page.locator("#scene .about").count(), 0);
  }));

test("a rock that only a planned rotation names is marked", () => {
  const level = write("planned.txt", "4 5\n-3 0 0 0\n2 0 0 0\n-3 0 0 0\n-7 2 -2 -2\n-3 0 0 0\n0\n0 0 TOP\n1\n3 3 RIGHT 0\n");
  return onPage(["play", level], [LAPTOP], async (page) => {
    assert.doesNotMatch(await page.innerText("#why .purpose"), /rock A/);
    assert.match(await page.innerText("#why .plan"), /stops rock A/);
    assert.ok((await places(page, ".about")).map(String).includes("3,3"));
  });
});

test("a rock that is not in view yet stands clear of one that is in its entrance", () =>
  onPage(["play", inProject("tests/data/faults/harmless-new-rock.txt"), "--bot", "echo 1 2 LEFT; yes WAIT"], [LAPTOP], async (page) => {
    const [[x, y]] = await places(page, ".absent");
    assert.ok((await places(page, ".rock")).every((rock) => Math.hypot(rock[0] - x, rock[1] - y) > 0.55));
  }));

test("a hunt gives one count, of the levels that it tried", () =>
  onPage(["hunt", "--bot", "yes WAIT", "-o", write("count.txt")], [LAPTOP], async (page) => {
    const text = await page.innerText("body");
    assert.equal(new Set(text.match(/\d+ levels?/g)).size, 1);
    assert.doesNotMatch(text, /\d+ games/);
  }));

test("all that the terminal says of a recording is on the page", async () => {
  const disagrees = write("disagrees.log", late.replace("[in] 3 3 RIGHT", "[in] 3 3 LEFT"));
  const bare = write("bare.txt", late.match(/(?<=^\[in\] ).*/gm).join("\n"));
  for (const file of [LATE_ROCK, disagrees, inProject("tests/data/faults/crash.json"), bare]) {
    const words = (text) => text.trim().split(/\s+/).join(" ");
    // The page draws the board and heads the stderr in its own way, and has no command to paste.
    const onlyInTerminal = /^ turn \d+ \(@[^]*?(?=^ turn |^[A-Z])|^The last words were:|^Below, write the command[^]*/gm;
    const lines = crusade("replay", file).replace(onlyInTerminal, "").trim().split("\n").slice(2);
    await onPage(["replay", file], [LAPTOP], async (page) => {
      const recorded = `Outcome: ${await page.textContent("#summary")}. ${await page.innerText("body")}`;
      await page.selectOption("#games", { index: (await page.locator("option").count()) - 1 });
      const shown = words(`${recorded} ${await page.innerText("#notes")}`);
      for (const line of lines) assert.ok(shown.includes(words(line)), line);
    });
  }
});

test("Indy and the rock that kills him are both in sight, on the sides that they came from", async () => {
  const headOn = write("head-on.txt", "4 3\n-3 0 0 0\n-11 -2 2 -2\n0 0 -3 0\n2\n0 0 TOP\n1\n3 1 RIGHT 1\n");
  for (const args of [["replay", LATE_ROCK], ["play", headOn, "--bot", "yes WAIT"]]) {
    await onPage(args, BOTH, async (page) => {
      await page.keyboard.press("End");
      const [[indy], [rock]] = [await places(page, "#indy"), await places(page, ".rock")];
      const distance = Math.hypot(rock[0] - indy[0], rock[1] - indy[1]);
      assert.ok(rock[0] > indy[0] && distance > 0.44 && distance < 0.8, `${indy} and ${rock}`);
    });
  }
});

test("Indy stops at a wall", () =>
  onPage(["replay", inProject("replays/lost-by-turning-too-late.log")], [LAPTOP], async (page) => {
    await page.click("#play");
    await page.locator(".cross").waitFor({ state: "attached" });
    await shows(page, "End lost", "0 1");
  }));

test("an episode 1 game shows its predictions, and nothing of rocks or rotations", () =>
  onPage(["play", inProject("replays/free-fall.txt"), "--episode", "1", "--bot", "echo 1 1; echo 1 2"], BOTH, async (page) => {
    await page.keyboard.press("End");
    await shows(page, "Turn 1 predicts (1, 2)", "1 1");
    assert.deepEqual([await places(page, ".predicted"), await places(page, ".right")], [[[1, 2]], [[0, 1]]]);
    const text = await page.innerText("body");
    assert.match(text, /episode 1/i);
    assert.doesNotMatch(text, /rock|rotat/);
    assert.equal(await page.locator("#scene .rotatable").count(), 0);
  }));

test("file names, answers and stderr stay text", () => {
  const [name, markup] = ["<img src=x onerror=console.log(1)>.txt", "</script><b id=bold><!--"];
  const level = write(name, readFileSync(inProject("replays/free-fall.txt")));
  const bot = `printf '${markup}\\033[2J\\n' >&2; echo '${markup}'`;
  return onPage(["play", level, "--bot", bot], BOTH, async (page) => {
    assert.equal(await page.textContent("h1"), name);
    assert.equal(await page.textContent("#command"), markup);
    assert.equal(await page.textContent(".stderr"), `${markup}\\u{1b}[2J`);
    assert.equal(await page.locator("img, #bold").count(), 0);
  });
});

test("hunt and compare show both bots' games of one level", async () => {
  const menus = [
    [["hunt", "-o", write("find.txt")], ["Your bot (lost)", "Your bot, changed to a win (won)", "Our bot (won)"], /your bot \(yes WAIT\)/],
    [["compare", TEMPLE], ["Bot A: temple.txt (lost)", "Bot A: temple.txt, changed to a win (won)", "Bot B: temple.txt (won)"], /A: yes WAIT\s+won 0 of 1[^]*B: our bot[^]*Verdict: no difference[^]*one bot won and the other lost/],
  ];
  for (const [args, menu, overview] of menus) {
    await onPage([...args, "--bot", "yes WAIT"], [LAPTOP], async (page) => {
      assert.deepEqual(await page.locator("option").allTextContents(), menu);
      assert.match(await page.innerText("#overview"), overview);
      const facts = await page.textContent("#facts");
      await page.locator("#slider").fill("1");
      await page.selectOption("#games", { index: 2 });
      assert.deepEqual([await page.textContent("#turn"), await page.textContent("#facts")], ["Turn 1", facts]);
    });
  }
});

test("the manual's readline runs a JavaScript bot", () => {
  const [, shim] = readFileSync(inProject("docs/your-bot.md"), "utf8").match(/```js\n(.*?)```/s);
  const bot = `const [, height] = readline().split(" ");
    for (let row = 0; row <= height; row++) readline();
    while (true) { const indy = readline(); printErr("x".repeat(400000)); console.error("at", indy); readline(); print("WAIT"); }`;
  const command = `node -r ${write("readline.cjs", shim)} ${write("bot.cjs", bot)}`;
  const report = crusade("play", inProject("replays/free-fall.txt"), "--bot", command, "--first-turn-ms", "0", "--json");
  const [{ won, turns }] = JSON.parse(report).levels;
  assert.deepEqual([won, turns[1].stderr.at(-1), turns[2].stderr.at(-1)], [true, "at 1 1 TOP", "at 0 1 RIGHT"]);
});
