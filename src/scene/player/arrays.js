/* global cloned, control, element, select, unbroken */
/* exported showProgram */

/**
 * @typedef {{frame: number, array: number, when: string, content: string, cells: string[], faults: number[]}} Stop
 * @typedef {object} Film A watched run, as `present/arrays.rs` gives it.
 * @property {number} rows
 * @property {number} cols
 * @property {{name: string, first: number, isLayered: boolean}[]} arrays
 * @property {[array: number, line: number, cells: [number, string][]][]} frames
 * @property {Stop[]} stops
 * @property {boolean} isCut
 * @typedef {{labels: Record<string, string>, lines: string[], marked: number[], film: Film | null}} Program
 */

/** @type {(text: string, values: Record<string, string | number>) => string} */
const filled = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** A board as a table, with the array's own indices along its edges. */
class Table {
  /** @param {Film} film */
  constructor({ rows, cols }) {
    /** @type {(count: number, tag: string) => HTMLElement[]} */
    const some = (count, tag) => Array.from({ length: count }, () => element(tag));
    this.cells = some(rows * cols, "td");
    this.top = some(cols, "th");
    this.side = some(rows, "th");
    this.caption = element("caption");
    const lines = this.side.map((index, row) => element("tr", index, ...this.cells.slice(row * cols, (row + 1) * cols)));
    this.root = element("table", this.caption, element("tr", element("th"), ...this.top), ...lines);
  }

  /** @param {string} name @param {number} first @param {string[]} values @param {number[]} changed @param {number[]} faults */
  show(name, first, values, changed, faults) {
    this.caption.textContent = name;
    for (const edge of [this.top, this.side]) edge.forEach((index, place) => (index.textContent = String(first + place)));
    this.cells.forEach((cell, place) => {
      cell.textContent = values[place] ?? "";
      cell.classList.toggle("changed", changed.includes(place));
      cell.classList.toggle("differs", faults.includes(place));
    });
  }
}

/** Steps through the changes to the learner's arrays, with the right board beside them. */
class Stepper {
  /** @param {Program} program @param {Film} film @param {HTMLElement} root @param {(line: number) => void} showLine */
  constructor({ labels }, film, root, showLine) {
    this.root = root;
    this.labels = labels;
    this.film = film;
    this.showLine = showLine;
    /** @type {{frame: number, stop: Stop | null}[]} A step is a change, or a comparison after one. */
    this.steps = Array.from({ length: film.frames.length + 1 }, (_, frame) => frame).flatMap((frame) => [
      { frame, stop: null },
      ...film.stops.filter((stop) => stop.frame === frame).map((stop) => ({ frame, stop })),
    ]);
    this.tables = film.arrays.map(() => new Table(film));
    this.right = new Table(film);
    this.right.root.className = "right";
    this.slider = control("#changes", root);
    this.slider.max = String(this.steps.length - 1);
    this.slider.oninput = () => this.goTo(Number(this.slider.value));
    this.step = 0;
    const fault = this.steps.findIndex(({ stop }) => stop?.faults.length);
    this.goTo(fault < 0 ? Infinity : fault);
  }

  /** @param {-1 | 1} way */
  goToStop(way) {
    /** @type {(step: {stop: Stop | null}, index: number) => boolean} */
    const isThatWay = ({ stop }, index) => stop !== null && (index - this.step) * way > 0;
    const found = way > 0 ? this.steps.findIndex(isThatWay) : this.steps.findLastIndex(isThatWay);
    this.goTo(found < 0 ? way * Infinity : found);
  }

  /** @param {number} step */
  goTo(step) {
    const { film, labels, root } = this;
    this.step = Math.max(0, Math.min(step, this.steps.length - 1));
    this.slider.value = String(this.step);
    const { frame, stop } = this.steps[this.step];
    /** @type {string[][]} */
    const boards = film.arrays.map(() => []);
    for (const [array, , cells] of film.frames.slice(0, frame)) for (const [cell, value] of cells) boards[array][cell] = value;
    const [written, line, cells] = (stop ? null : film.frames[frame - 1]) ?? [-1, 0, []];
    film.arrays.forEach(({ name, first, isLayered }, array) => {
      const [changed, faults] = [array === written ? cells.map(([cell]) => cell) : [], array === stop?.array ? stop.faults : []];
      this.tables[array].show(isLayered ? `${name} (${labels.layered})` : name, first, boards[array], changed, faults);
    });
    const ahead = this.steps.slice(this.step).find((later) => later.stop)?.stop ?? film.stops.at(-1);
    const tables = this.tables.map((table) => table.root);
    if (ahead) {
      this.right.show(labels.right, film.arrays[ahead.array].first, ahead.cells, [], stop?.faults ?? []);
      tables.unshift(...tables.splice(ahead.array, 1), this.right.root);
    }
    select("#tables", root).replaceChildren(...tables);
    const result = stop?.faults.length ? filled(labels.differs, { count: stop.faults.length }) : labels.same;
    const change = written < 0 ? labels.before : filled(labels.wrote, { line, name: film.arrays[written].name });
    select("#moment", root).textContent = unbroken(stop ? `${stop.when}\n${result}` : change);
    select("#moment", root).classList.toggle("parted", Boolean(stop?.faults.length));
    const notes = [ahead ? !stop && `${labels.right}: ${ahead.when}` : labels.unaligned, ahead && labels[ahead.content], film.isCut && labels.cut];
    select("#notes", root).textContent = notes.filter(Boolean).join("\n");
    this.showLine(line);
  }
}

/** Adds the source and its arrays to an element that is in the page. @param {Program} program @param {HTMLElement} parent */
function showProgram(program, parent) {
  const root = parent.appendChild(cloned("program-parts", program.labels));
  const code = select("#code", root);
  const lines = program.lines.map((line) => element("li", line));
  for (const line of program.marked) lines[line - 1]?.classList.add("marked");
  for (const line of lines) code.append(line);
  /** @param {number} line With 0, the first marked line comes into view. */
  const showLine = (line) => {
    lines.forEach((item, index) => item.classList.toggle("current", index + 1 === line));
    code.scrollTop = (lines[(line || program.marked[0]) - 1]?.offsetTop ?? 0) - code.clientHeight / 2;
  };
  select("#watch", root).hidden = !program.film;
  if (!program.film) return showLine(0);
  const stepper = new Stepper(program, program.film, root, showLine);
  /** @type {Partial<Record<string, () => void>>} By physical key, which each button names too. */
  const actions = {
    Home: () => stepper.goTo(0),
    End: () => stepper.goTo(Infinity),
    BracketLeft: () => stepper.goToStop(-1),
    ArrowLeft: () => stepper.goTo(stepper.step - 1),
    ArrowRight: () => stepper.goTo(stepper.step + 1),
    BracketRight: () => stepper.goToStop(1),
  };
  for (const button of root.querySelectorAll("button")) button.onclick = () => actions[button.value]?.();
  // While the focus is here, the keys are not the player's.
  root.onkeydown = root.onkeyup = (event) => {
    event.stopPropagation();
    const action = event.target === code || event.ctrlKey || event.metaKey || event.altKey ? undefined : actions[event.code];
    if (action) event.preventDefault();
    if (event.type === "keydown") action?.();
  };
}
