// Replays a tournament's games. Names and reasons are strangers' text, so they are only ever set as textContent.

/**
 * @typedef {[row: number, column: number]} Point
 * @typedef {{corners: Point[], sides: string[]}} Triangle Its sides are lines' letters.
 *
 * @typedef {[first: number, second: number, round: number, letters: string, firstFoul: number, secondFoul: number]} Game
 *   The players are places in names. The fouls are places in reasons, and 0 is none.
 *
 * @typedef {object} Replays What replays.go writes.
 * @property {string[]} names In the order of the standings.
 * @property {Record<string, string>} lines The four digits for each letter.
 * @property {Triangle[]} triangles
 * @property {string[]} reasons
 * @property {Game[]} games
 *
 * @typedef {{digits: string, side: number, closed: Triangle[], scores: number[], turn: number}} Move
 *   The scores and the turn are those after it.
 * @typedef {{names: string[], fouls: (string | null)[], moves: Move[]}} Replay
 */

const CELL = 100;
const POINTS_A_SIDE = 4;
const MILLISECONDS_A_LINE = 800;
const SIDE_CLASSES = ["first", "second"];

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @type {Replays} */
const data = JSON.parse(find("#replays", HTMLScriptElement).text);
const dialog = find("#replay", HTMLDialogElement);
const botChoice = find("#bot", HTMLSelectElement);
const opponentChoice = find("#opponent", HTMLSelectElement);
const gameChoice = find("#game", HTMLSelectElement);
const slider = find("#place", HTMLInputElement);
const playButton = find("#play", HTMLButtonElement);

/** @type {Replay} */
let replay = { names: [], fouls: [], moves: [] };
let shown = 0;
let timer = 0;

// Games

/**
 * @param {Game} game
 * @returns {Replay}
 */
function unpack([first, second, , letters, ...fouls]) {
  const drawn = new Set();
  const scores = [0, 0];
  let turn = 0;
  const moves = [...letters].map((letter) => {
    drawn.add(letter);
    const closed = data.triangles.filter(({ sides }) => sides.includes(letter) && sides.every((line) => drawn.has(line)));
    const side = turn;
    scores[side] += closed.length;
    if (closed.length === 0) turn = 1 - side;
    return { digits: data.lines[letter], side, closed, scores: [...scores], turn };
  });
  return { names: [data.names[first], data.names[second]], fouls: fouls.map((foul) => (foul ? data.reasons[foul] : null)), moves };
}

/** @param {number} lines */
function positionAfter(lines) {
  return replay.moves[lines - 1] ?? { scores: [0, 0], turn: 0 };
}

/** @returns {number} The winning side, or -1 for a tie or two forfeits. */
function winner() {
  if (isForfeit()) return replay.fouls.indexOf(null);
  const { scores } = positionAfter(replay.moves.length);
  return scores[0] === scores[1] ? -1 : scores.indexOf(Math.max(...scores));
}

function isForfeit() {
  return replay.fouls.some((foul) => foul !== null);
}

function isAtEnd() {
  return shown === replay.moves.length;
}

// Words

/**
 * Keeps a right-to-left name from reordering the sentence around it.
 * @param {string} name
 */
function isolated(name) {
  return `\u2068${name}\u2069`;
}

function verdict() {
  const names = replay.names.map(isolated);
  const won = winner();
  if (isForfeit()) {
    const fouls = replay.fouls.flatMap((foul, side) => (foul === null ? [] : `${names[side]} is disqualified: it ${foul}.`));
    return [...fouls, won < 0 ? "Both lose." : `${names[won]} wins by forfeit.`].join(" ");
  }
  const { scores } = positionAfter(shown);
  return won < 0 ? `A tie, ${scores.join("–")}.` : `${names[won]} wins ${scores[won]}–${scores[1 - won]}.`;
}

