
// The controls. Names and answers come from users' files, so they are only ever set as text.

const TURN_MILLISECONDS = 520;
const STEP_MILLISECONDS = 260;

const byId = (id) => document.getElementById(id);
const { shapes, games } = JSON.parse(byId("data").textContent);
const wantsMotion = !matchMedia("(prefers-reduced-motion: reduce)").matches;

let game, board;
// The frame that the controls show, and the moment that the board shows on its way there.
let frame = 0;
let time = 0;
let isPlaying = false;
let lastTick = null;

function html(parent, name, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(name), { textContent: text, className }));
}

function answerOf(index) {
  return index < game.turns ? game.frames[index].answer ?? "(no answer)" : game.result;
}

function open(index) {
  game = games[index];
  board = new Board(byId("board"), byId("scene"), game, shapes);
  document.title = `${game.title} - The Last Crusade`;
  byId("title").textContent = game.title;
  Object.assign(byId("summary"), { textContent: game.summary, className: game.result });
  byId("slider").max = game.frames.length - 1;
  for (const id of ["notes", "pins", "turns"]) byId(id).replaceChildren();
  for (const note of game.notes) html(byId("notes"), "p", note);
  game.frames.forEach((_, turn) => listTurn(turn));
  setPlaying(false);
  goTo(0, false);
}

function listTurn(turn) {
  const kind = turn === game.lost_turn ? "lost" : "";
  const labels = game.marks.filter(([marked]) => marked === turn).map(([, label]) => label);
  if (kind) labels.push("lost here");
  const row = html(byId("turns"), "li", "", kind);
  html(row, "span", turn < game.turns ? turn : "end");
  html(row, "b", answerOf(turn));
  row.onclick = () => step(turn, false);
  if (labels.length === 0) return;
  html(row, "em", labels.join(", "));
  const pin = html(byId("pins"), "i", "", kind);
  pin.title = `Turn ${turn}: ${labels.join(", ")}`;
  pin.style.left = `${(100 * turn) / Math.max(1, game.frames.length - 1)}%`;
}

function goTo(target, glides) {
  frame = Math.max(0, Math.min(game.frames.length - 1, target));
  // The board never lags by more than a turn, however fast a key repeats.
  time = glides && wantsMotion ? Math.max(frame - 1, Math.min(frame + 1, time)) : frame;
  byId("slider").value = frame;
  byId("turn").textContent = frame < game.turns ? `Turn ${frame}` : "End";
  byId("command").textContent = answerOf(frame);
  byId("command").className = frame < game.turns ? "" : game.result;
  const rows = [...byId("turns").children];
  rows.forEach((row, index) => (row.ariaCurrent = index === frame ? "step" : null));
  rows[frame].scrollIntoView({ block: "nearest" });
  board.draw(time);
  animate();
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
  board.draw(time);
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
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  // Otherwise a focused slider or button would act on the key too.
  event.preventDefault();
  action();
});
byId("slider").oninput = (event) => step(Number(event.target.value), false);
byId("back").onclick = KEYS.ArrowLeft;
byId("forward").onclick = KEYS.ArrowRight;
byId("play").onclick = togglePlay;
byId("games").onchange = (event) => open(event.target.selectedIndex);

for (const { title, result } of games) html(byId("games"), "option", `${title} (${result})`);
byId("games").hidden = games.length === 1;
open(0);
