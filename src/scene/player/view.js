/* global fontSize */
/* exported View */

/** In pixels: the smallest digits that are drawn, and the smallest cell in which a shape can be told. */
const LEAST_FONT = 8;
const LEAST_SHAPE = 12;
/** A zoomed cell is so many times the least readable size. */
const COMFORT = 1.7;
const LARGEST_CELL = 120;
/** Room for the row and column numbers. */
const AXIS = 22;

/** The part of a board that is in view, and where it lies on the canvas. */
class View {
  /** @param {Run} run @param {number} digits Of the longest number on the board. @param {boolean} hasAxes */
  constructor(run, digits, hasAxes) {
    this.margin = hasAxes ? AXIS : 0;
    this.run = run;
    /** The least size of a cell at which all of it can be read. */
    this.readable = digits > 0 ? (100 * LEAST_FONT) / fontSize(digits, true) : LEAST_SHAPE;
    this.top = 0;
    this.left = 0;
    this.rows = run.rows;
    this.cols = run.cols;
    /** In pixels: a cell's size, that size when the whole board is shown, and the board's top left corner. */
    this.cell = 1;
    this.wholeCell = 1;
    this.x = AXIS;
    this.y = AXIS;
  }

  get showsNumbers() {
    return this.cell >= this.readable;
  }

  get showsShapes() {
    return this.cell >= LEAST_SHAPE;
  }

  get canZoom() {
    return this.wholeCell < COMFORT * this.readable;
  }

  /** @param {HTMLCanvasElement} canvas @param {boolean} zoomed */
  fit(canvas, zoomed) {
    const { run, margin } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((room) => Math.max(1, room - margin - 2));
    this.wholeCell = Math.min(width / run.cols, height / run.rows, LARGEST_CELL);
    this.cell = zoomed && this.canZoom ? COMFORT * this.readable : this.wholeCell;
    /** @type {(all: number, room: number) => number} */
    const fitting = (all, room) => Math.max(1, Math.min(all, Math.floor(room / this.cell + 1e-6)));
    [this.rows, this.cols] = [fitting(run.rows, height), fitting(run.cols, width)];
    [this.x, this.y] = [margin + (width - this.cols * this.cell) / 2, margin + (height - this.rows * this.cell) / 2];
  }

  /** Brings into view the first of these cells, and as many of the others as fit. The view moves only when it must.
   * @param {number[]} cells @param {boolean} centres Whether it moves in any case. */
  follow(cells, centres) {
    /** @type {(start: number, shown: number, all: number, wanted: number[]) => number} */
    const along = (start, shown, all, wanted) => {
      let [first, last] = [wanted[0], wanted[0]];
      for (const at of wanted) {
        if (Math.max(last, at) - Math.min(first, at) < shown - 2) [first, last] = [Math.min(first, at), Math.max(last, at)];
      }
      const moves = wanted.length > 0 && (centres || first < start + 1 || last > start + shown - 2);
      return Math.max(0, Math.min(moves ? Math.round((first + last + 1 - shown) / 2) : start, all - shown));
    };
    const { rows, cols } = this.run;
    this.top = along(this.top, this.rows, rows, cells.map((cell) => Math.floor(cell / cols)));
    this.left = along(this.left, this.cols, cols, cells.map((cell) => cell % cols));
  }

  /** @returns {number[]} */
  cells() {
    const { top, left, rows, cols } = this;
    return Array.from({ length: rows * cols }, (_, i) => (top + Math.floor(i / cols)) * this.run.cols + left + (i % cols));
  }

  /** @param {Point} pixel @returns {number | null} */
  cellAt([x, y]) {
    const [row, col] = [Math.floor((y - this.y) / this.cell), Math.floor((x - this.x) / this.cell)];
    return row >= 0 && col >= 0 && row < this.rows && col < this.cols ? (this.top + row) * this.run.cols + this.left + col : null;
  }

  /** @param {Pen} pen */
  drawAxes(pen) {
    const { top, left, rows, cols, cell, x, y } = this;
    const every = [1, 2, 5, 10, 20].find((step) => step * cell >= 22) ?? 50;
    /** @type {(start: number, count: number, place: (along: number) => Point) => void} */
    const axis = (start, count, place) => {
      for (let i = 0; i < count; i++) {
        const number = start + i + this.run.firstIndex;
        if (count < every ? i === 0 : number % every === 0) pen.text("soft", String(number), place((i + 0.5) * cell), 10);
      }
    };
    axis(left, cols, (along) => [x + along, y - AXIS / 2]);
    axis(top, rows, (along) => [x - AXIS / 2, y + along]);
  }
}