function caption() {
  if (isAtEnd()) return verdict();
  if (shown === 0) return `${isolated(replay.names[0])} starts.`;
  const { side, digits, closed } = replay.moves[shown - 1];
  const gain = ["", " and closes a triangle", " and closes two triangles"][closed.length];
  return `Line ${shown} of ${replay.moves.length}: ${isolated(replay.names[side])} draws ${digits}${gain}.`;
}

/** @param {number} side */
function seatState(side) {
  if (!isAtEnd()) return positionAfter(shown).turn === side ? "To move" : "";
  if (replay.fouls[side] !== null) return "Disqualified";
  if (winner() !== side) return "";
  return isForfeit() ? "Wins by forfeit" : "Wins";
}

// Drawing

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Element | string)} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

function drawEmptyBoard() {
  const far = CELL * (POINTS_A_SIDE - 1);
  const margin = -22;
  for (let i = 0; i < POINTS_A_SIDE; i++) {
    const at = CELL * i;
    find("#grid", SVGElement).append(
      shape("line", { x1: 0, y1: at, x2: far, y2: at }),
      shape("line", { x1: at, y1: 0, x2: at, y2: far }),
      shape("text", { x: margin, y: at }, String(i)),
      shape("text", { x: at, y: margin }, String(i)),
    );
    for (let j = 0; j < POINTS_A_SIDE; j++) find("#points", SVGElement).append(shape("circle", { cx: at, cy: CELL * j, r: 9 }));
  }
}

/** @param {Move} move */
function lineShapes({ digits }) {
  const [y1, x1, y2, x2] = [...digits].map((digit) => CELL * Number(digit));
  return ["edge", "rod"].map((part) => shape("line", { class: part, x1, y1, x2, y2, pathLength: 1 }));
}

/** @param {Move} move */
function triangleShapes({ closed }) {
  return closed.flatMap(({ corners }) => {
    const [square, beside, upright] = corners;
    // The centre of the inscribed circle, so that the rim is equally wide all round.
    const inset = 1 - Math.SQRT1_2;
    const cx = CELL * (square[1] + inset * (beside[1] - square[1]));
    const cy = CELL * (square[0] + inset * (upright[0] - square[0]));
    /** @param {number} scale */
    const outline = (scale) => corners.map(([row, column]) => [cx + scale * (CELL * column - cx), cy + scale * (CELL * row - cy)]).join(" ");
    return [
      shape("polygon", { class: "rim", points: outline(1) }),
      shape("polygon", { class: "pane", points: outline(0.6) }),
      shape("circle", { cx, cy, r: 5.5 }),
    ];
  });
}

/**
 * @param {string} layer
 * @param {(move: Move) => Element[]} shapesOf
 */
function drawLayer(layer, shapesOf) {
  const groups = replay.moves.slice(0, shown).map((move) => shape("g", { class: SIDE_CLASSES[move.side] }, ...shapesOf(move)));
  groups.at(-1)?.classList.add("newest");
  find(layer, SVGElement).replaceChildren(...groups);
}

/** @param {number} side */
function drawSeat(side) {
  const seat = `#seat-${side}`;
  const { scores, turn } = positionAfter(shown);
  find(`${seat} .player`, HTMLElement).textContent = replay.names[side];
  find(`${seat} .score`, HTMLElement).textContent = String(scores[side]);
  find(`${seat} .state`, HTMLElement).textContent = seatState(side);
  find(seat, HTMLElement).classList.toggle("lit", side === (isAtEnd() ? winner() : turn));
}

/** @param {number} lines */
function show(lines) {
  shown = Math.max(0, Math.min(lines, replay.moves.length));
  slider.value = String(shown);
  drawLayer("#triangles", triangleShapes);
  drawLayer("#lines", lineShapes);
  drawSeat(0);
  drawSeat(1);
  find("#caption", HTMLElement).textContent = caption();
}

// Controls

function pause() {
  clearInterval(timer);
  timer = 0;
  playButton.textContent = "Play";
}

function advance() {
  show(shown + 1);
  if (isAtEnd()) pause();
}

