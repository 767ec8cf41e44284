/* global Pen, View */
/* exported Board */

/** @typedef {[kind: number, value: number | null]} Tile The kind is an index into the legend, or -1 for bare floor. */
/** @typedef {[kind: number, cells: number[], facing: Point | null, number: number | null]} Sprite */
/** @typedef {[time: number, changes: [number, Tile][], sprites: Sprite[], gauges: [name: number, value: number][]]} Frame */
/**
 * @typedef {[frame: number, caption: string, routes: number[][], marks: [string, number[]][], isWalk: boolean]} RunEvent
 * It also holds for the frames since the event before.
 */
/**
 * @typedef {object} Run A scene as `html/data.rs` writes it. A cell is row × cols + column.
 * @property {string} label
 * @property {number} rows
 * @property {number} cols
 * @property {number} firstIndex
 * @property {Tile[]} tiles Those of the first frame.
 * @property {string[]} gauges Their names.
 * @property {Frame[]} frames
 * @property {RunEvent[]} events
 * @property {[from: number, values: string | null][]} searches
 */
/**
 * @typedef {object} Moment What to draw.
 * @property {number} frame
 * @property {number} event The index of the event under way.
 * @property {number} glide How far the sprites have come from the frame before, 0 to 1.
 * @property {number[] | null} search
 * @property {boolean} zoomed
 */

/** @typedef {{corners: Point[], goesLeft: boolean}} Glided A sprite's cells at a moment, the head first. */
/** @typedef {[left: number, top: number, scale: number]} Part A square within a cell. */

/** @type {Part[]} For sprites that share a cell. The second is also where a covered tile goes. */
const CORNERS = [[0, 0, 0.74], [38, 38, 0.62], [42, 0, 0.58], [0, 42, 0.58]];

/** One run's board on a canvas. */
class Board {
  /** @param {HTMLCanvasElement} canvas @param {Run} run @param {Legend} legend */
  constructor(canvas, run, legend, hasAxes = true) {
    this.canvas = canvas;
    this.run = run;
    this.legend = legend;
    this.view = new View(run, legend.digits, hasAxes);
    /** The frame that `tiles` belongs to. */
    this.frame = 0;
    this.tiles = run.tiles.slice();
    /** @type {number | null} A cell that the reader chose to keep in view. */
    this.pinned = null;
  }

  /** @param {number} cell @returns {Point} Its top left corner. */
  corner(cell) {
    return [100 * (cell % this.run.cols), 100 * Math.floor(cell / this.run.cols)];
  }

  /** @param {Point} corner @returns {number} */
  cellOf([x, y]) {
    return (y * this.run.cols + x) / 100;
  }

  /** @param {number} frame */
  seek(frame) {
    if (frame < this.frame) [this.frame, this.tiles] = [0, this.run.tiles.slice()];
    while (this.frame < frame) for (const [cell, tile] of this.run.frames[++this.frame][1]) this.tiles[cell] = tile;
  }

  /** The cells that the caption is about, the most important first. @param {Moment} moment @returns {number[]} */
  focus({ frame, event }) {
    const [[, changes, sprites], [, , routes, marks]] = [this.run.frames[frame], this.run.events[event]];
    const marked = (/** @type {string[]} */ ...kinds) => marks.flatMap(([mark, cells]) => (kinds.includes(mark) ? cells : []));
    const others = [...marked("cause", "chosen", "rival"), ...routes.flat()];
    return [...marked("fault"), ...(sprites[0]?.[1].slice(0, 1) ?? []), ...others, ...(sprites[0]?.[1] ?? changes.map(([cell]) => cell))];
  }

  /** @param {Moment} moment */
  draw(moment) {
    const { canvas, view, run } = this;
    this.seek(moment.frame);
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const pen = new Pen(canvas, this.legend);
    pen.context.scale(devicePixelRatio, devicePixelRatio);
    view.fit(canvas, moment.zoomed);
    view.follow(this.pinned === null ? this.focus(moment) : [this.pinned], this.pinned !== null);
    if (view.margin > 0) view.drawAxes(pen);
    const { top, left, rows, cols, cell, x, y } = view;
    pen.context.clip(new Path2D(`M${x - 2} ${y - 2}h${cols * cell + 4}v${rows * cell + 4}H${x - 2}Z`));
    pen.at([x - left * cell, y - top * cell], cell / 100, () => {
      const [cells, marks] = [view.cells(), run.events[moment.event][3]];
      /** @type {(isGround: boolean) => void} */
      const drawMarks = (isGround) => {
        for (const [mark, marked] of marks.filter(([mark]) => (mark === "reachable") === isGround)) {
          for (const one of marked) pen.at(this.corner(one), 1, () => pen.mark(mark));
        }
      };
      this.drawFloor(pen, cells);
      drawMarks(true);
      this.drawGrounds(pen, cells, moment.search);
      this.drawRoutes(pen, moment);
      const sprites = run.frames[moment.frame][2].map((_, index) => this.glided(index, moment));
      const resting = sprites.flatMap(({ corners }) => corners.filter(([x, y]) => x % 100 === 0 && y % 100 === 0));
      const covered = new Set(moment.search ? [] : resting.map((corner) => this.cellOf(corner)));
      for (const one of cells) if (!covered.has(one)) this.drawTile(pen, one, moment.search);
      drawMarks(false);
      this.drawSprites(pen, sprites, moment);
      for (const one of covered) this.drawCoveredTile(pen, one);
    });
  }

