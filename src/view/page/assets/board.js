// The rooms of one game. A room is one unit wide, with its middle on its coordinates.

const OPENINGS = { T: [0, -0.5], L: [-0.5, 0], R: [0.5, 0], B: [0, 0.5] };

function svg(parent, name, attributes = {}) {
  const element = document.createElementNS(parent.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return parent.appendChild(element);
}

function isSame(a, b) {
  return String(a) === String(b);
}

// The point that is `t` of the way through a figure's room. With no way out it stops by the door.
function pointOn([[x, y], from, to], t) {
  const [a, b] = [OPENINGS[from], OPENINGS[to] ?? [0, 0]];
  if (!to) t = Math.min(t, 0.5) * 0.8;
  const [early, late] = [(1 - t) ** 2, t ** 2];
  return [x + a[0] * early + b[0] * late, y + a[1] * early + b[1] * late];
}

// A bend is one curve, and a junction has one from each opening to each other.
function tunnelPath(tunnel) {
  const ends = [...tunnel].map((opening) => OPENINGS[opening]);
  return ends.flatMap((a, i) => ends.slice(i + 1).map((b) => `M${a}Q0,0 ${b}`)).join("");
}

class Board {
  constructor(root, scene, game, shapes) {
    const { width, height } = game;
    Object.assign(this, { root, game });
    // Small grids get a margin, so that their rooms do not fill the screen.
    const [marginX, marginY] = [width, height].map((size) => Math.max(0, 5 - size) / 2);
    const edge = Math.max(width, height) > 12 ? 1.6 : 1.2;
    const box = [-edge - marginX, -edge - marginY, width + edge - 0.1 + 2 * marginX, height + 2 * edge - 0.9 + 2 * marginY];
    root.setAttribute("viewBox", box.join(" "));
    root.style.setProperty("--tallness", box[3] / box[2]);
    scene.replaceChildren();
    svg(scene, "rect", { x: -0.5, y: -0.5, width, height, rx: 0.1, fill: "url(#bricks)" });
    this.labels = svg(scene, "g");
    this.rooms = game.rooms.map(([type, rotatable], index) =>
      this.drawRoom(scene, index % width, Math.floor(index / width), shapes[type], rotatable));
    this.dimIdleRooms();
    this.overlay = svg(scene, "g");
    this.pointer = svg(scene, "rect", { class: "pointed", x: -0.5, y: -0.5, width: 1, height: 1, visibility: "hidden" });
    this.drawLabels();
  }

  index([x, y]) {
    return y * this.game.width + x;
  }

  contains([x, y]) {
    return x >= 0 && x < this.game.width && y >= 0 && y < this.game.height;
  }

  // On a crowded grid, this makes the rooms that have a part in the game stand out.
  dimIdleRooms() {
    const { frames, loss, height, exit, lost_at, right_room } = this.game;
    const marked = (highlights) => (highlights ? [...highlights.rooms, ...highlights.absent.map(([, [place]]) => place)] : []);
    const inFrame = ({ indy, rocks, turned, predicted, decision }) => [
      indy[0], turned?.at, predicted, ...marked(decision?.highlights),
      ...(decision?.averted ?? []).map(([place]) => place),
      ...rocks.map((rock) => rock.figure[0]),
      ...(decision?.route ?? []).map(([place]) => place),
      ...(decision?.planned ?? []).map(([, place]) => place),
    ];
    const places = [...frames.flatMap(inFrame), ...marked(loss?.board), lost_at, right_room, [exit, height - 1]];
    const busy = new Set(places.filter((place) => place && this.contains(place)).map((place) => this.index(place)));
    this.rooms.forEach((room, index) => room.classList.toggle("idle", !busy.has(index)));
  }

  // The numbers keep their size on the screen, and thin out where they would touch.
  drawLabels() {
    const { width, height, exit } = this.game;
    const unit = this.root.getScreenCTM().a || 1;
    const size = Math.max(11, Math.min(15, unit * 0.35)) / unit;
    // So do the rocks' arrows, which grow from their base.
    byId("heading-art").setAttribute("transform", `translate(.27 0) scale(${Math.max(1, 36 / unit)}) translate(-.27 0)`);
    this.root.style.setProperty("--letter-scale", Math.max(1, 30 / unit));
    const every = Math.ceil(size * 2);
    // Browsers lay out tiny fonts badly, so the text is large and scaled down.
    const label = (x, y, text, kind = "edge") =>
      (svg(this.labels, "text", { transform: `translate(${x} ${y}) scale(${size / 10})`, class: kind }).textContent = text);
    this.labels.replaceChildren();
    const gap = 0.55 + size * 0.7;
    for (let x = 0; x < width; x += every) label(x, -gap, x);
    for (let y = 0; y < height; y += every) label(-gap, y, y);
    label(exit, height - 1 + gap, "EXIT", "exit-label");
  }

  drawRoom(scene, x, y, tunnels, rotatable) {
    const isExit = x === this.game.exit && y === this.game.height - 1;
    const kind = isExit ? "exit" : rotatable ? "rotatable" : this.game.has_commands ? "locked" : "fixed";
    const place = svg(scene, "g", { transform: `translate(${x} ${y})`, class: kind });
    const room = svg(place, "g", { id: `room-${x}-${y}` });
    if (tunnels.length === 0) return room;
    const rx = rotatable ? 0.16 : 0.02;
    svg(room, "rect", { class: "tile", x: -0.48, y: -0.48, width: 0.96, height: 0.96, rx });
    if (kind === "locked") {
      for (const cx of [-0.38, 0.38]) {
        for (const cy of [-0.38, 0.38]) svg(room, "circle", { class: "rivet", cx, cy, r: 0.04 });
      }
    }
    // Two tunnels in one room are arcs, which keep further from the middle and from each other.
    for (const layer of ["lining", "tunnel"]) {
      for (const tunnel of tunnels) {
        const [a, b] = [...tunnel].map((opening) => OPENINGS[opening]);
        const sweep = a[0] * b[1] - a[1] * b[0] < 0 ? 1 : 0;
        const d = tunnels.length === 1 ? tunnelPath(tunnel) : `M${a}A.5,.5 0 0 ${sweep} ${b}`;
        svg(room, "path", { class: layer, d });
      }
    }
    return room;
  }

  // Turns the rooms as they are on `turn`, and by `progress` towards the next.
  rotateRooms(turn, progress) {
    const angles = new Map();
    this.game.frames.forEach(({ changes }, index) => {
      const done = index <= turn ? 1 : index === turn + 1 ? progress * progress * (3 - 2 * progress) : 0;
      for (const { at, quarters } of changes) {
        const room = this.rooms[this.index(at)];
        angles.set(room, (angles.get(room) ?? 0) + 90 * quarters * done);
      }
    });
    for (const [room, angle] of angles) room.setAttribute("transform", `rotate(${angle})`);
  }

  // The room under a point of the screen, if there is one.
  placeAt(x, y) {
    const point = new DOMPoint(x, y).matrixTransform(this.root.getScreenCTM().inverse());
    const place = [Math.round(point.x) + 0, Math.round(point.y) + 0];
    return this.contains(place) ? place : null;
  }

  // Outlines a room, and returns its description on this turn.
  point(place, turn) {
    this.pointer.setAttribute("visibility", place ? "visible" : "hidden");
    if (!place) return "Point at a room or a name to see what it is.";
    this.pointer.setAttribute("transform", `translate(${place})`);
    const { frames, rooms, exit, height, has_commands } = this.game;
    const [first, rotatable] = rooms[this.index(place)];
    const changes = frames.slice(0, turn + 1).flatMap((frame) => frame.changes);
    const type = changes.findLast(({ at }) => isSame(at, place))?.room ?? first;
    const lock = type === 0 ? "solid" : rotatable ? "rotatable" : "locked";
    const kind = isSame(place, [exit, height - 1]) ? ["the exit"] : has_commands ? [lock] : [];
    const heading = ([, , to]) => ({ B: "heading down", L: "heading left", R: "heading right" })[to] ?? "going no further";
    const movers = [["Indy", frames[turn].indy], ...frames[turn].rocks.map((rock) => [`rock ${rock.letter}`, rock.figure])];
    const here = movers.filter(([, [at]]) => isSame(at, place)).map(([who, figure]) => `${who}, ${heading(figure)}`);
    return [[`(${place.join(", ")}): type ${type}`, ...kind].join(", "), ...here].join("; ");
  }
}
