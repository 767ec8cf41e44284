/* global Board, Pen */

/** @typedef {{name: string, opensAt: number, legend: [kind: string, meaning: string][], runs: Run[]}} Scene */
/**
 * @typedef {object} PageData
 * @property {string} title
 * @property {string} source
 * @property {Record<string, string>} labels
 * @property {Record<keyof Icons, string>} icons
 * @property {{heading: string, text: string, verbatim: boolean}[]} findings
 * @property {Scene[]} scenes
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

/** @type {PageData} */
const data = JSON.parse(select("#data").textContent ?? "");
/** @type {Icons} */
const icons = { actor: new Path2D(data.icons.actor), piece: new Path2D(data.icons.piece), goal: new Path2D(data.icons.goal) };

/** @param {ParentNode} root */
function label(root) {
  for (const node of root.querySelectorAll("[data-text]")) node.textContent = data.labels[node.getAttribute("data-text") ?? ""];
  for (const node of root.querySelectorAll("[data-name]")) {
    for (const name of ["title", "aria-label"]) node.setAttribute(name, data.labels[node.getAttribute("data-name") ?? ""]);
  }
}

/** One run: its board, its numbers and its list of events. */
class Panel {
  /** @param {Run} run @param {(time: number) => void} goTo */
  constructor(run, goTo) {
    const template = /** @type {HTMLTemplateElement} */ (select("#run"));
    this.root = /** @type {HTMLElement} */ (select("article", template.content).cloneNode(true));
    this.run = run;
    this.board = new Board(/** @type {HTMLCanvasElement} */ (select("canvas", this.root)), run, icons);
    /** @type {number[] | null} */
    this.search = null;
    this.buttons = run.events.map(([time, caption]) => {
      const button = element("button", unbroken(caption));
      button.dataset.time = String(time);
      button.tabIndex = -1;
      button.onclick = () => goTo(time);
      return button;
    });
    this.current = this.buttons[0];
    for (const button of this.buttons) select(".events", this.root).append(element("li", button));
    this.board.canvas.onpointermove = this.board.canvas.onpointerdown = (event) => this.point(event);
    this.write(".label", run.label ?? "");
    label(this.root);
  }

  /** @param {string} selector @param {string} text */
  write(selector, text) {
    const node = select(selector, this.root);
    if (node.textContent !== text) node.textContent = text;
  }

  /** @param {number} cell @returns {string} */
  position(cell) {
    return `(${Math.floor(cell / this.run.cols)}, ${cell % this.run.cols})`;
  }

  /** @param {PointerEvent} event */
  point(event) {
    const cell = this.board.cellAt(event.offsetX, event.offsetY);
    if (cell === null) return;
    const found = this.search ? ` · ${data.labels.search}: ${this.search[cell] < 0 ? "–" : this.search[cell]}` : "";
    this.write(".pointed", `${this.position(cell)} · ${data.labels.value}: ${this.run.values[cell]}${found}`);
  }

  /** @param {number} wanted The player's time, which may be past this run's end. @param {number} glide */
  show(wanted, glide) {
    const { run } = this;
    const time = Math.min(wanted, run.steps.length - 1);
    const event = run.events.findIndex(([at]) => at >= time);
    const ending = time === run.steps.length - 1 ? run.events[run.events.length - 1] : null;
    const search = control("#search").checked ? run.searches.findLast(([from]) => from <= time) : undefined;
    this.search = search?.[1]?.split(",").map((value) => (value ? Number(value) : -1)) ?? null;
    const marks = ending ? ending[3] : run.events[event][3];
    this.board.draw({ time, event, glide: time < wanted ? 1 : glide, marks, search: this.search, zoomed: control("#zoom").checked });
    this.board.canvas.setAttribute("aria-label", run.events[event][1]);
    this.write(".time", String(time));
    this.write(".position", this.position(run.steps[time][0]));
    this.write(".gauge", String(run.steps[time][1]));
    this.write(".caption", unbroken(run.events[event][1]));
    this.write(".ending", unbroken(ending?.[1] ?? ""));
    this.write(".pointed", !search ? "" : this.search ? `${data.labels.corner}: ${data.labels.search}` : data.labels.noSearch);
    this.highlight(this.buttons[ending ? run.events.length - 1 : event]);
  }

  /** @param {HTMLElement} button */
  highlight(button) {
    if (button.hasAttribute("aria-current")) return;
    this.current.removeAttribute("aria-current");
    this.current.tabIndex = -1;
    this.current = button;
    button.setAttribute("aria-current", "step");
    button.tabIndex = 0;
    const list = select(".events", this.root);
    list.scrollTop = (button.parentElement?.offsetTop ?? 0) - list.clientHeight / 3;
  }
}

/** The clock that all panels follow. */
class Player {
  constructor() {
    /** @type {Panel[]} */
    this.panels = [];
    this.scene = data.scenes[0];
    this.time = 0;
    this.end = 0;
    /** The pending animation frame, or 0 while paused. */
    this.frame = 0;
  }

