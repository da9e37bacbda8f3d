// Which game and turn are shown: the controls, the keys, and the address that remembers both.

const TURN_MILLISECONDS = 520;
const STEP_MILLISECONDS = 260;

const [{ shapes, score, overview }, levels] = JSON.parse(byId("data").textContent);
// A lost game is followed by the game that its diagnostic shows as a win.
const unpacked = ({ game, win, ...rest }) => ({ ...game, ...rest, win: win && unpacked(win) });
const gamesByLevel = levels.map((level) => level.map(unpacked).flatMap((game) => (game.win ? [game, game.win] : [game])));
const games = gamesByLevel.flat();
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let game, board;
// The frame that the controls show, and the moment that the board shows on its way there.
let frame = 0;
let time = 0;
let isPlaying = false;
let lastTick = null;
let pointed = null;
// The turn on which each lost game was left for its win.
const leftOn = new Map();

function address() {
  return addressOf(games.indexOf(game), frame);
}

function open(index, turn) {
  game = games[index] ?? games[0];
  board = new Board(byId("board"), byId("scene"), game, shapes);
  pointed = null;
  byId("games").selectedIndex = games.indexOf(game);
  showGame(game, (turn) => step(turn, false));
  byId("return").hidden = !games.some((lost) => lost.win === game);
  const { offsetTop, offsetHeight } = document.querySelector("header");
  document.body.style.setProperty("--above-board", `${offsetTop + offsetHeight}px`);
  step(turn, false);
}

// Another game gets its own entry in the history, and another turn does not.
function visit(index, turn) {
  rememberAddress(address(), true);
  history.pushState(null, "", addressOf(index, turn));
  showNotice("");
  open(index, turn);
}

// A lost game opens on the turn that its diagnostic is about.
function firstTurnOf({ loss, frames }) {
  return loss ? (loss.board?.turn ?? frames.length - 1) : 0;
}

function openAddress() {
  if (location.hash === "") {
    const index = Math.max(0, games.findIndex((game) => game.result === "lost"));
    showNotice("");
    return open(index, firstTurnOf(games[index]));
  }
  const [index, turn] = readAddress();
  const isIn = (list, key) => /^\d+$/.test(key) && Number(key) < list.length;
  open(isIn(games, index) ? Number(index) : 0, isIn(games, index) ? parseInt(turn) || 0 : 0);
  if (!isIn(games, index)) showNotice(`This page has no game ${index}, so it shows its first.`);
  else showNotice(isIn(game.frames, turn) ? "" : `This game has no turn ${turn}, so the nearest is shown.`);
}

function goTo(target, glides) {
  show(Math.max(0, Math.min(game.frames.length - 1, target)));
  // The board never lags by more than a turn, however fast a key repeats.
  time = glides && !reducedMotion.matches ? Math.max(frame - 1, Math.min(frame + 1, time)) : frame;
  draw();
  animate();
}

function show(turn) {
  frame = turn;
  showTurn(game, frame);
  point(pointed);
  rememberAddress(address());
}

function draw() {
  drawMoment(board, reducedMotion.matches ? frame : time);
}

function point(place) {
  pointed = place;
  byId("room").textContent = board.point(place, frame);
}

function step(target, glides = true) {
  setPlaying(false);
  goTo(target, glides);
}

function setPlaying(value) {
  isPlaying = value;
  byId("play").textContent = value ? "Pause" : "Play";
}

function togglePlay() {
  if (isPlaying) return step(frame);
  setPlaying(true);
  goTo(frame === game.frames.length - 1 ? 0 : frame, false);
}

function animate() {
  if (lastTick !== null) return;
  lastTick = performance.now();
  requestAnimationFrame(tick);
}

function tick() {
  const elapsed = performance.now() - lastTick;
  const last = game.frames.length - 1;
  if (isPlaying) {
    time = Math.min(last, time + elapsed / TURN_MILLISECONDS);
    // The board shows the nearest turn, and so do the words.
    if (Math.round(time) !== frame) show(Math.round(time));
    if (time === last) setPlaying(false);
  } else {
    const stride = elapsed / STEP_MILLISECONDS;
    time = Math.max(time - stride, Math.min(time + stride, frame));
  }
  draw();
  lastTick = null;
  if (isPlaying || time !== frame) animate();
}

// Moves the pointer a room, or puts it on Indy if it is nowhere yet.
function movePointer([right, down]) {
  const next = pointed ? [pointed[0] + right, pointed[1] + down] : game.frames[frame].indy[0];
  if (board.contains(next)) point(next);
}

