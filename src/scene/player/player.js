/* global Panel, Pen, cloned, control, element */
/* exported Player */

/** @typedef {{name: string, fault: number | null, legend: Legend, runs: Run[]}} Scene */
/** @typedef {{labels: Record<string, string>, scenes: Scene[]}} Replay */

/** In play, the sprites arrive after this share of a frame's time. A single step takes so many milliseconds. */
const GLIDE_SHARE = 0.5;
const STEP_MS = 220;

const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
/** In pixels, as in `player.css`. */
const NARROW = 708;

/** The clock that all panels follow. It counts frames, since several may share a time. */
class Player {
  /** The keys work while the focus is within `keyed`, which is the player itself unless it has a page to itself.
   * @param {Replay} replay @param {HTMLElement} parent It must be in the page. @param {GlobalEventHandlers} [keyed] */
  constructor({ labels, scenes }, parent, keyed) {
    this.labels = labels;
    this.root = parent.appendChild(cloned("replay-parts", labels));
    /** @type {Panel[]} */
    this.panels = [];
    this.scene = scenes[0];
    this.frame = 0;
    this.end = 0;
    this.isPlaying = false;
    /** The pending animation request, if any. */
    this.request = 0;
    this.resizing = new ResizeObserver(() => this.root.isConnected && this.show());
    new ResizeObserver(() => this.placeLists()).observe(this.root);
    listen(this, keyed ?? this.root);
    this.open(this.scene);
  }

  /** @param {string} selector @returns {HTMLInputElement} */
  control(selector) {
    return control(selector, this.root);
  }

  /** After a change between light and dark. */
  repaint() {
    this.drawLegend();
    this.show();
  }

  /** @param {Scene} scene */
  open(scene) {
    const { runs, legend, fault } = scene;
    this.scene = scene;
    this.panels = runs.map((run) => new Panel(run, legend, this));
    this.end = Math.max(...runs.map((run) => run.frames.length - 1));
    this.control("#lists").replaceChildren();
    this.control("#runs").replaceChildren(...this.panels.map((panel) => panel.root));
    this.root.classList.toggle("pair", runs.length > 1);
    this.control("#search-option").hidden = runs[0].searches.length === 0;
    this.control("#timeline").max = String(this.end);
    this.control("#fault").hidden = fault === null;
    this.control("#fault").style.setProperty("--share", String((fault ?? 0) / Math.max(1, this.end)));
    this.placeLists();
    this.drawLegend();
    this.goTo(fault ?? 0);
    // Numbers that cannot be read are worth a zoom only where there is something to follow.
    const { view } = this.panels[0].board;
    this.control("#zoom").checked = legend.digits > 0 && view.wholeCell < view.readable && (fault !== null || runs[0].frames[0][2].length > 0);
    this.show();
    this.resizing.disconnect();
    for (const panel of this.panels) this.resizing.observe(panel.board.canvas);
  }

  /** Where a list of events would take room from the boards, it goes below the controls. */
  placeLists() {
    for (const { list, root } of this.panels) {
      const place = this.panels.length > 1 || this.root.clientWidth <= NARROW ? this.control("#lists") : root;
      if (list.parentElement !== place) place.append(list);
    }
  }

  drawLegend() {
    const { legend } = this.scene;
    /** @type {(name: string, draw: (pen: Pen) => void) => HTMLElement} */
    const entry = (name, draw) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 100, height: 100 });
      draw(new Pen(canvas, legend));
      return element("li", canvas, name);
    };
    this.control("#legend").replaceChildren(
      ...legend.kinds.map((kind) =>
        entry(kind.name, (pen) => (kind.fillsCell && !kind.isSprite ? pen.ground(kind, 0.6 * kind.largest, [0, 0], 0) : pen.shape(kind))),
      ),
      ...legend.marks.map(([mark, meaning]) => entry(meaning, (pen) => pen.mark(mark))),
    );
  }

  /** @param {number} glide */
  show(glide = 1) {
    this.control("#timeline").value = String(this.frame);
    for (const panel of this.panels) panel.show(this.frame, prefersStill.matches ? 1 : glide);
    this.control("#zoom-option").hidden = !this.panels[0].board.view.canZoom;
  }

  /** @param {number | null} cell The cell to keep in view, or `null` to follow the run again. */
  zoomTo(cell) {
    for (const { board } of this.panels) board.pinned = cell;
    if (cell !== null) this.control("#zoom").checked = true;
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
    this.control("#play").classList.toggle("playing", isPlaying);
    for (const name of ["title", "aria-label"]) this.control("#play").setAttribute(name, this.labels[isPlaying ? "pause" : "play"]);
  }

  toggle() {
    if (this.isPlaying) return this.goTo(this.frame);
    let [clock, before] = [this.frame === this.end ? 0 : this.frame, performance.now()];
    /** @type {FrameRequestCallback} */
    const tick = (now) => {
      clock += (Math.max(0, Math.min(now - before, 250)) / 1000) * Number(this.control("#speed").value);
      before = now;
      if (clock >= this.end || !this.root.isConnected) return this.goTo(this.end);
      const moved = this.frame !== Math.ceil(clock);
      this.frame = Math.ceil(clock);
      if (moved || !prefersStill.matches) this.show(Math.min(1, (clock - this.frame + 1) / GLIDE_SHARE));
      this.schedule(tick, true);
    };
    this.schedule(tick, true);
  }
}

/** @param {Player} player @param {GlobalEventHandlers} keyed */
function listen(player, keyed) {
  /** @type {Record<string, () => void>} */
  const actions = {
    first: () => player.goTo(0),
    back: () => player.goTo(player.frame - 1),
    play: () => player.toggle(),
    step: () => player.step(),
    last: () => player.goTo(player.end),
    fault: () => player.goTo(player.scene.fault ?? 0),
  };
  for (const [id, action] of Object.entries(actions)) player.control(`#${id}`).onclick = action;
  /** @type {Partial<Record<string, () => void>>} Physical keys, which a Korean input method leaves alone. */
  const keys = {
    Home: actions.first,
    ArrowLeft: actions.back,
    Space: actions.play,
    ArrowRight: actions.step,
    End: actions.last,
    BracketLeft: () => player.goToEvent(-1),
    BracketRight: () => player.goToEvent(1),
    KeyS: () => player.control("#search").click(),
    KeyZ: () => player.control("#zoom").click(),
  };
  // The keys are the player's whichever control was used last. Only a text that scrolls keeps them.
  keyed.onkeydown = keyed.onkeyup = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (target.matches("pre[tabindex]") || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = event.code === "Enter" && target.matches("[type=checkbox]") ? () => target.click() : keys[event.code];
    if (action) event.preventDefault();
    if (event.type === "keydown") action?.();
  };
  player.control("#timeline").oninput = () => player.goTo(Number(player.control("#timeline").value));
  player.control("#search").onchange = () => player.show();
  player.control("#zoom").onchange = () => player.zoomTo(null);
}
