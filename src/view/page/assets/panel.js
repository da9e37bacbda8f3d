// The words beside the board. They come from users' files and bots, so they are only ever set as text.

const byId = (id) => document.getElementById(id);

function html(parent, name, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(name), { textContent: text, className }));
}

// A phrase is a list of plain strings and of names. A name is never broken across lines, and keeps
// the rock, room or turn that it stands for, so that it can be pointed at.
function spell(parent, phrase) {
  for (const part of phrase) {
    if (typeof part === "string") parent.append(part);
    else html(parent, part.is_code ? "code" : "span", part.text, part.room || "turn" in part ? "whole name" : "whole").named = part;
  }
  return parent;
}

function sentence(parent, phrase, className = "") {
  if (phrase.some(Boolean)) spell(html(parent, "p", "", className), phrase);
}

// A bot's own output keeps its columns, in a box that scrolls. Errors come last, so it opens there.
function quote(parent, lines, label, className = "") {
  const box = html(parent, "pre", lines.join("\n"), className);
  Object.assign(box, { tabIndex: 0, role: "region", ariaLabel: label, scrollTop: box.scrollHeight });
}

function showNotes(parent, notes) {
  for (const { text, quoted, details } of notes) {
    const note = html(parent, "div", "", "note");
    sentence(note, text);
    if (quoted.length > 0) quote(note, quoted, note.textContent);
    showNotes(note, details);
  }
}

function showNotice(text) {
  Object.assign(byId("notice"), { textContent: text, hidden: !text });
}

function milliseconds(time) {
  return `${time.toFixed(time < 10 ? 2 : 0)} ms`;
}

function answerOf(game, turn) {
  return game.frames[turn].answer ?? game.result;
}

function showGame(game, onRow) {
  document.title = `${game.title} - The Last Crusade`;
  document.body.classList.toggle("episode-1", !game.has_commands);
  byId("title").textContent = game.title;
  byId("facts").textContent = game.facts;
  spell(Object.assign(byId("summary"), { textContent: "", className: game.result }), game.headline);
  showLoss(game.loss);
  byId("last-words").textContent = game.last_words ?? "";
  byId("slider").max = game.frames.length - 1;
  Object.assign(byId("winning"), { textContent: `Watch the win${game.loss?.proviso ?? ""}`, hidden: !game.win });
  document.body.classList.toggle("large", Math.max(game.width, game.height) > 12);
  for (const id of ["notes", "pins", "turns"]) byId(id).replaceChildren();
  byId("findings").hidden = game.notes.length === 0;
  showNotes(byId("notes"), game.notes);
  game.frames.forEach((_, turn) => (listTurn(game, turn).onclick = () => onRow(turn)));
}

function showLoss(loss) {
  for (const id of ["commands", "cause", "rule"]) byId(id).replaceChildren();
  const hasDetails = loss && (loss.table.length > 0 || loss.facts.length > 0 || loss.rule);
  byId("verdict").classList.toggle("plain", !hasDetails);
  if (!hasDetails) return;
  loss.table.forEach((cells, index) => {
    const row = html(byId("commands"), "tr");
    for (const cell of cells) spell(html(row, index === 0 ? "th" : "td"), cell);
  });
  spell(byId("cause"), loss.facts);
  byId("rule").textContent = loss.rule;
}

function listTurn(game, turn) {
  const pins = game.pins.filter((pin) => pin.turn === turn);
  const row = html(byId("turns"), "li", "", pins.some((pin) => pin.kind === "lost") ? "lost" : "");
  html(row, "span", "answer" in game.frames[turn] ? turn : "end");
  html(row, "b", answerOf(game, turn));
  const { took_ms, is_cut_off } = game.frames[turn];
  if (took_ms != null) html(row, "small", (is_cut_off ? "over " : "") + milliseconds(took_ms));
  if (pins.length === 0) return row;
  const labels = pins.map((pin) => pin.label).join(", ");
  html(row, "em", labels);
  const weight = (pin) => ["disagrees", "better", "differs", "lost"].indexOf(pin.kind);
  const pin = html(byId("pins"), "i", "", pins.reduce((a, b) => (weight(b) > weight(a) ? b : a)).kind);
  pin.title = `Turn ${turn}: ${labels}`;
  pin.style.left = `${(100 * turn) / Math.max(1, game.frames.length - 1)}%`;
  return row;
}

function showTurn(game, turn) {
  const frame = game.frames[turn];
  const isTurn = "answer" in frame;
  byId("slider").value = turn;
  byId("turn").textContent = isTurn ? `Turn ${turn}` : "End";
  Object.assign(byId("command"), { textContent: answerOf(game, turn), className: isTurn ? "" : game.result });

  const why = byId("why");
  why.replaceChildren();
  if (frame.decision) explain(why, frame.decision);
  else if (frame.deed) sentence(why, frame.deed, "purpose");
  for (const pin of game.pins.filter((pin) => pin.turn === turn)) sentence(why, [pin.sentence], pin.kind);
  byId("dots").textContent = game.frames[Math.min(turn, game.frames.findLastIndex((frame) => "answer" in frame))].decision
    ? "dots: the route that the bot plans"
    : "dots: where Indy went from here";

  const said = byId("said");
  said.replaceChildren();
  if (frame.stderr?.length > 0) {
    const label = html(said, "h2", `What the bot wrote to stderr on turn ${turn}`);
    quote(said, frame.stderr, label.textContent, "stderr");
  }

  // Only the list is scrolled: `scrollIntoView` would move the buttons from under a finger too.
  const list = byId("turns");
  [...list.children].forEach((row, index) => (row.ariaCurrent = index === turn ? "step" : null));
  const { offsetTop, offsetHeight } = list.children[turn];
  list.scrollTop = Math.min(offsetTop, Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight));
}

function explain(why, { news, reason, prospects, is_safe, planned, more_planned }) {
  sentence(why, reason, "purpose");
  sentence(why, news, "news");
  sentence(why, [`Outlook: ${prospects}.`], is_safe ? "safe" : "unsafe");
  if (planned.length === 0) return;
  html(why, "h2", "Later in this turn's plan");
  const list = html(why, "ul", "", "plan");
  for (const [, , words] of planned) spell(html(list, "li"), words);
  if (more_planned > 0) html(list, "li", `${more_planned} more`);
}