function playOrPause() {
  if (timer) return pause();
  if (isAtEnd()) show(0);
  timer = setInterval(advance, MILLISECONDS_A_LINE);
  playButton.textContent = "Pause";
  advance();
}

/** @param {number} lines */
function stopAt(lines) {
  pause();
  show(lines);
}

function loadChosenGame() {
  replay = unpack(data.games[Number(gameChoice.value)]);
  slider.max = String(replay.moves.length);
  stopAt(0);
}

/**
 * A game's label does not give away its result, since a class may be watching.
 * @param {Game} game
 */
function gameLabel([first, , round, , ...fouls]) {
  return `${round}: ${isolated(data.names[first])} starts${fouls.some(Boolean) ? " (forfeit)" : ""}`;
}

/**
 * @param {number} bot
 * @param {number} opponent If it is the bot itself, the best of the others stands in.
 */
function choosePair(bot, opponent) {
  if (opponent === bot) opponent = bot === 0 ? 1 : 0;
  botChoice.selectedIndex = bot;
  opponentChoice.selectedIndex = opponent;
  for (const option of opponentChoice.options) option.disabled = option.index === bot;
  gameChoice.replaceChildren();
  data.games.forEach((game, number) => {
    const [first, second] = game;
    const isTheirs = (first === bot && second === opponent) || (first === opponent && second === bot);
    if (isTheirs) gameChoice.add(new Option(gameLabel(game), String(number)));
  });
  loadChosenGame();
}

/**
 * @param {number} bot
 * @param {number} opponent
 */
function watch(bot, opponent) {
  choosePair(bot, opponent);
  dialog.showModal();
}

/** @type {Record<string, () => void>} By the id of the button. */
const actions = {
  start: () => stopAt(0),
  back: () => stopAt(shown - 1),
  play: playOrPause,
  next: () => stopAt(shown + 1),
  end: () => stopAt(replay.moves.length),
  close: () => dialog.close(),
  watch: () => watch(0, 1),
};

/** @type {Record<string, string | undefined>} A presenter's clicker sends the page keys. */
const actionOfKey = { Home: "start", ArrowLeft: "back", PageUp: "back", " ": "play", ArrowRight: "next", PageDown: "next", End: "end" };

/** @param {KeyboardEvent} event */
function onKey(event) {
  const action = actionOfKey[event.key];
  const isTheControls = event.target instanceof HTMLSelectElement || (event.key === " " && event.target instanceof HTMLButtonElement);
  if (!action || !dialog.open || isTheControls || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[action]();
}

/**
 * The crosstable may have 40,000 cells, so it has one listener for each event.
 * @param {"click" | "mouseover"} type
 * @param {(bot: number, opponent: number, cell: HTMLElement) => void} handle
 */
function onCell(type, handle) {
  find(".cross tbody", HTMLElement).addEventListener(type, ({ target }) => {
    const cell = target instanceof Element && target.closest("td[class]");
    if (cell instanceof HTMLTableCellElement && cell.parentElement instanceof HTMLTableRowElement) {
      handle(cell.parentElement.sectionRowIndex, cell.cellIndex - 1, cell);
    }
  });
}

drawEmptyBoard();
for (const choice of [botChoice, opponentChoice]) {
  for (const name of data.names) choice.add(new Option(name));
  choice.addEventListener("change", () => choosePair(botChoice.selectedIndex, opponentChoice.selectedIndex));
}
for (const [id, action] of Object.entries(actions)) find(`#${id}`, HTMLElement).addEventListener("click", action);
document.querySelectorAll(".name").forEach((button, bot) => button.addEventListener("click", () => watch(bot, bot)));
onCell("click", watch);
onCell("mouseover", (bot, opponent, cell) => (cell.title = `${isolated(data.names[bot])} against ${isolated(data.names[opponent])}`));
gameChoice.addEventListener("change", loadChosenGame);
slider.addEventListener("input", () => stopAt(slider.valueAsNumber));
dialog.addEventListener("close", pause);
document.addEventListener("keydown", onKey);
