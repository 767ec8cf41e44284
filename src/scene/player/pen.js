"use strict";
/* exported Pen, fontSize */

/**
 * @typedef {object} Kind One kind of tile or sprite.
 * @property {string} name
 * @property {string} colour
 * @property {string} path
 * @property {boolean} fillsCell
 * @property {boolean} isHollow
 * @property {boolean} isSprite
 * @property {[least: number, most: number]} opacity As a square, for the values 0 and `largest`.
 * @property {number} largest
 */
/** @typedef {{kinds: Kind[], marks: [mark: string, meaning: string, path: string][], digits: number}} Legend */
/** @typedef {[x: number, y: number]} Point */

const COLOURS = ["paper", "ink", "soft", "floor", "found", "slate", "blue", "green", "orange", "red", "purple"];
/** @type {Record<string, [colour: string, width: number, dashes?: number[]]>} */
const MARK_LINES = { chosen: ["blue", 7], rival: ["purple", 7, [14, 10]], cause: ["red", 9], fault: ["red", 9] };
/** A longer number is drawn as an ellipsis. */
const MOST_DIGITS = 5;

/** A shape leaves less room for a number than a whole cell does. @type {(digits: number, isOnShape: boolean) => number} */
const fontSize = (digits, isOnShape) => Math.min((isOnShape ? 112 : 122) / Math.min(digits, MOST_DIGITS), digits < 2 ? 48 : 44);

/** Draws symbols in the page's colours, with 100 units to a cell. */
class Pen {
  /** @param {HTMLCanvasElement} canvas @param {Legend} legend */
  constructor(canvas, legend) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const style = getComputedStyle(document.body);
    this.family = style.fontFamily;
    this.colours = Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)]));
    this.shapes = new Map(legend.kinds.map((kind) => [kind, new Path2D(kind.path)]));
    this.marks = new Map(legend.marks.map(([mark, , path]) => [mark, new Path2D(`M0 0${path}`)]));
  }

  /** @param {string} colour @param {Path2D} shape */
  fill(colour, shape) {
    this.context.fillStyle = this.colours[colour];
    this.context.fill(shape, "evenodd");
  }

  /** @param {Path2D} shape @param {string} colour @param {number} width @param {number[]} dashes */
  stroke(shape, colour, width, dashes = []) {
    Object.assign(this.context, { strokeStyle: this.colours[colour], lineWidth: width, lineJoin: "round" });
    this.context.lineCap = dashes.length > 0 ? "butt" : "round";
    this.context.setLineDash(dashes);
    this.context.stroke(shape);
  }

  /** @param {number} opacity @param {() => void} draw */
  faintly(opacity, draw) {
    this.context.globalAlpha = opacity;
    draw();
    this.context.globalAlpha = 1;
  }

  /** @param {Point} corner @param {number} scale @param {() => void} draw */
  at([x, y], scale, draw) {
    this.context.save();
    this.context.transform(scale, 0, 0, scale, x, y);
    draw();
    this.context.restore();
  }

  /** @param {string} colour @param {Point} corner @param {number} inset @param {number} opacity */
  square(colour, [x, y], inset, opacity = 1) {
    this.context.fillStyle = this.colours[colour];
    this.faintly(opacity, () => this.context.fillRect(x + inset, y + inset, 100 - 2 * inset, 100 - 2 * inset));
  }

  /** @param {string} colour @param {string} text @param {Point} centre @param {number} size @param {string} [edge] */
  text(colour, text, [x, y], size, edge) {
    const { context, colours } = this;
    Object.assign(context, { fillStyle: colours[colour], textAlign: "center", font: `700 ${size}px ${this.family}` });
    if (edge) {
      Object.assign(context, { strokeStyle: colours[edge], lineWidth: 7, lineJoin: "round" });
      context.setLineDash([]);
      context.strokeText(text, x, y + 0.36 * size);
    }
    context.fillText(text, x, y + 0.36 * size);
  }

  /** A cell's number. Its edge has the ground's colour, so that no route crosses it.
   * @param {number} value @param {Kind | undefined} kind @param {boolean} isShape */
  number(value, kind, isShape) {
    const text = String(value).length > MOST_DIGITS ? "…" : String(value);
    const isOpaque = kind && !kind.isHollow && (isShape || kind.opacity[0] === 1);
    this.text(isOpaque ? "paper" : "ink", text, [50, 50], fontSize(text.length, isShape), isOpaque ? kind.colour : "paper");
  }

  /** @param {Kind} kind */
  shape(kind) {
    const shape = /** @type {Path2D} */ (this.shapes.get(kind));
    this.fill(kind.isHollow ? "paper" : kind.colour, shape);
    if (kind.isHollow) this.stroke(shape, kind.colour, 4);
  }

  /** A tile as a plain square. @param {Kind} kind @param {number} value @param {Point} corner @param {number} inset */
  ground(kind, value, corner, inset) {
    const [least, most] = kind.opacity;
    this.square(kind.colour, corner, inset, least + ((most - least) * Math.max(0, value)) / kind.largest);
  }

  /** @param {string} mark */
  mark(mark) {
    const shape = /** @type {Path2D} */ (this.marks.get(mark));
    if (mark === "reachable") this.faintly(0.25, () => this.fill("green", shape));
    else this.stroke(shape, ...MARK_LINES[mark]);
  }

  /** A sprite's head. @param {Kind} kind @param {Point | null} facing Rows down and columns right. @param {boolean} isMirrored */
  head(kind, facing, isMirrored) {
    this.fill("paper", new Path2D("M50 7a43 43 0 1 0 .1 0Z"));
    this.at([50, 50], 0.84, () => {
      this.context.transform(isMirrored ? -1 : 1, 0, 0, 1, isMirrored ? 50 : -50, -50);
      this.shape(kind);
    });
    if (!facing?.some(Boolean)) return;
    this.at([50, 50], 1, () => {
      const pointer = new Path2D("M53 0L33-14v28z");
      this.context.rotate(Math.atan2(facing[0], facing[1]));
      this.stroke(pointer, "paper", 5);
      this.fill("ink", pointer);
    });
  }

  /** Through the cells with these corners. @param {Point[]} corners @returns {Path2D} */
  line(corners, shape = new Path2D()) {
    corners.forEach(([x, y], i) => shape[i === 0 ? "moveTo" : "lineTo"](x + 50, y + 50));
    return shape;
  }

  /** The head points into the last cell from its edge, so that what is in the cell stays readable.
   * @param {Point[]} corners @param {number} width */
  arrow(corners, width) {
    if (corners.length < 2) return;
    const [[x0, y0], [x, y]] = corners.slice(-2);
    const angle = Math.atan2(y - y0, x - x0);
    /** @type {(length: number) => Point} */
    const back = (length) => [x - length * Math.cos(angle), y - length * Math.sin(angle)];
    this.stroke(this.line([...corners.slice(0, -1), back(60)]), "blue", width);
    const [tipX, tipY] = back(38);
    this.at([tipX + 50, tipY + 50], width, () => {
      this.context.rotate(angle);
      this.fill("blue", new Path2D("M0 0l-3.4-2v4z"));
    });
  }
}
