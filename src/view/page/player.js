// Which game and turn are shown: the controls, the keys, and the address that remembers both.

const TURN_MILLISECONDS = 520;
const STEP_MILLISECONDS = 260;

const { shapes, games } = JSON.parse(byId("data").textContent);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let game, board;
// The frame that the controls show, and the moment that the board shows on its way there.
let frame = 0;
let time = 0;
let isPlaying = false;
let lastTick = null;
let pointed = null;

function address() {
  return `#game=${games.indexOf(game)}&turn=${frame}`;
}

function open(index, turn) {
  game = games[index] ?? games[0];
  board = new Board(byId("board"), byId("scene"), game, shapes);
  pointed = null;
  byId("games").selectedIndex = games.indexOf(game);
  showGame(game, (turn) => step(turn, false));
  step(turn, false);
}

// Another game gets its own entry in the history, and another turn does not.
function visit(index, turn) {
  history.pushState(null, "", `#game=${index}&turn=${turn}`);
  open(index, turn);
}

function openAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  open(...["game", "turn"].map((key) => parseInt(wanted.get(key)) || 0));
}

function goTo(target, glides) {
  frame = Math.max(0, Math.min(game.frames.length - 1, target));
  // The board never lags by more than a turn, however fast a key repeats.
  time = glides && !reducedMotion.matches ? Math.max(frame - 1, Math.min(frame + 1, time)) : frame;
  showTurn(game, frame);
  point(pointed);
  draw();
  animate();
  try {
    if (location.hash !== address()) history.replaceState(null, "", address());
  } catch {
    // Safari refuses when steps come very fast, and the next one catches up.
  }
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
    const moment = time;
    if (Math.floor(time) !== frame) goTo(Math.floor(time), true);
    time = moment;
    if (time === last) setPlaying(false);
  } else {
    const stride = elapsed / STEP_MILLISECONDS;
    time = Math.max(time - stride, Math.min(time + stride, frame));
  }
  draw();
  lastTick = null;
  if (isPlaying || time !== frame) animate();
}

const KEYS = {
  ArrowLeft: () => step(frame - 1),
  ArrowRight: () => step(frame + 1),
  Home: () => step(0, false),
  End: () => step(Infinity, false),
  " ": togglePlay,
};

document.addEventListener("keydown", (event) => {
  const action = KEYS[event.key];
  const isForControl = event.target.matches(event.key === " " ? "button, select, summary" : "select");
  if (!action || isForControl || event.altKey || event.ctrlKey || event.metaKey) return;
  // Otherwise the page would scroll, or a focused slider would act on the key too.
  event.preventDefault();
  action();
});
byId("slider").oninput = (event) => step(Number(event.target.value), false);
byId("back").onclick = KEYS.ArrowLeft;
byId("forward").onclick = KEYS.ArrowRight;
byId("play").onclick = togglePlay;
byId("games").onchange = (event) => visit(event.target.selectedIndex, 0);
byId("winning").onclick = () => {
  visit(...game.winning_line);
  scrollTo(0, 0);
};
byId("board").onpointermove = byId("board").onpointerdown = (event) => point(board.placeAt(event.clientX, event.clientY));
byId("board").onpointerleave = (event) => event.pointerType === "mouse" && point(null);
addEventListener("popstate", openAddress);

for (const { title, result } of games) html(byId("games"), "option", `${title} (${result})`);
byId("games").hidden = games.length === 1;
openAddress();
new ResizeObserver(() => board.drawLabels()).observe(byId("board"));