// Lights up the room that a name stands for. A rock that is not in view is lit where it enters.
function pointAtName({ target }) {
  const { rock: letter, room } = target.named ?? {};
  const place = game.frames[frame].rocks.find((rock) => rock.letter === letter)?.figure[0] ?? room;
  if (place && board.contains(place)) point(place);
}

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const KEYS = {
  ArrowLeft: () => step(frame - 1),
  ArrowRight: () => step(frame + 1),
  Home: () => step(0, false),
  End: () => step(Infinity, false),
  " ": togglePlay,
};

// A menu that is worked by its keys keeps the focus. After a pick, the keys are for the turns.
let isBrowsingMenu = false;
byId("games").onkeyup = byId("games").onpointerdown = () => (isBrowsingMenu = false);

document.addEventListener("keydown", (event) => {
  const direction = event.shiftKey && DIRECTIONS[event.key];
  const action = direction ? () => movePointer(direction) : KEYS[event.key];
  isBrowsingMenu = event.target === byId("games");
  const isStep = event.key.startsWith("Arrow");
  const isForControl = event.target.matches(event.key === " " ? "select" : isStep ? "pre" : "select, pre");
  if (!action || isForControl || event.altKey || event.ctrlKey || event.metaKey) return;
  // Otherwise the page would scroll, or a focused slider would act on the key too.
  event.preventDefault();
  action();
});
// Firefox presses the button that has the focus when Space comes up.
document.addEventListener("keyup", (event) => event.key === " " && !event.target.matches("select") && event.preventDefault());
document.addEventListener("pointerover", pointAtName);
document.addEventListener("pointerout", ({ target, pointerType }) => target.matches(".name") && pointerType === "mouse" && point(null));
document.addEventListener("click", (event) => {
  if (!event.target.matches(".name")) return;
  // A name in the headline must not fold the diagnostic away.
  event.preventDefault();
  if ("turn" in event.target.named) step(event.target.named.turn, false);
});
byId("slider").oninput = (event) => step(Number(event.target.value), false);
byId("back").onclick = KEYS.ArrowLeft;
byId("forward").onclick = KEYS.ArrowRight;
byId("play").onclick = togglePlay;
byId("slider").onchange = () => rememberAddress(address(), true);
byId("games").onchange = ({ target: menu }) => {
  const isSameLevel = gamesByLevel.some((level) => level.includes(game) && level.includes(games[menu.selectedIndex]));
  visit(menu.selectedIndex, isSameLevel ? frame : firstTurnOf(games[menu.selectedIndex]));
  if (!isBrowsingMenu) menu.blur();
};
// These two buttons change the page under the pointer, so the rest of a double click is ignored.
let hasSwitched = false;
function ignoreRepeat(event) {
  if (event.detail <= 1) hasSwitched = false;
  if (!hasSwitched) return;
  event.preventDefault();
  event.stopPropagation();
}
for (const type of ["mousedown", "click"]) addEventListener(type, ignoreRepeat, { capture: true });
byId("winning").onclick = () => {
  hasSwitched = true;
  leftOn.set(game, frame);
  visit(games.indexOf(game.win), game.win.pins[0].turn);
  togglePlay();
  scrollTo(0, 0);
};
byId("return").onclick = () => {
  hasSwitched = true;
  const lost = games.find((lost) => lost.win === game);
  visit(games.indexOf(lost), leftOn.get(lost) ?? firstTurnOf(lost));
  scrollTo(0, 0);
};
byId("board").onpointermove = byId("board").onpointerdown = (event) => point(board.placeAt(event.clientX, event.clientY));
byId("board").onpointerleave = (event) => event.pointerType === "mouse" && point(null);
addEventListener("popstate", openAddress);

for (const { title, result } of games) html(byId("games"), "option", `${title} (${result})`);
byId("games").hidden = games.length === 1;
showNotes(byId("overview-notes"), overview);
Object.assign(byId("score"), { textContent: score, hidden: !score });
byId("about").hidden = overview.length === 0;
byId("overview").hidden = overview.length === 0 && !score;
// On a small screen the board needs the room, so the diagnostic waits for a tap on the headline.
byId("verdict").open = !matchMedia("(max-width: 760px), (max-height: 559px)").matches;
byId("about").open = byId("verdict").open;
openAddress();
new ResizeObserver(() => board.drawLabels()).observe(byId("board"));
