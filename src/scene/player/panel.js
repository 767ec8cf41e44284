/* global Board */
/* exported Panel, scenes */

/**
 * @typedef {object} About What `html/mod.rs` says of the whole page.
 * @property {string} title
 * @property {string} source
 * @property {Record<string, string>} labels
 * @property {Program | null} program
 * @property {{heading: string, text: string, form: string}[]} findings
 */

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
const select = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));
/** @type {(selector: string) => HTMLInputElement} */
const control = (selector) => /** @type {HTMLInputElement} */ (select(selector));

/** Text only ever enters the page as text. @type {(tag: string, ...content: (string | Node)[]) => HTMLElement} */
const element = (tag, ...content) => {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
};

/** Keeps a position such as (3, 1) on one line. @type {(text: string) => string} */
const unbroken = (text) => text.replace(/(\(\d+,) /g, "$1\u00a0");

/** @type {[About, Scene[]]} */
const [about, scenes] = JSON.parse(select("#data").textContent ?? "");
const { labels } = about;

/** @param {ParentNode} root */
function label(root) {
  for (const node of root.querySelectorAll("[data-text]")) node.textContent = labels[node.getAttribute("data-text") ?? ""];
  for (const node of root.querySelectorAll("[data-name]")) {
    for (const name of ["title", "aria-label"]) node.setAttribute(name, labels[node.getAttribute("data-name") ?? ""]);
  }
}

/** One run: its board, its numbers and its list of events. */
class Panel {
  /** @param {Run} run @param {Legend} legend @param {Player} player */
  constructor(run, legend, player) {
    const template = /** @type {HTMLTemplateElement} */ (select("#run"));
    this.root = /** @type {HTMLElement} */ (select("article", template.content).cloneNode(true));
    this.run = run;
    this.list = select(".events", this.root);
    this.board = new Board(/** @type {HTMLCanvasElement} */ (select("canvas", this.root)), run, legend);
    /** @type {number[] | null} */
    this.search = null;
    /** @type {Point | null} */
    this.pointer = null;
    /** What stands under the board while no cell is pointed at. */
    this.note = "";
    this.buttons = run.events.map(([frame, caption]) => {
      const button = element("button", unbroken(caption));
      button.dataset.time = String(run.frames[frame][0]);
      button.tabIndex = -1;
      button.onclick = () => player.goTo(frame);
      this.list.append(element("li", button));
      return button;
    });
    this.current = this.buttons[0];
    this.gauges = run.gauges.map((name) => element("div", element("dt", name), element("dd")));
    select("dl", this.root).append(...this.gauges);
    select("div:has(> .position)", this.root).hidden = !run.frames.some(([, , sprites]) => sprites.length > 0);
    this.listen(player);
    this.write(".label", run.label);
    label(this.root);
  }

  /** @param {Player} player */
  listen(player) {
    const { canvas, view } = this.board;
    canvas.onpointermove = canvas.onpointerdown = (event) => this.point([event.offsetX, event.offsetY]);
    canvas.onpointerleave = (event) => event.pointerType === "mouse" && this.point(null);
    canvas.onclick = (event) => {
      const cell = view.cellAt([event.offsetX, event.offsetY]);
      if (cell === null || !view.canZoom) return;
      this.pointer = null;
      player.zoomTo(cell);
    };
  }

  /** @param {string} selector @param {string} text */
  write(selector, text, within = this.root) {
    const node = select(selector, within);
    if (node.textContent !== text) node.textContent = text;
  }

  /** @param {number} cell @returns {string} */
  position(cell) {
    const { cols, firstIndex } = this.run;
    return `(${Math.floor(cell / cols) + firstIndex}, ${(cell % cols) + firstIndex})`;
  }

  /** Reads out what a cell holds now. @param {Point | null} pointer */
  point(pointer) {
    const { board, search } = this;
    this.pointer = pointer;
    const cell = pointer && board.view.cellAt(pointer);
    if (cell === null) return this.write(".pointed", this.note);
    /** @type {(kind: number, value: number | null) => string} */
    const describe = (kind, value) => [board.legend.kinds[kind]?.name, value].filter((part) => part !== undefined && part !== null).join(": ");
    const sprites = this.run.frames[board.frame][2].filter(([, cells]) => cells.includes(cell));
    const things = [...sprites.map(([kind, , , number]) => describe(kind, number)), describe(...board.tiles[cell])].filter(Boolean);
    const found = search ? [`${labels.search}: ${search[cell] < 0 ? "–" : search[cell]}`] : [];
    this.write(".pointed", [this.position(cell), things.join(" · ") || labels.floor, ...found].join(" · "));
  }

  /** @param {number} wanted The player's frame, which may be past this run's end. @param {number} glide */
  show(wanted, glide) {
    const { run, board } = this;
    const frame = Math.min(wanted, run.frames.length - 1);
    const event = run.events.findIndex(([at]) => at >= frame);
    const [[time, , sprites, gauges], [, caption, , marks]] = [run.frames[frame], run.events[event]];
    const search = control("#search").checked ? run.searches.findLast(([from]) => from <= frame) : undefined;
    this.search = search?.[1]?.split(",").map((value) => (value ? Number(value) : -1)) ?? null;
    this.write(".time", String(time));
    this.write(".position", sprites[0]?.[1].length ? this.position(sprites[0][1][0]) : "–");
    this.gauges.forEach((gauge, index) => this.write("dd", String(gauges.find(([name]) => name === index)?.[1] ?? "–"), gauge));
    this.write(".caption", unbroken(caption));
    select(".caption", this.root).classList.toggle("ending", frame === run.frames.length - 1);
    select(".caption", this.root).classList.toggle("faulty", marks.some(([mark]) => mark === "fault"));
    board.draw({ frame, event, glide: frame < wanted ? 1 : glide, search: this.search, zoomed: control("#zoom").checked });
    board.canvas.setAttribute("aria-label", caption);
    if (search) this.note = this.search ? `${labels.corner}: ${labels.search}` : labels.noSearch;
    else this.note = board.view.showsNumbers ? "" : labels.look;
    this.point(this.pointer);
    this.highlight(this.buttons[event]);
  }

  /** @param {HTMLElement} button */
  highlight(button) {
    if (button.hasAttribute("aria-current")) return;
    this.current.removeAttribute("aria-current");
    this.current.tabIndex = -1;
    this.current = button;
    button.setAttribute("aria-current", "step");
    button.tabIndex = 0;
    this.list.scrollTop = (button.parentElement?.offsetTop ?? 0) - this.list.clientHeight / 3;
  }
}
