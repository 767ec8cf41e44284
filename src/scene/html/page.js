/* global Player, control, element, label, select, showProgram, unbroken */

/**
 * @typedef {object} About What `html/mod.rs` says of a page that stands alone.
 * @property {string} title
 * @property {string} source
 * @property {Program | null} program
 * @property {{heading: string, text: string, form: string}[]} findings
 */

/** @type {[About, Replay]} */
const [about, replay] = JSON.parse(select("#data").textContent ?? "");

function showFindings() {
  for (const { heading, text, form } of about.findings) {
    const isVerbatim = form === "verbatim" || form === "leading";
    const body = isVerbatim ? element("pre", text.trim() ? text : element("i", replay.labels.nothing)) : element("p", unbroken(text));
    const box = Object.assign(element("div", element("h2", heading), body), { className: form });
    if (form !== "verbatim") select("#findings").append(element("div"));
    select("#findings > :last-child").append(box);
    // A text that does not fit can take the focus, so that the keys scroll it.
    const overflows = () => body.scrollWidth > body.clientWidth || body.scrollHeight > body.clientHeight;
    new ResizeObserver(() => (overflows() ? body.setAttribute("tabindex", "0") : body.removeAttribute("tabindex"))).observe(body);
  }
}

function start() {
  const { labels, scenes } = replay;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  document.documentElement.classList.toggle("dark", prefersDark.matches);
  label(document, labels);
  select("#title").textContent = about.title;
  select("#source").textContent = about.source;
  select("#summary").textContent = scenes[0]?.name ?? "";
  select("#scene").append(...scenes.map((scene, index) => new Option(scene.name, String(index))));
  select("#scene").hidden = scenes.length < 2;
  select("#summary").hidden = scenes.length !== 1;
  document.body.classList.toggle("report", about.findings.length > 0 && scenes.length > 0);
  showFindings();
  if (about.program) showProgram(about.program, document.body);
  if (about.program?.film) select("#program").focus({ preventScroll: true });
  const player = scenes.length > 0 ? new Player(replay, document.body, document) : null;
  /** @param {boolean} [dark] Toggles when left out. */
  const setTheme = (dark) => {
    document.documentElement.classList.toggle("dark", dark);
    player?.repaint();
  };
  prefersDark.onchange = () => setTheme(prefersDark.matches);
  select("#theme").onclick = () => setTheme();
  select("#scene").onchange = () => player?.open(scenes[Number(control("#scene").value)]);
}

start();