  /** @param {Pen} pen @param {number[]} cells */
  drawFloor(pen, cells) {
    if (this.view.showsShapes) for (const cell of cells) pen.square("floor", this.corner(cell), 2.5);
    else pen.at([0, 0], Math.max(this.run.rows, this.run.cols), () => pen.square("floor", [0, 0], 0));
  }

  /** The tiles that are plain squares. On a tiny board, shapes are squares too.
   * @param {Pen} pen @param {number[]} cells @param {number[] | null} search */
  drawGrounds(pen, cells, search) {
    const { showsShapes } = this.view;
    const farthest = search ? search.reduce((a, b) => Math.max(a, b), 1) : 1;
    const inset = showsShapes ? 2.5 : 0;
    for (const cell of cells) {
      const [corner, kind] = [this.corner(cell), this.legend.kinds[this.tiles[cell][0]]];
      if (search && search[cell] >= 0) pen.square("purple", corner, inset, (showsShapes ? 0.3 : 0.7) * (1 - (0.9 * search[cell]) / farthest));
      if (kind && (kind.fillsCell || !showsShapes)) pen.ground(kind, this.tiles[cell][1] ?? 0, corner, kind.fillsCell ? inset : 12);
    }
  }

  /** @param {Pen} pen @param {Moment} moment */
  drawRoutes(pen, { event }) {
    const width = Math.max(8, 200 / this.view.cell);
    const corners = (/** @type {number[]} */ route) => route.map((cell) => this.corner(cell));
    const trail = new Path2D();
    for (const [, , routes, , isWalk] of this.run.events.slice(0, event)) if (isWalk) pen.line(corners(routes[0]), trail);
    pen.faintly(this.view.showsShapes ? 0.22 : 0.6, () => pen.stroke(trail, "blue", width));
    for (const route of this.run.events[event][2]) pen.arrow(corners(route), width);
  }

  /** What can be seen of a tile at this size, besides its ground.
   * @param {number} cell @returns {{shape: Kind | undefined, value: number | null}} */
  visible(cell) {
    const [[index, value], { showsShapes, showsNumbers }] = [this.tiles[cell], this.view];
    const kind = this.legend.kinds[index];
    return { shape: showsShapes && !kind?.fillsCell ? kind : undefined, value: showsNumbers ? value : null };
  }

  /** With the search shown, a cell's own value moves to the top left, and the search's takes the bottom right.
   * @param {Pen} pen @param {number} cell @param {number[] | null} search */
  drawTile(pen, cell, search) {
    const [{ shape, value }, [x, y]] = [this.visible(cell), this.corner(cell)];
    const kind = this.legend.kinds[this.tiles[cell][0]];
    if (shape || value !== null) {
      pen.at([x, y], search ? 0.55 : 1, () => {
        if (shape) pen.shape(shape);
        if (value !== null) pen.number(value, kind, Boolean(shape));
      });
    }
    if (search && search[cell] >= 0 && this.view.showsNumbers) {
      const found = String(search[cell]);
      pen.text(kind?.fillsCell ? "paper" : "found", found, [x + 66, y + 74], Math.min(40, 95 / found.length));
    }
  }

  /** A tile goes into the bottom right corner where a sprite stands on it. @param {Pen} pen @param {number} cell */
  drawCoveredTile(pen, cell) {
    const [{ shape, value }, [x, y]] = [this.visible(cell), this.corner(cell)];
    if (shape) pen.at([x + 38, y + 39], 0.64, () => pen.shape(shape));
    if (value !== null) pen.at([x + (String(value).length > 2 ? 12 : 27), y + 29], 0.85, () => pen.number(value, shape, Boolean(shape)));
  }

