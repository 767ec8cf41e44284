/* global Board, cloned, element, select, unbroken */
/* exported Panel */

/** One run: its board, its numbers and its list of events. */
class Panel {
  /** @param {Run} run @param {Legend} legend @param {Player} player */
  constructor(run, legend, player) {
    this.player = player;
    this.root = cloned("run", player.labels);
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
    this.listen();
    this.write(".label", run.label);
  }

  listen() {
    const { canvas, view } = this.board;
    canvas.onpointermove = canvas.onpointerdown = (event) => this.point([event.offsetX, event.offsetY]);
    canvas.onpointerleave = (event) => event.pointerType === "mouse" && this.point(null);
    canvas.onclick = (event) => {
      const cell = view.cellAt([event.offsetX, event.offsetY]);
      if (cell === null || !view.canZoom) return;
      this.pointer = null;
      this.player.zoomTo(cell);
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
    const [{ board, search }, { labels }] = [this, this.player];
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
    const { run, board, player } = this;
    const frame = Math.min(wanted, run.frames.length - 1);
    const event = run.events.findIndex(([at]) => at >= frame);
    const [[time, , sprites, gauges], [, caption, , marks]] = [run.frames[frame], run.events[event]];
    const search = player.control("#search").checked ? run.searches.findLast(([from]) => from <= frame) : undefined;
    this.search = search?.[1]?.split(",").map((value) => (value ? Number(value) : -1)) ?? null;
    this.write(".time", String(time));
    this.write(".position", sprites[0]?.[1].length ? this.position(sprites[0][1][0]) : "–");
    this.gauges.forEach((gauge, index) => this.write("dd", String(gauges.find(([name]) => name === index)?.[1] ?? "–"), gauge));
    this.write(".caption", unbroken(caption));
    select(".caption", this.root).classList.toggle("ending", frame === run.frames.length - 1);
    select(".caption", this.root).classList.toggle("faulty", marks.some(([mark]) => mark === "fault"));
    board.draw({ frame, event, glide: frame < wanted ? 1 : glide, search: this.search, zoomed: player.control("#zoom").checked });
    board.canvas.setAttribute("aria-label", caption);
    if (search) this.note = this.search ? `${player.labels.corner}: ${player.labels.search}` : player.labels.noSearch;
    else this.note = board.view.showsNumbers ? "" : player.labels.look;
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
