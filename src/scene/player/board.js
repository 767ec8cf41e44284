"use strict";
/* exported Board */

/** @typedef {[kind: string, cell: number]} Mark */
/** @typedef {[time: number, caption: string, path: number[], marks: Mark[]]} RunEvent */
/**
 * @typedef {object} Run A trace as `html.rs` writes it. A cell is row × cols + column.
 * @property {string} [label]
 * @property {number} rows
 * @property {number} cols
 * @property {number[]} values
 * @property {number | null} goal
 * @property {number[]} looks
 * @property {[time: number, cell: number, look: number][]} changes
 * @property {[cell: number, gauge: number][]} steps
 * @property {RunEvent[]} events
 * @property {[from: number, values: string | null][]} searches
 */
/**
 * @typedef {object} Moment What to draw.
 * @property {number} time
 * @property {number} event The index of the event under way.
 * @property {number} glide How far the actor has come from its last step, 0 to 1.
 * @property {Mark[]} marks
 * @property {number[] | null} search
 * @property {boolean} zoomed
 */
/** @typedef {Record<"actor" | "piece" | "goal", Path2D>} Icons */

const LOOKS = ["plain", "target", "passable", "wall"];
/** Cells smaller than this, in pixels, are too small for a number. */
const READABLE = 14;
const ZOOMED_CELL = 30;
const AXIS = 22;