  /** The first sprite comes out on top. @param {Pen} pen @param {Glided[]} glided @param {Moment} moment */
  drawSprites(pen, glided, { frame, search }) {
    const [sprites, { view }] = [this.run.frames[frame][2], this];
    const lastFirst = [...sprites.keys()].reverse().filter((index) => glided[index].corners.length > 0);
    for (const index of lastFirst) drawBody(pen, glided[index].corners, this.legend.kinds[sprites[index][0]]);
    const heads = glided.map(({ corners }) => String(corners[0]));
    for (const index of lastFirst) {
      const [[kindIndex, cells, facing, number], { corners, goesLeft }] = [sprites[index], glided[index]];
      const [kind, [x, y], { shape, value }] = [this.legend.kinds[kindIndex], corners[0], this.visible(cells[0])];
      const isOnTile = heads[index] === String(this.corner(cells[0])) && (Boolean(shape) || value !== null);
      const sharing = [...heads.keys()].filter((other) => heads[other] === heads[index]);
      const part = partsOfCell(sharing.length, isOnTile, search !== null && view.showsNumbers)[sharing.indexOf(index)];
      if (!part) continue;
      pen.at([x + part[0], y + part[1]], part[2], () => {
        pen.head(kind, facing, facing ? facing[1] < 0 : goesLeft);
        if (number !== null && view.showsNumbers) pen.number(number, kind, true);
      });
      // A tiny sprite gets a ring, since a larger one would hide its neighbours.
      const [radius, width] = [1000 / view.cell, 200 / view.cell];
      if (index === 0 && !view.showsShapes) pen.stroke(new Path2D(`M${x + 50} ${y + 50 - radius}a${radius} ${radius} 0 1 0 .1 0Z`), kind.colour, width);
    }
  }

  /** Where a sprite's cells are on their way from the frame before.
   * @param {number} index @param {Moment} moment @returns {Glided} */
  glided(index, { frame, event, glide }) {
    const [earlier, now] = [Math.max(0, frame - 1), frame].map((at) => this.run.frames[at][2]);
    const [kind, cells, , number] = now[index];
    const alike = (/** @type {Sprite[]} */ sprites) => sprites.filter((other) => other[0] === kind && other[3] === number);
    const corners = cells.map((cell) => this.corner(cell));
    // Of several that look alike, none can be told from another once one has come or gone.
    const was = alike(earlier).length === alike(now).length ? alike(earlier)[alike(now).indexOf(now[index])][1] : [];
    if (was.length === 0 || cells.length === 0) return { corners, goesLeft: false };
    const [head, tail] = [this.corner(was[0]), this.corner(was[was.length - 1])];
    const goesLeft = corners[0][0] < head[0];
    if (glide === 1 || was[0] === cells[0]) return { corners, goesLeft };
    if (cells.length === 1) {
      const route = this.run.events[event][2].find((route) => route[0] === was[0] && route.at(-1) === cells[0]);
      return { corners: [along(route?.map((cell) => this.corner(cell)) ?? [head, corners[0]], glide)], goesLeft };
    }
    // A body that follows its head moves at its two ends. Any other just appears.
    if (cells[1] !== was[0]) return { corners, goesLeft };
    return { corners: [along([head, corners[0]], glide), ...corners.slice(1), along([tail, corners[corners.length - 1]], glide)], goesLeft };
  }
}

/** Where the heads in one cell go. @type {(heads: number, isOnTile: boolean, showsSearch: boolean) => Part[]} */
const partsOfCell = (heads, isOnTile, showsSearch) => {
  if (showsSearch) return [[0, 0, 0.6], CORNERS[2], CORNERS[3]];
  if (isOnTile) return [CORNERS[0], CORNERS[2], CORNERS[3]];
  return heads > 1 ? CORNERS : [[0, 0, 1]];
};

/** The cells of a sprite behind its head. @type {(pen: Pen, corners: Point[], kind: Kind) => void} */
const drawBody = (pen, corners, kind) => {
  if (corners.length < 2) return;
  const body = new Path2D();
  corners.forEach((corner, i) => pen.line([isNear(corner, corners[i - 1]) ? corners[i - 1] : corner, corner], body));
  for (const [x, y] of corners) body.addPath(new Path2D(`M${x + 50} ${y + 50}h.1`));
  pen.stroke(body, kind.colour, 58);
};

/** Whether two cells of a body join. @type {(one: Point, other?: Point) => boolean} */
const isNear = (one, other) => other !== undefined && Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]) <= 100;

/** The place after this share of a way, from 0 to below 1. @type {(way: Point[], share: number) => Point} */
const along = (way, share) => {
  const at = share * (way.length - 1);
  const [[x0, y0], [x1, y1]] = way.slice(Math.floor(at));
  return [x0 + (x1 - x0) * (at % 1), y0 + (y1 - y0) * (at % 1)];
};
