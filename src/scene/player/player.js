/* global Panel, Pen, about, control, element, label, labels, scenes, select, showProgram, unbroken */

/** @typedef {{name: string, fault: number | null, legend: Legend, runs: Run[]}} Scene */

/** In play, the sprites arrive after this share of a frame's time. A single step takes so many milliseconds. */
const GLIDE_SHARE = 0.5;
const STEP_MS = 220;

const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
const isNarrow = matchMedia("(max-width: 720px)");

/** The clock that all panels follow. It counts frames, since several may share a time. */
class Player {
  constructor() {
    /** @type {Panel[]} */
    this.panels = [];
    this.scene = scenes[0];
    this.frame = 0;
    this.end = 0;
    this.isPlaying = false;
    /** The pending animation request, if any. */
    this.request = 0;
    this.resizing = new ResizeObserver(() => this.show());
  }

  /** @param {Scene} scene */
  open(scene) {
    const { runs, legend, fault } = scene;
    this.scene = scene;
    this.panels = runs.map((run) => new Panel(run, legend, this));
    this.end = Math.max(...runs.map((run) => run.frames.length - 1));
    select("#runs").replaceChildren(...this.panels.map((panel) => panel.root));
    document.body.classList.toggle("pair", runs.length > 1);
    select("#search-option").hidden = runs[0].searches.length === 0;
    control("#timeline").max = String(this.end);
    select("#fault").hidden = fault === null;
    select("#fault").style.setProperty("--share", String((fault ?? 0) / Math.max(1, this.end)));
    this.placeLists();
    this.drawLegend();
    this.goTo(fault ?? 0);
    // Numbers that cannot be read are worth a zoom only where there is something to follow.
    const { view } = this.panels[0].board;
    control("#zoom").checked = legend.digits > 0 && view.wholeCell < view.readable && (fault !== null || runs[0].frames[0][2].length > 0);
    this.show();
    this.resizing.disconnect();
    for (const panel of this.panels) this.resizing.observe(panel.board.canvas);
  }

  /** Where a list of events would take room from the boards, it goes below the controls. */
  placeLists() {
    select("#lists").replaceChildren();
    for (const { list, root } of this.panels) (this.panels.length > 1 || isNarrow.matches ? select("#lists") : root).append(list);
  }

  drawLegend() {
    const { legend } = this.scene;
    /** @type {(name: string, draw: (pen: Pen) => void) => HTMLElement} */
    const entry = (name, draw) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 100, height: 100 });
      draw(new Pen(canvas, legend));
      return element("li", canvas, name);
    };
    select("#legend").replaceChildren(
      ...legend.kinds.map((kind) =>
        entry(kind.name, (pen) => (kind.fillsCell && !kind.isSprite ? pen.ground(kind, 0.6 * kind.largest, [0, 0], 0) : pen.shape(kind))),
      ),
      ...legend.marks.map(([mark, meaning]) => entry(meaning, (pen) => pen.mark(mark))),
    );
  }

  /** @param {number} glide */
  show(glide = 1) {
    control("#timeline").value = String(this.frame);
    for (const panel of this.panels) panel.show(this.frame, prefersStill.matches ? 1 : glide);
    select("#zoom-option").hidden = !this.panels[0].board.view.canZoom;
  }

  /** @param {number | null} cell The cell to keep in view, or `null` to follow the run again. */
  zoomTo(cell) {
    for (const { board } of this.panels) board.pinned = cell;
    if (cell !== null) control("#zoom").checked = true;
    this.show();
  }

  /** @param {number} frame */
  goTo(frame) {
    this.schedule(null, false);
    this.frame = Math.max(0, Math.min(frame, this.end));
    this.show();
  }

  /** @param {-1 | 1} way */
  goToEvent(way) {
    const frames = this.scene.runs.flatMap((run) => run.events.map(([frame]) => frame * way));
    this.goTo(way * frames.reduce((best, frame) => (frame > this.frame * way ? Math.min(best, frame) : best), Infinity));
  }

  step() {
    if (this.frame === this.end || prefersStill.matches) return this.goTo(this.frame + 1);
    const began = performance.now();
    const tick = () => {
      const glide = Math.min(1, (performance.now() - began) / STEP_MS);
      this.show(glide);
      this.schedule(glide < 1 ? tick : null, false);
    };
    this.frame++;
    tick();
  }

  /** @param {FrameRequestCallback | null} tick @param {boolean} isPlaying */
  schedule(tick, isPlaying) {
    cancelAnimationFrame(this.request);
    this.request = tick ? requestAnimationFrame(tick) : 0;
    this.isPlaying = isPlaying;
    select("#play").classList.toggle("playing", isPlaying);
    for (const name of ["title", "aria-label"]) select("#play").setAttribute(name, labels[isPlaying ? "pause" : "play"]);
  }

  toggle() {
    if (this.isPlaying) return this.goTo(this.frame);
    let [clock, before] = [this.frame === this.end ? 0 : this.frame, performance.now()];
    /** @type {FrameRequestCallback} */
    const tick = (now) => {
      clock += (Math.max(0, Math.min(now - before, 250)) / 1000) * Number(control("#speed").value);
      before = now;
      if (clock >= this.end) return this.goTo(this.end);
      const moved = this.frame !== Math.ceil(clock);
      this.frame = Math.ceil(clock);
      if (moved || !prefersStill.matches) this.show(Math.min(1, (clock - this.frame + 1) / GLIDE_SHARE));
      this.schedule(tick, true);
    };
    this.schedule(tick, true);
  }
}