  /** @param {Scene} scene */
  open(scene) {
    this.scene = scene;
    this.panels = scene.runs.map((run) => new Panel(run, (time) => this.goTo(time)));
    this.end = Math.max(...scene.runs.map((run) => run.steps.length - 1));
    select("#runs").replaceChildren(...this.panels.map((panel) => panel.root));
    select("#runs").classList.toggle("pair", this.panels.length > 1);
    select("#zoom-option").hidden = scene.runs[0].cols <= 10;
    control("#timeline").max = String(this.end);
    this.drawLegend();
    this.goTo(scene.opensAt);
  }

  drawLegend() {
    const entries = (this.scene?.legend ?? []).map(([kind, meaning]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 100, height: 100 });
      new Pen(canvas, icons).symbol(kind);
      return element("li", canvas, meaning);
    });
    select("#legend").replaceChildren(...entries);
  }

  /** @param {number} glide */
  show(glide = 1) {
    control("#timeline").value = String(this.time);
    for (const panel of this.panels) panel.show(this.time, glide);
  }

  /** @param {number} time */
  goTo(time) {
    this.schedule(null);
    this.time = Math.max(0, Math.min(time, this.end));
    this.show();
  }

  /** @param {-1 | 1} way */
  goToEvent(way) {
    const times = this.scene.runs.flatMap((run) => run.events.map(([time]) => time * way));
    this.goTo(way * times.reduce((best, time) => (time > this.time * way ? Math.min(best, time) : best), Infinity));
  }

  /** @param {FrameRequestCallback | null} tick `null` pauses. */
  schedule(tick) {
    cancelAnimationFrame(this.frame);
    this.frame = tick ? requestAnimationFrame(tick) : 0;
    select("#play").classList.toggle("playing", tick !== null);
    for (const name of ["title", "aria-label"]) select("#play").setAttribute(name, data.labels[tick ? "pause" : "play"]);
  }

  toggle() {
    if (this.frame) return this.goTo(this.time);
    const glides = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    let [clock, before] = [this.time === this.end ? 0 : this.time, performance.now()];
    /** @type {FrameRequestCallback} */
    const tick = (now) => {
      clock += (Math.max(0, Math.min(now - before, 250)) / 1000) * Number(control("#speed").value);
      before = now;
      if (clock >= this.end) return this.goTo(this.end);
      const moved = this.time !== Math.ceil(clock);
      this.time = Math.ceil(clock);
      if (glides || moved) this.show(glides ? Math.min(1, 2.5 * (clock - this.time + 1)) : 1);
      this.schedule(tick);
    };
    this.schedule(tick);
  }
}

/** @param {Player} player */
function listen(player) {
  /** @type {Record<string, () => void>} */
  const actions = {
    first: () => player.goTo(0),
    back: () => player.goTo(player.time - 1),
    play: () => player.toggle(),
    step: () => player.goTo(player.time + 1),
    last: () => player.goTo(player.end),
  };
  for (const [id, action] of Object.entries(actions)) select(`#${id}`).onclick = action;
  /** @type {Record<string, () => void>} Physical keys, which a Korean input method leaves alone. */
  const keys = {
    Home: actions.first,
    ArrowLeft: actions.back,
    Space: actions.play,
    ArrowRight: actions.step,
    End: actions.last,
    BracketLeft: () => player.goToEvent(-1),
    BracketRight: () => player.goToEvent(1),
    KeyS: () => select("#search").click(),
  };
  document.onkeydown = (event) => {
    const ownsKey = /** @type {Element} */ (event.target).matches(event.code === "Space" ? "button, select, [type=checkbox]" : "select");
    if (ownsKey || event.ctrlKey || event.metaKey || event.altKey || !keys[event.code]) return;
    event.preventDefault();
    keys[event.code]();
  };
  select("#timeline").oninput = () => player.goTo(Number(control("#timeline").value));
  select("#search").onchange = select("#zoom").onchange = window.onresize = () => player.show();
  select("#scene").onchange = () => player.open(data.scenes[Number(control("#scene").value)]);
}

function start() {
  const player = new Player();
  label(document);
  select("#title").textContent = data.title;
  select("#source").textContent = data.source;
  select("#summary").textContent = data.scenes[0]?.name ?? "";
  select("#scene").append(...data.scenes.map((scene, index) => new Option(scene.name, String(index))));
  select(data.scenes.length > 1 ? "#summary" : "#scene").hidden = true;
  for (const { heading, text, verbatim } of data.findings) {
    select("#findings").append(element("div", element("h2", heading), element(verbatim ? "pre" : "p", verbatim ? text : unbroken(text))));
  }
  /** @param {boolean} [dark] Toggles when left out. */
  const setTheme = (dark) => {
    document.documentElement.classList.toggle("dark", dark);
    player.drawLegend();
    player.show();
  };
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  prefersDark.onchange = () => setTheme(prefersDark.matches);
  select("#theme").onclick = () => setTheme();
  setTheme(prefersDark.matches);
  if (data.scenes.length === 0) {
    for (const part of ["#summary", "footer"]) select(part).hidden = true;
    return;
  }
  listen(player);
  player.open(data.scenes[0]);
}

start();
