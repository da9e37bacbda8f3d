// Which game and turn are shown: the controls, the keys, and the address that remembers both.

const TURN_MILLISECONDS = 520;
const STEP_MILLISECONDS = 260;

const { shapes, overview, levels } = JSON.parse(byId("data").textContent);
const games = levels.flat();
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let game, board;
// The frame that the controls show, and the moment that the board shows on its way there.
let frame = 0;
let time = 0;
let isPlaying = false;
let lastTick = null;
let pointed = null;

function address() {
  return addressOf(games.indexOf(game), frame);
}

function open(index, turn) {
  game = games[index] ?? games[0];
  board = new Board(byId("board"), byId("scene"), game, shapes);
  pointed = null;
  byId("games").selectedIndex = games.indexOf(game);
  showGame(game, (turn) => step(turn, false));
  byId("return").hidden = games[games.indexOf(game) - 1]?.winning_line == null;
  step(turn, false);
}

// Another game gets its own entry in the history, and another turn does not.
function visit(index, turn) {
  rememberAddress(address(), true);
  history.pushState(null, "", addressOf(index, turn));
  showNotice("");
  open(index, turn);
}

function openAddress() {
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
  const action = KEYS[event.key];
  isBrowsingMenu = event.target === byId("games");
  const isStep = event.key.startsWith("Arrow");
  const isForControl = event.target.matches(event.key === " " ? "button, select, summary" : isStep ? "pre" : "select, pre");
  if (!action || isForControl || event.altKey || event.ctrlKey || event.metaKey) return;
  // Otherwise the page would scroll, or a focused slider would act on the key too.
  event.preventDefault();
  action();
});
byId("slider").oninput = (event) => step(Number(event.target.value), false);
byId("back").onclick = KEYS.ArrowLeft;
byId("forward").onclick = KEYS.ArrowRight;
byId("play").onclick = togglePlay;
byId("slider").onchange = () => rememberAddress(address(), true);
byId("games").onchange = ({ target: menu }) => {
  const isSameLevel = levels.some((level) => level.includes(game) && level.includes(games[menu.selectedIndex]));
  visit(menu.selectedIndex, isSameLevel ? frame : 0);
  if (!isBrowsingMenu) menu.blur();
};
byId("winning").onclick = () => {
  visit(games.indexOf(game) + 1, game.winning_line);
  scrollTo(0, 0);
};
byId("return").onclick = () => {
  visit(games.indexOf(game) - 1, frame);
  scrollTo(0, 0);
};
byId("board").onpointermove = byId("board").onpointerdown = (event) => point(board.placeAt(event.clientX, event.clientY));
byId("board").onpointerleave = (event) => event.pointerType === "mouse" && point(null);
addEventListener("popstate", openAddress);

for (const { title, result } of games) html(byId("games"), "option", `${title} (${result})`);
byId("games").hidden = games.length === 1;
showNotes(byId("overview-notes"), overview);
byId("overview").hidden = overview.length === 0;
openAddress();
new ResizeObserver(() => board.drawLabels()).observe(byId("board"));