/** @param {Player} player */
function listen(player) {
  /** @type {Record<string, () => void>} */
  const actions = {
    first: () => player.goTo(0),
    back: () => player.goTo(player.frame - 1),
    play: () => player.toggle(),
    step: () => player.step(),
    last: () => player.goTo(player.end),
    fault: () => player.goTo(player.scene.fault ?? 0),
  };
  for (const [id, action] of Object.entries(actions)) select(`#${id}`).onclick = action;
  /** @type {Partial<Record<string, () => void>>} Physical keys, which a Korean input method leaves alone. */
  const keys = {
    Home: actions.first,
    ArrowLeft: actions.back,
    Space: actions.play,
    ArrowRight: actions.step,
    End: actions.last,
    BracketLeft: () => player.goToEvent(-1),
    BracketRight: () => player.goToEvent(1),
    KeyS: () => select("#search").click(),
    KeyZ: () => select("#zoom").click(),
  };
  // The keys are the player's whichever control was used last. Only a text that scrolls keeps them.
  document.onkeydown = document.onkeyup = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (target.matches("pre[tabindex]") || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = event.code === "Enter" && target.matches("[type=checkbox]") ? () => target.click() : keys[event.code];
    if (action) event.preventDefault();
    if (event.type === "keydown") action?.();
  };
  select("#timeline").oninput = () => player.goTo(Number(control("#timeline").value));
  select("#search").onchange = () => player.show();
  select("#zoom").onchange = () => player.zoomTo(null);
  select("#scene").onchange = () => player.open(scenes[Number(control("#scene").value)]);
  isNarrow.onchange = () => player.placeLists();
}

function showFindings() {
  for (const { heading, text, form } of about.findings) {
    const isVerbatim = form === "verbatim" || form === "leading";
    const body = isVerbatim ? element("pre", text.trim() ? text : element("i", labels.nothing)) : element("p", unbroken(text));
    const box = Object.assign(element("div", element("h2", heading), body), { className: form });
    if (form !== "verbatim") select("#findings").append(element("div"));
    select("#findings > :last-child").append(box);
    // A text that does not fit can take the focus, so that the keys scroll it.
    const overflows = () => body.scrollWidth > body.clientWidth || body.scrollHeight > body.clientHeight;
    new ResizeObserver(() => (overflows() ? body.setAttribute("tabindex", "0") : body.removeAttribute("tabindex"))).observe(body);
  }
}

function start() {
  label(document);
  select("#title").textContent = about.title;
  select("#source").textContent = about.source;
  select("#summary").textContent = scenes[0]?.name ?? "";
  select("#scene").append(...scenes.map((scene, index) => new Option(scene.name, String(index))));
  select("#scene").hidden = scenes.length < 2;
  select("#summary").hidden = scenes.length !== 1;
  select("#player").hidden = scenes.length === 0;
  document.body.classList.toggle("report", about.findings.length > 0 && scenes.length > 0);
  showFindings();
  showProgram();
  const player = scenes.length > 0 ? new Player() : null;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  /** @param {boolean} [dark] Toggles when left out. */
  const setTheme = (dark) => {
    document.documentElement.classList.toggle("dark", dark);
    player?.drawLegend();
    player?.show();
  };
  document.documentElement.classList.toggle("dark", prefersDark.matches);
  prefersDark.onchange = () => setTheme(prefersDark.matches);
  select("#theme").onclick = () => setTheme();
  if (!player) return;
  listen(player);
  player.open(scenes[0]);
}

start();
