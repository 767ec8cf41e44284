/* global Board, ask, attempt, button, fill, link, make, named, placeOf, say, select, sentence, stars */
/* exported drawCovers, showList, standing, standingOf, studyPath */

/** @typedef {{key: string, title: string, number: number | null, topic: string | null, difficulty: number | null}} Row Only a built-in problem has a topic. */
/** @typedef {"solved" | "failing" | "untried"} Standing */

/** @type {Record<string, Replay> | undefined} */
let covers;

/** @type {() => Promise<Row[]>} */
const studyPath = async () => (await ask("problems", {})).rows.filter((/** @type {Row} */ row) => row.topic);

/** @param {Status} now @param {string} key @returns {Standing} */
function standingOf(now, key) {
  const verdict = now.solved.find(([problem]) => problem === key);
  return verdict ? (verdict[1] ? "solved" : "failing") : "untried";
}

/** @param {Standing} kind @returns {HTMLElement} */
function standing(kind) {
  if (kind === "untried") return make("span.badge", say("안 푼 문제", "Untried"));
  return kind === "solved" ? make("span.badge.accepted", say("해결", "Solved")) : make("span.badge.rejected", say("도전 중", "Failing"));
}

/** Each card shows a moment from the middle of its problem's first example. */
function drawCovers() {
  for (const canvas of /** @type {NodeListOf<HTMLCanvasElement>} */ (document.querySelectorAll("canvas[data-cover]"))) {
    const scene = covers?.[canvas.dataset.cover ?? ""]?.scenes[0];
    if (!scene) continue;
    const event = Math.floor((scene.runs[0].events.length - 1) / 2);
    new Board(canvas, scene.runs[0], scene.legend, false).draw({ frame: scene.runs[0].events[event][0], event, glide: 1, search: null, zoomed: false });
  }
}

/** @param {Row} row @param {number | undefined} step @returns {HTMLElement} */
function card({ key, title, number, topic, difficulty }, step) {
  const cover = topic && make("canvas");
  if (cover) cover.dataset.cover = key;
  const about = [number, topic ?? (key !== String(number) && key !== title && key)].filter(Boolean).join(" · ");
  const text = make("div", make("b", step !== undefined && make("span.step", String(step)), title), make("small", about), make("div.row", difficulty !== null && stars(difficulty), make("span.state")));
  const made = link("a.card.problem", placeOf(key), cover, text);
  made.dataset.key = key;
  return made;
}

/** Judges, one after another, the files that were found for problems without a verdict. */
class Backlog {
  constructor() {
    this.root = make("div.backlog");
    this.trouble = make("div");
    this.isRunning = false;
    this.isSending = false;
    /** @type {Set<string>} */
    this.sent = new Set();
  }

  /** @param {Status} now */
  async update(now) {
    const left = now.files.filter(([key]) => standingOf(now, key) === "untried" && !this.sent.has(key));
    const start = button("button", say("모두 채점", "Judge them all"), () => {
      this.isRunning = true;
      return this.update(now);
    });
    const words = this.isRunning
      ? say(`찾은 파일을 차례로 채점합니다. 남은 문제: ${left.length}개`, `Judging the files in turn. Still to go: ${left.length}`)
      : say(`아직 채점하지 않은 풀이 파일이 ${left.length}문제에 있습니다.`, `Problems with a file that is not judged yet: ${left.length}`);
    fill(this.root, left.length > 0 && make("p.notice", make("span", words), !this.isRunning && start), this.trouble);
    this.isRunning &&= left.length > 0;
    if (!this.isRunning || this.isSending || now.busy.length > 0) return;
    const [problem, name] = left[0];
    this.sent.add(problem);
    this.isSending = true;
    this.isRunning = await attempt(this.trouble, () => ask("judge", { problem, program: { from: "file", name, pypy: false }, unasked: true }));
    this.isSending = false;
  }
}

