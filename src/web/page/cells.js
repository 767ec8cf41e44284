/* global button, fill, make, named, say */
/* exported Cells */

/**
 * @typedef {object} Editable The board within an input, as `playground/board.rs` gives it.
 * @property {string} before The text above the board.
 * @property {string[][]} cells Where a cell has several words, a click changes the last.
 * @property {string} after
 * @property {string | null} separator Between a row's cells. With `null`, the text has a count and then the marked cells' positions.
 * @property {string[]} choices Empty where the value is typed.
 * @property {[least: number, most: number]} range
 * @property {string | null} plain What a second click makes of a cell.
 * @property {string[]} single The values that only one cell may hold, which a click therefore moves.
 */

const TINTS = ["slate", "green", "orange", "purple", "red", "blue"];
/** @type {Partial<Record<string, Point>>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** An input's board, whose cells are painted with a click. It writes the input anew. */
class Cells {
  /** @param {(text: string) => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    /** @type {Editable | null} */
    this.board = null;
    this.brush = "";
    /** The cell that Tab goes to. */
    this.current = 0;
    this.palette = named(Object.assign(make("div.row.palette"), { role: "group" }), say("칠할 값", "The value to paint"));
    this.grid = named(Object.assign(make("div.grid"), { role: "group" }), say("격자: 방향키로 이동, Enter로 칠하기", "The board: arrows move, Enter paints"));
    this.root = make("div.cells", this.palette, this.grid);
    this.root.hidden = true;
    this.grid.onkeydown = (event) => this.move(event);
  }

  /** @param {Editable | null} board */
  show(board) {
    const isFirst = this.palette.childElementCount === 0;
    [this.board, this.root.hidden, this.root.inert] = [board, !board, false];
    if (!board) return;
    if (isFirst) this.offer(board);
    const [cells, cols] = [board.cells.flat(), board.cells[0].length];
    if (this.grid.childElementCount !== cells.length) fill(this.grid, ...cells.map((_, index) => button("button", "", () => this.paint(index))));
    this.current = Math.min(this.current, cells.length - 1);
    this.grid.style.setProperty("--cols", String(cols));
    this.grid.style.setProperty("--longest", String(Math.max(...cells.map((cell) => cell.length))));
    cells.forEach((value, index) => {
      const [cell, row, col] = [this.cell(index), Math.floor(index / cols) + 1, (index % cols) + 1];
      this.colour(Object.assign(cell, { textContent: value, tabIndex: index === this.current ? 0 : -1 }), value, board);
      named(cell, say(`${row}행 ${col}열: ${value}`, `row ${row}, column ${col}: ${value}`));
    });
  }

  /** @param {number} index @returns {HTMLElement} */
  cell(index) {
    return /** @type {HTMLElement} */ (this.grid.children[index]);
  }

  /** @param {HTMLElement} node @param {string} value @param {Editable} board */
  colour(node, value, { choices, plain, single }) {
    const others = choices.filter((choice) => choice !== plain && !single.includes(choice));
    const tint = single.includes(value) ? TINTS.at(-1 - single.indexOf(value)) : TINTS[Math.max(0, others.indexOf(value)) % (TINTS.length - 1)];
    node.classList.toggle("painted", plain !== null && value !== plain);
    node.style.setProperty("--tint", `var(--${tint})`);
  }

  /** @param {Editable} board */
  offer(board) {
    const { choices, plain, range } = board;
    const typed = named(Object.assign(document.createElement("input"), { type: "number", min: range[0], max: range[1], value: "10" }), say("칠할 값", "The value to paint"));
    const brushes = choices.map((choice) => button("button", choice, () => choose(choice)));
    /** @param {string} value */
    const choose = (value) => {
      this.brush = value;
      brushes.forEach((brush, index) => brush.setAttribute("aria-pressed", String(choices[index] === value)));
    };
    brushes.forEach((brush, index) => this.colour(brush, choices[index], board));
    typed.oninput = () => choose(typed.value || (plain ?? ""));
    choose(choices.find((choice) => choice !== plain) ?? typed.value);
    const hasPairs = board.cells[0][0].includes(" ");
    const advice = hasPairs ? say("칸을 눌러 그 칸의 마지막 수 바꾸기", "Click a cell to set its last number") : say("칸을 눌러 칠하기", "Click a cell to paint");
    fill(this.palette, make("span.aside", advice), ...(choices.length > 0 ? brushes : [typed]));
  }

  /** @param {KeyboardEvent} event */
  move(event) {
    const [way, cells] = [ARROWS[event.code], this.board?.cells];
    if (!way || !cells) return;
    event.preventDefault();
    const cols = cells[0].length;
    const [row, col] = [Math.floor(this.current / cols) + way[1], (this.current % cols) + way[0]];
    if (cells[row]?.[col] === undefined) return;
    this.cell(this.current).tabIndex = -1;
    this.current = row * cols + col;
    Object.assign(this.cell(this.current), { tabIndex: 0 }).focus();
  }

  /** @param {number} index */
  paint(index) {
    const { board, brush } = this;
    if (!board) return;
    const { before, after, separator, plain, single } = board;
    const cols = board.cells[0].length;
    /** @type {(value: string, at: number) => string} */
    const painted = (value, at) => {
      if (at !== index) return value === brush && single.includes(brush) ? (plain ?? value) : value;
      return value === brush && !single.includes(brush) ? (plain ?? value) : value.replace(/\S+$/, () => brush);
    };
    const cells = board.cells.map((line, row) => line.map((value, col) => painted(value, row * cols + col)));
    const marked = cells.flatMap((line, row) => line.flatMap((value, col) => (value === plain ? [] : [`${row + 1} ${col + 1}`])));
    const lines = separator === null ? [marked.length, ...marked] : cells.map((line) => line.join(separator));
    this.current = index;
    this.show({ ...board, cells });
    this.onChange(`${before}${lines.join("\n")}\n${after}`);
  }
}
