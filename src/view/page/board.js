// Draws one game at any moment. A room is one unit wide, and time is counted in turns: in the
// first half of a turn the room rotates while movers roll to their doors, and in the second they
// roll to the middle of their next rooms. So rocks need no identity from frame to frame.

const OPENINGS = { T: [0, -0.5], L: [-0.5, 0], R: [0.5, 0], B: [0, 0.5] };

function svg(parent, name, attributes = {}) {
  const element = document.createElementNS(parent.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return parent.appendChild(element);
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
    this.game = game;
    // Small grids get a margin, so that their rooms do not fill the screen.
    const [marginX, marginY] = [width, height].map((size) => Math.max(0, 6 - size) / 2);
    const box = [-1.2 - marginX, -1.2 - marginY, width + 1.1 + 2 * marginX, height + 1.5 + 2 * marginY];
    root.setAttribute("viewBox", box.join(" "));
    scene.replaceChildren();
    svg(scene, "rect", { x: -0.5, y: -0.5, width, height, rx: 0.1, fill: "url(#bricks)" });
    this.drawLabels(scene);
    this.rooms = game.rooms.map(([type, rotatable], index) =>
      this.drawRoom(scene, index % width, Math.floor(index / width), shapes[type], rotatable));
    this.dimIdleRooms();
    this.overlay = svg(scene, "g");
  }

  // On a crowded grid, this makes the rooms that have a part in the game stand out.
  dimIdleRooms() {
    const { frames, width, height, exit, lost_at } = this.game;
    const events = frames.flatMap(({ indy, rocks, turned }) => [indy, turned, ...rocks]);
    const places = [...events.map((event) => event?.[0]), lost_at, [exit, height - 1]].filter(Boolean);
    const busy = new Set(places.map(([x, y]) => this.rooms[y * width + x]));
    for (const room of this.rooms) room.classList.toggle("idle", !busy.has(room));
  }

  drawLabels(scene) {
    const { width, height, exit } = this.game;
    // Browsers lay out tiny fonts badly, so the text is large and scaled down.
    const scale = Math.min(0.045, 0.015 + 0.0013 * Math.max(width * 0.7, height));
    const label = (x, y, text, kind = "") => {
      const transform = `translate(${x} ${y}) scale(${scale})`;
      svg(scene, "text", { transform, "font-size": 10, class: kind }).textContent = text;
    };
    for (let x = 0; x < width; x++) label(x, -0.85, x);
    for (let y = 0; y < height; y++) label(-0.85, y, y);
    label(exit, height - 0.15, "EXIT", "exit-label");
  }

  drawRoom(scene, x, y, tunnels, rotatable) {
    const isExit = x === this.game.exit && y === this.game.height - 1;
    const kind = isExit ? "exit" : rotatable ? "rotatable" : "locked";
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

  draw(time) {
    const { frames } = this.game;
    const turn = Math.floor(time);
    const part = time - turn;
    this.rotateRooms(turn, Math.min(1, part * 2));
    this.overlay.replaceChildren();
    this.drawRoute(Math.round(time));
    this.drawCommand(frames[turn].turned);
    this.drawRocks(turn, part);
    const transform = `translate(${this.indyAt(turn, part)})`;
    const [x, y] = frames[Math.round(time)].indy[0];
    svg(this.overlay, "use", { id: "indy", href: "#indy-art", transform, "data-room": `${x} ${y}` });
    if (turn === frames.length - 1 && this.game.lost_at) {
      const d = "M-.42,-.42l.2,.2M.42,-.42l-.2,.2M-.42,.42l.2,-.2M.42,.42l-.2,-.2";
      const cross = svg(this.overlay, "g", { class: "cross", transform: `translate(${this.game.lost_at})` });
      svg(cross, "path", { d });
      svg(cross, "circle", { r: 0.62 });
    }
  }

  rotateRooms(turn, progress) {
    const angles = new Map();
    this.game.frames.forEach(({ turned }, index) => {
      if (!turned) return;
      const [[x, y], quarters] = turned;
      const room = this.rooms[y * this.game.width + x];
      const done = index < turn ? 1 : index === turn ? progress * progress * (3 - 2 * progress) : 0;
      angles.set(room, (angles.get(room) ?? 0) + 90 * quarters * done);
    });
    for (const [room, angle] of angles) room.setAttribute("transform", `rotate(${angle})`);
  }

  // Where Indy really goes from here on, also through rooms that are not turned yet.
  drawRoute(turn) {
    const figures = this.game.frames.slice(turn).map((frame) => frame.indy);
    const points = figures.flatMap((figure, index) => {
      if (this.hitsWall(turn + index - 1)) return [];
      const [first, last] = [index === 0 ? 4 : 0, index === figures.length - 1 ? 4 : 8];
      return Array.from({ length: last - first + 1 }, (_, step) => pointOn(figure, (first + step) / 8));
    });
    // Drawn from the far end, so that the dots stand still as Indy goes.
    svg(this.overlay, "polyline", { class: "route", points: points.reverse().join(" ") });
  }

  drawCommand(turned) {
    if (!turned) return;
    const [place, quarters] = turned;
    const transform = `translate(${place}) scale(${quarters} 1)`;
    const mark = svg(this.overlay, "g", { class: "highlight", transform });
    svg(mark, "path", { d: "M-.2,-.56A.6,.6 0 0 1 .6,0m-.15,-.13l.15,.15l.13,-.17" });
    svg(mark, "path", { d: "M.2,.56A.6,.6 0 0 1 -.6,0m.15,.13l-.15,-.15l-.13,.17" });
  }

  drawRocks(turn, part) {
    const { frames } = this.game;
    const isLeaving = part < 0.5;
    for (const rock of frames[isLeaving ? turn : turn + 1].rocks) {
      const point = pointOn(rock, isLeaving ? 0.5 + part : part - 0.5);
      const opacity = isLeaving && !rock[2] ? 1 - 2 * part : 1;
      const transform = `translate(${point}) rotate(${(turn + part) * 200})`;
      svg(this.overlay, "use", { class: "rock", href: "#rock-art", transform, opacity });
    }
  }

  // Whether Indy is still in the same room after this turn.
  hitsWall(turn) {
    const [before, after] = [this.game.frames[turn], this.game.frames[turn + 1]];
    return before && after && String(before.indy[0]) === String(after.indy[0]);
  }

  indyAt(turn, part) {
    const { frames } = this.game;
    if (this.hitsWall(turn - 1)) return pointOn(frames[turn].indy, 0.8);
    if (this.hitsWall(turn)) return pointOn(frames[turn].indy, Math.min(0.8, 0.5 + part));
    return part < 0.5 ? pointOn(frames[turn].indy, 0.5 + part) : pointOn(frames[turn + 1].indy, part - 0.5);
  }
}