/** @param {HTMLElement} parent @param {string} text What is searched for. @returns {Promise<Shown>} */
async function showList(parent, text) {
  const path = await studyPath();
  const [progress, results, skipped, backlog] = [make("div.progress"), make("div"), make("details.skipped", make("summary"), make("ul")), new Backlog()];
  const placeholder = say("번호나 제목으로 찾기", "Search by number or title");
  const search = named(Object.assign(document.createElement("input"), { type: "search", value: text, placeholder }), placeholder);
  /** @type {Status | undefined} */
  let last;

  /** @param {Status} now */
  const mark = (now) => {
    for (const one of /** @type {NodeListOf<HTMLElement>} */ (results.querySelectorAll("a.problem"))) {
      const key = one.dataset.key ?? "";
      const [kind, hasFile] = [standingOf(now, key), now.files.some(([problem]) => problem === key)];
      const waiting = now.busy.includes(key) ? make("span.badge.busy", say("채점 중", "Judging")) : kind === "untried" && hasFile && make("span.badge.found", say("채점 전", "Not judged"));
      one.dataset.standing = kind;
      fill(select(".state", one), waiting || standing(kind));
    }
  };
  const list = async () => {
    const wanted = search.value;
    /** @type {{rows: Row[], more: number, hasFolders: boolean}} */
    const { rows, more, hasFolders } = await ask("problems", { text: wanted });
    if (wanted !== search.value) return;
    const [own, folders] = [rows.filter((row) => row.topic), rows.filter((row) => !row.topic)];
    const elsewhere = say("다른 문제도 풀려면 `gridrun serve --problems 폴더`로 실행하세요.", "For more problems, start with `gridrun serve --problems DIR`.");
    fill(
      results,
      make("section.cards", ...own.map((row) => card(row, path.findIndex(({ key }) => key === row.key) + 1))),
      folders.length > 0 && make("h2", say("폴더의 문제", "Problems from the folder")),
      make("section.cards", ...folders.map((row) => card(row, undefined))),
      more > 0 && make("p.aside", say(`${more}개가 더 있습니다. 번호나 제목으로 찾으세요.`, `There are ${more} more. Search by number or title.`)),
      rows.length === 0 && make("p.empty", say("그런 번호나 제목의 문제가 없습니다. ", "No problem has such a number or title. "), ...sentence(hasFolders ? "" : elsewhere)),
    );
    drawCovers();
    if (last) mark(last);
  };
  search.oninput = () => {
    history.replaceState(history.state, "", search.value ? `#/search/${encodeURIComponent(search.value)}` : "#/");
    list().catch(() => {});
  };

  const lead = say("위에서부터 차례로 푸세요. 틀리면 가장 작은 반례와 어긋난 줄을 알려 드립니다.", "Work through them in order. A wrong program gets its smallest counterexample, and the line.");
  const title = make("div", make("h1", say("한 달 연습 코스", "A month of practice")), make("p.aside", lead));
  fill(parent, make("section.card.hero", title, progress), backlog.root, search, results, skipped);
  document.title = "gridrun";
  covers ??= await ask("covers", {});
  await list();
  return {
    update(now) {
      last = now;
      const kinds = path.map(({ key }) => standingOf(now, key));
      const [solved, next] = [kinds.filter((kind) => kind === "solved").length, path[kinds.findIndex((kind) => kind !== "solved")]];
      const onward = next && link("a.button.primary", placeOf(next.key), `${solved > 0 ? say("이어서 풀기", "Go on") : say("시작하기", "Start")}: ${next.title}`);
      const count = make("p", make("b", String(solved)), say(` / ${path.length}문제 해결`, ` of ${path.length} solved`));
      if (progress.dataset.kinds !== String(kinds)) fill(progress, make("div", count, make("div.pips", ...kinds.map((kind) => make(`span.${kind}`)))), onward);
      progress.dataset.kinds = String(kinds);
      skipped.hidden = now.skipped.length === 0;
      fill(select("summary", skipped), say("이 폴더에서 풀이로 보지 않은 파일", "Files in this folder that were not taken for solutions"));
      fill(select("ul", skipped), ...now.skipped.map((line) => make("li", line)));
      backlog.update(now);
      mark(now);
    },
  };
}