/** Draws symbols in the page's colours, with 100 units to a cell. */
class Pen {
  /** @param {HTMLCanvasElement} canvas @param {Icons} icons */
  constructor(canvas, icons) {
    this.icons = icons;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const style = getComputedStyle(document.body);
    this.family = style.fontFamily;
    const names = ["paper", "ink", "soft", "floor", "wall", "target", "actor", "goal", "rival", "cause", "reachable", "found"];
    this.colours = Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`)]));
  }

  /** @param {string} colour @param {Path2D} shape */
  fill(colour, shape) {
    this.context.fillStyle = this.colours[colour];
    this.context.fill(shape, "evenodd");
  }

  /** @param {string} colour @param {Path2D} shape @param {number} width @param {number[]} dashes */
  stroke(colour, shape, width, dashes = []) {
    Object.assign(this.context, { strokeStyle: this.colours[colour], lineWidth: width, lineJoin: "round" });
    this.context.setLineDash(dashes);
    this.context.stroke(shape);
  }

  /** @param {string} colour @param {number} inset @param {number} x @param {number} y */
  square(colour, inset, x = 0, y = 0) {
    this.context.fillStyle = this.colours[colour];
    this.context.fillRect(x + inset, y + inset, 100 - 2 * inset, 100 - 2 * inset);
  }

  /** @param {string} colour @param {number} value @param {number} x @param {number} y @param {number} size */
  number(colour, value, x, y, size) {
    Object.assign(this.context, { fillStyle: this.colours[colour], textAlign: "center", textBaseline: "middle" });
    this.context.font = `600 ${size}px ${this.family}`;
    this.context.fillText(String(value), x, y, 1.7 * size);
  }

  /** @param {number} x @param {number} y @param {number} scale @param {() => void} draw */
  at(x, y, scale, draw) {
    this.context.save();
    this.context.transform(scale, 0, 0, scale, x, y);
    draw();
    this.context.restore();
  }

  /** @param {string} kind */
  symbol(kind) {
    const ring = new Path2D("M22 6h56q16 0 16 16v56q0 16-16 16H22Q6 94 6 78V22Q6 6 22 6Z");
    if (kind === "actor" || kind === "goal") this.fill(kind, this.icons[kind]);
    if (kind === "target") this.fill(kind, this.icons.piece);
    if (kind === "passable") {
      this.fill("paper", this.icons.piece);
      this.stroke("soft", this.icons.piece, 4);
    }
    if (kind === "wall" || kind === "reachable") this.square(kind, 2.5);
    if (kind === "reachable") this.fill("goal", new Path2D("M15 78a7 7 0 1 0 .1 0Z"));
    if (kind === "chosen") this.stroke("actor", ring, 7);
    if (kind === "rival") this.stroke(kind, ring, 7, [14, 10]);
    if (kind === "cause") this.stroke(kind, new Path2D("M7 7h86v86H7Zl18 18m50 50l18 18m0-86l-18 18m-50 50l-18 18"), 9);
  }
}

/** One run's grid on a canvas. */
class Board {
  /** @param {HTMLCanvasElement} canvas @param {Run} run @param {Icons} icons */
  constructor(canvas, run, icons) {
    this.canvas = canvas;
    this.run = run;
    this.icons = icons;
    /** The part of the grid in view, and a cell's size in pixels. */
    this.view = { top: 0, left: 0, rows: run.rows, cols: run.cols, cell: 1 };
    canvas.style.aspectRatio = `1 / ${Math.min(1, run.rows / run.cols + 0.05)}`;
  }

  /** @param {number} cell @returns {[number, number]} Its top left corner. */
  corner(cell) {
    return [100 * (cell % this.run.cols), 100 * Math.floor(cell / this.run.cols)];
  }

  /** @param {number} x @param {number} y @returns {number | null} The cell under this pixel. */
  cellAt(x, y) {
    const { top, left, rows, cols, cell } = this.view;
    const [row, col] = [Math.floor((y - AXIS) / cell), Math.floor((x - AXIS) / cell)];
    return row >= 0 && col >= 0 && row < rows && col < cols ? (top + row) * this.run.cols + left + col : null;
  }

  /** @param {Moment} moment */
  draw(moment) {
    const { canvas, run } = this;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const pen = new Pen(canvas, this.icons);
    pen.context.scale(devicePixelRatio, devicePixelRatio);
    this.aim(moment);
    this.drawAxes(pen);
    const { top, left, rows, cols, cell } = this.view;
    pen.context.clip(new Path2D(`M${AXIS} ${AXIS}h${cols * cell}v${rows * cell}h${-cols * cell}Z`));
    pen.at(AXIS - left * cell, AXIS - top * cell, cell / 100, () => {
      const looks = run.looks.slice();
      for (const [time, changed, look] of run.changes) if (time <= moment.time) looks[changed] = look;
      const cells = Array.from({ length: rows * cols }, (_, i) => (top + Math.floor(i / cols)) * run.cols + left + (i % cols));
      this.drawFloor(pen, cells, looks, moment);
      this.drawRoute(pen, moment);
      if (cell >= READABLE) for (const index of cells) this.drawValue(pen, index, LOOKS[looks[index]], moment.search);
      this.drawMarks(pen, looks, moment);
      this.drawActor(pen, moment);
    });
  }

  /** Zoomed in, the view moves only when the actor nears its edge. @param {Moment} moment */
  aim(moment) {
    const { run, view } = this;
    const room = this.canvas.clientWidth - AXIS;
    const fitting = moment.zoomed ? Math.max(1, Math.floor(room / ZOOMED_CELL)) : Infinity;
    [view.rows, view.cols] = [Math.min(run.rows, fitting), Math.min(run.cols, fitting)];
    view.cell = room / Math.max(view.rows, view.cols);
    const [x, y] = this.corner(run.steps[moment.time][0]);
    /** @type {(first: number, at: number, shown: number, all: number) => number} */
    const follow = (first, at, shown, all) => {
      const start = at < first + 2 || at > first + shown - 3 ? at - Math.floor(shown / 2) : first;
      return Math.max(0, Math.min(start, all - shown));
    };
    view.top = follow(view.top, y / 100, view.rows, run.rows);
    view.left = follow(view.left, x / 100, view.cols, run.cols);
  }

  /** @param {Pen} pen */
  drawAxes(pen) {
    const { top, left, rows, cols, cell } = this.view;
    const every = [1, 2, 5, 10].find((step) => step * cell >= 20) ?? 20;
    for (let i = 0; i < Math.max(rows, cols); i += every) {
      if (i < cols) pen.number("soft", left + i, AXIS + (i + 0.5) * cell, AXIS / 2, 11);
      if (i < rows) pen.number("soft", top + i, AXIS / 2 - 1, AXIS + (i + 0.5) * cell, 11);
    }
  }

  /** @param {Pen} pen @param {number[]} cells @param {number[]} looks @param {Moment} moment */
  drawFloor(pen, cells, looks, { marks, search }) {
    const readable = this.view.cell >= READABLE;
    const reachable = new Set(marks.filter(([kind]) => kind === "reachable").map(([, cell]) => cell));
    const farthest = search ? search.reduce((a, b) => Math.max(a, b), 1) : 1;
    const inset = readable ? 2.5 : 0;
    if (!readable) pen.at(0, 0, Math.max(this.run.rows, this.run.cols), () => pen.square("floor", 0));
    for (const cell of cells) {
      const [[x, y], look] = [this.corner(cell), LOOKS[looks[cell]]];
      const ground = look === "wall" ? look : reachable.has(cell) ? "reachable" : "floor";
      if (readable || ground !== "floor") pen.square(ground, inset, x, y);
      if (search && search[cell] >= 0 && look !== "wall") {
        pen.context.globalAlpha = (readable ? 0.3 : 0.7) * (1 - (0.9 * search[cell]) / farthest);
        pen.square("rival", inset, x, y);
        pen.context.globalAlpha = 1;
      }
      if (readable && reachable.has(cell) && look !== "wall") pen.at(x, y, 1, () => pen.symbol("reachable"));
      if (!readable && look === "target") pen.square(look, 12, x, y);
      if (!readable && look === "passable") pen.square("soft", 32, x, y);
    }
  }

  /** @param {Pen} pen @param {Moment} moment */
  drawRoute(pen, { event }) {
    const width = Math.max(9, 230 / this.view.cell);
    /** @type {(events: RunEvent[]) => Path2D} */
    const line = (events) => {
      const shape = new Path2D();
      for (const [, , path] of events) {
        path.forEach((cell, i) => {
          const [x, y] = this.corner(cell);
          shape[i === 0 ? "moveTo" : "lineTo"](x + 50, y + 50);
        });
      }
      return shape;
    };
    pen.context.lineCap = "round";
    pen.context.globalAlpha = this.view.cell >= READABLE ? 0.22 : 0.6;
    pen.stroke("actor", line(this.run.events.slice(0, event)), width);
    pen.context.globalAlpha = 1;
    pen.stroke("actor", line([this.run.events[event]]), width);
    pen.context.lineCap = "butt";
  }

  /** With the search shown, a cell's own value moves to the top left, and the search's takes the bottom right.
   * @param {Pen} pen @param {number} cell @param {string} look @param {number[] | null} search */
  drawValue(pen, cell, look, search) {
    const found = search ? search[cell] : -1;
    const [x, y] = this.corner(cell);
    if (look !== "plain") {
      pen.at(x, y, search ? 0.5 : 1, () => {
        if (look !== "wall") pen.symbol(look);
        pen.number(look === "passable" ? "ink" : "paper", this.run.values[cell], 49, 53, !search && this.view.cell > 30 ? 40 : 52);
      });
    }
    if (found >= 0) pen.number(look === "wall" ? "paper" : "found", found, x + 64, y + 72, 40);
  }

  /** @param {Pen} pen @param {number[]} looks @param {Moment} moment */
  drawMarks(pen, looks, { marks, search }) {
    const { goal } = this.run;
    if (goal !== null) {
      const [x, y] = this.corner(goal);
      const scale = Math.max(1, 20 / this.view.cell);
      if (scale === 1 && (search || looks[goal] !== 0)) pen.at(x + 64, y, 0.4, () => pen.symbol("goal"));
      else pen.at(x + 100 - 100 * scale, y + 100 - 100 * scale, scale, () => pen.symbol("goal"));
    }
    for (const [kind, cell] of marks) if (kind !== "reachable") pen.at(...this.corner(cell), 1, () => pen.symbol(kind));
  }

  /** @param {Pen} pen @param {Moment} moment */
  drawActor(pen, { time, glide, search }) {
    const { steps, rows, cols } = this.run;
    const [[x0, y0], [x1, y1]] = [Math.max(0, time - 1), time].map((at) => this.corner(steps[at][0]));
    const scale = Math.max(1, 22 / this.view.cell);
    /** @type {(from: number, to: number, cells: number) => number} */
    const place = (from, to, cells) => Math.max(0, Math.min(from + (to - from) * glide + 50 - 50 * scale, 100 * (cells - scale)));
    const makesRoom = search !== null && scale === 1;
    pen.at(place(x0, x1, cols), place(y0, y1, rows), makesRoom ? 0.6 : scale, () => {
      pen.fill("paper", new Path2D("M50 8a42 42 0 1 0 .1 0Z"));
      if (x1 < x0) pen.context.transform(-1, 0, 0, 1, 100, 0);
      pen.at(8, 8, 0.84, () => pen.symbol("actor"));
    });
  }
}
