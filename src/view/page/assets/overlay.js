// What moves on the board, at any moment. Time is counted in turns. In the first half of a turn
// everyone rolls to the door, and in the second to the middle of the next room while the next
// command is carried out. So rocks need no identity from frame to frame.

// How far through a room someone is who has met a wall or a rock at its door.
const AT_THE_DOOR = 0.72;
// The same for two who have come into one room, so that neither hides the other.
const JUST_INSIDE = 0.16;

function drawMoment(board, time) {
  const { game, overlay } = board;
  const turn = Math.floor(time);
  const part = time - turn;
  board.rotateRooms(turn, Math.max(0, part * 2 - 1));
  overlay.replaceChildren();

  const shown = Math.round(time);
  const frame = game.frames[shown];
  drawRoute(overlay, game, shown);
  const rolling = "answer" in frame ? frame.rocks : [];
  for (const rock of rolling) drawPath(overlay, "roll", [rock.figure, ...rock.ahead], 0.5, 1);
  drawAnswer(overlay, game, shown);

  const moment = (figure) => {
    const rest = restOf(game, shown, figure);
    if (shown === turn && part === 0) return rest;
    if (endsInPlace(game, turn + 1)) return shown === turn ? Math.min(AT_THE_DOOR, 0.5 + part) : rest;
    return shown === turn ? 0.5 + part : rest * (2 * part - 1);
  };
  const [x, y] = frame.indy[0];
  const transform = `translate(${pointOn(frame.indy, moment(frame.indy))})`;
  svg(overlay, "use", { id: "indy", href: "#indy-art", transform, "data-room": `${x} ${y}` });
  const letters = [];
  for (const rock of frame.rocks) {
    const opacity = shown === turn && !rock.figure[2] ? 1 - 2 * part : 1;
    const place = svg(overlay, "g", { class: "rock", transform: `translate(${pointOn(rock.figure, moment(rock.figure))})`, opacity });
    svg(place, "use", { href: "#rock-art", transform: `rotate(${time * 200})` });
    if (rock.is_new) svg(place, "use", { class: "new", href: "#new-art" });
    if (rolling.includes(rock)) drawHeading(place, rock.figure[2]);
    letters.push([place.cloneNode(), rock.letter]);
  }
  if (time === game.frames.length - 1 && game.lost_at) drawLoss(overlay, game);
  // The letters come last, so that no arrow or other rock covers one.
  for (const [place, letter] of letters) {
    place.setAttribute("class", "lettering");
    drawLetter(overlay.appendChild(place), letter);
  }
  for (const marks of highlightsOn(game, shown)) drawAbsentRocks(overlay, marks);
}

// Whether Indy is in the same room in this frame as in the one before.
function endsInPlace({ frames }, turn) {
  return turn > 0 && turn < frames.length && isSame(frames[turn - 1].indy[0], frames[turn].indy[0]);
}

// Where in its room a figure stands when nothing moves.
function restOf(game, turn, figure) {
  const { indy, rocks } = game.frames[turn];
  const isIndy = figure === indy;
  if (endsInPlace(game, turn) && (isIndy || (game.is_head_on && isSame(figure[0], game.lost_at)))) return AT_THE_DOOR;
  const others = [indy, ...rocks.map((rock) => rock.figure)].filter((other) => other !== figure && isSame(other[0], figure[0]));
  if (others.length === 0) return 0.5;
  return isIndy && others.some((other) => other[1] === figure[1]) ? 1 - JUST_INSIDE : JUST_INSIDE;
}

function drawPath(overlay, kind, figures, from, to) {
  const points = figures.flatMap((figure, index) => {
    const [first, last] = [index === 0 ? from : 0, index === figures.length - 1 ? to : 1];
    return Array.from({ length: 9 }, (_, step) => pointOn(figure, first + ((last - first) * step) / 8));
  });
  // Drawn from the far end, so that the dots stand still as the game goes on.
  svg(overlay, "polyline", { class: kind, points: points.reverse().join(" ") });
}

// Our bot's planned route, or for another player where Indy went. Either may pass through rooms
// that are not turned yet.
function drawRoute(overlay, game, turn) {
  const { frames } = game;
  const planned = frames.findLastIndex((frame, index) => index <= turn && frame.decision?.route);
  const figures = frames[turn].decision
    ? frames[planned].decision.route.slice(turn - planned)
    : frames.map((frame) => frame.indy).filter((_, index) => index >= turn && !endsInPlace(game, index));
  drawPath(overlay, "route", figures, 0.5, 0.5);
}

function drawLetter(rock, letter) {
  svg(svg(rock, "g", { class: "letter" }), "text", { transform: "scale(.036)" }).textContent = letter;
}

// What the words beside this turn name.
function highlightsOn({ frames, loss }, turn) {
  return [frames[turn].decision?.highlights, loss?.board].filter((marks) => marks?.turn === turn);
}

// A named rock that is not in view stands just outside its entrance, clear of any rock in that room.
function drawAbsentRocks(overlay, { absent }) {
  const entrances = Map.groupBy(absent, ([, figure]) => String(figure));
  for (const rocks of entrances.values()) {
    const [[x, y], from] = rocks[0][1];
    const [right, down] = OPENINGS[from].map((half) => half * 1.3);
    const ghost = svg(overlay, "g", { class: "absent", transform: `translate(${x + right} ${y + down})` });
    svg(ghost, "circle", { r: 0.27 });
    drawLetter(ghost, rocks.map(([letter]) => letter).join(" "));
  }
}

function drawHeading(rock, opening) {
  if (!opening) return;
  const [x, y] = OPENINGS[opening];
  svg(rock, "use", { class: "heading", href: "#heading-art", transform: `rotate(${(Math.atan2(y, x) * 180) / Math.PI})` });
}

function drawAnswer(overlay, game, turn) {
  const { turned, predicted, decision } = game.frames[turn];
  const spin = (kind, { at, quarters }, size) =>
    svg(overlay, "use", { class: kind, href: "#spin-art", transform: `translate(${at}) scale(${quarters * size} ${size})` });
  const outline = (kind, at) =>
    svg(overlay, "rect", { class: kind, x: -0.46, y: -0.46, width: 0.92, height: 0.92, rx: 0.1, transform: `translate(${at})` });
  for (const at of highlightsOn(game, turn).flatMap(({ rooms }) => rooms)) outline("about", at);
  if (decision?.averted.length > 0) drawPath(overlay, "averted", decision.averted, 0.5, 1);
  if (turned) spin("highlight", turned, 1);
  if (predicted) outline("predicted", predicted);
  if (game.right_room && turn === game.frames.length - 1) outline("right", game.right_room);
  const [betterTurn, better] = game.loss?.better ?? [];
  if (better && betterTurn === turn) spin("better", better, turned && isSame(turned.at, better.at) ? 1.35 : 1);
  const badges = new Map();
  for (const [turn, at] of decision?.planned ?? []) {
    const earlier = badges.get(String(at)) ?? 0;
    badges.set(String(at), earlier + 1);
    const badge = svg(overlay, "g", { class: "planned", transform: `translate(${at[0] - 0.27 + 0.5 * (earlier % 2)} ${at[1] - 0.27 + 0.5 * Math.floor(earlier / 2)})` });
    svg(badge, "circle", { r: 0.23 });
    svg(badge, "text", { transform: "scale(.028)" }).textContent = turn;
  }
}

function drawLoss(overlay, { lost_at, is_head_on, frames }) {
  const at = is_head_on ? pointOn(frames.at(-1).indy, 1) : lost_at;
  svg(overlay, "use", { class: "cross", href: "#cross-art", transform: `translate(${at})` });
}
