/* global Cells, Editor, FOLDER, ask, attempt, badge, block, button, caseBlocks, choiceOf, draftOf, fill, link, make, named, originWords, pasted, placeOf, play, recall, remarks, remember, say, sentence */
/* exported showPlayground, toPlayground */

/** @typedef {{message: string, advice: string, line: number | null, column: number | null, excerpt: [string, string, string] | null}} Misreading */
/** @typedef {{error?: Misreading, output?: string, notes?: string[], isPart?: boolean, cases?: number, board?: Editable | null, replay?: Replay | null}} Solved */
/** @typedef {{text: string, isOwn: boolean, earlier: string | null}} Typed With the learner's own text that was last replaced. */

/** @type {(key: string) => Typed | null} */
const typedOf = (key) => recall(`${FOLDER} ${key} input`, null);

/** @param {string} key @param {string} text @param {boolean} isOwn Unlike an example or a counterexample, it cannot be had again. */
function replaceInput(key, text, isOwn) {
  const before = typedOf(key);
  if (before?.text !== text) remember(`${FOLDER} ${key} input`, { text, isOwn, earlier: before?.isOwn ? before.text : (before?.earlier ?? null) });
}

/** @type {(key: string, text: string) => boolean} */
const editInput = (key, text) => remember(`${FOLDER} ${key} input`, { text, isOwn: true, earlier: typedOf(key)?.earlier ?? null });

/** @param {string} key @param {string} text */
function toPlayground(key, text) {
  replaceInput(key, text, false);
  location.hash = placeOf(key, "playground");
}

/** Runs the learner's program on the input. */
class Trial {
  /** @param {string} problem @param {() => string} input */
  constructor(problem, input) {
    this.problem = problem;
    /** @type {[name: string, program: object][]} */
    this.programs = [];
    this.picker = named(document.createElement("select"), say("실행할 프로그램", "The program to run"));
    this.lack = make("p.aside");
    this.result = Object.assign(make("div.trial"), { role: "status" });
    /** Counts the runs and the changes to the input, so that a late result is not shown for another input. */
    this.turn = 0;
    /** Changes with every save and submission, after which a result would be that of older code. */
    this.version = "";
    this.picker.onchange = () => this.clear();
    this.button = button("button.primary", say("내 프로그램 실행", "Run my program"), () => this.run(input()));
    this.root = make("div", make("div.row", this.button, this.picker, this.lack), this.result);
  }

  /** The first is the one that the learner touched last. @param {Work} work */
  update({ file, latest, job, saved }) {
    const draft = draftOf(this.problem);
    /** @type {Trial["programs"]} */
    const programs = [];
    if (latest && (latest.origin !== "file" || !file)) programs.push([originWords(latest), { from: "history", id: latest.id }]);
    if (file) programs.push([file, { from: "file", name: file, pypy: choiceOf(this.problem).pypy }]);
    const isDraftLater = !job && draft.time > (latest?.time ?? 0);
    if (!draft.isSent && draft.code.trim()) programs[isDraftLater ? "unshift" : "push"]([say("제출하지 않은 코드", "Unsent code"), pasted(draft)]);
    if (JSON.stringify(programs) !== JSON.stringify(this.programs)) fill(this.picker, ...programs.map(([name]) => new Option(name)));
    const version = JSON.stringify([programs, saved]);
    if (version !== this.version) this.clear();
    [this.programs, this.version] = [programs, version];
    this.picker.hidden = this.button.hidden = programs.length === 0;
    fill(this.lack, programs.length === 0 && link("a", placeOf(this.problem, "judge"), say("풀이를 제출하면 이 입력으로 실행해 볼 수 있습니다.", "Submit a program, and you can run it on this input.")));
  }

  clear() {
    this.turn++;
    fill(this.result);
  }

  /** @param {string} input */
  async run(input) {
    this.clear();
    const [turn, place] = [this.turn, make("div", make("p.aside", say("실행하는 중", "Running")), document.createElement("progress"))];
    fill(this.result, place);
    await attempt(place, async () => {
      /** @type {{verdict: string, words: string, digest: Digest}} */
      const ran = await ask("try", { problem: this.problem, input, program: this.programs[this.picker.selectedIndex][1] });
      const words = ran.verdict === "accepted" ? say("이 입력은 통과", "Passes this input") : ran.words;
      if (turn === this.turn) fill(this.result, badge({ ...ran, words }), ran.digest.case && caseBlocks(ran.digest.case), remarks(ran.digest));
    });
  }
}

/** @param {HTMLElement} parent @param {Statement} statement @returns {Shown} */
function showPlayground(parent, { row, examples, replay }) {
  const [problem, samples] = [row.key, examples.filter((example) => !example.isCut)];
  const [answer, stage, caseMenu] = [Object.assign(make("div.answer"), { role: "status" }), make("div"), named(document.createElement("select"), say("케이스", "Case"))];
  const editor = new Editor(say("입력", "Input"), typedOf(problem)?.text ?? samples[0]?.input ?? "", (text) => {
    editInput(problem, text);
    changed(false);
  });
  const trial = new Trial(problem, () => editor.text);
  const cells = new Cells((text) => {
    if (hasSkipped) replaceInput(problem, text, true);
    else editInput(problem, text);
    [editor.text, hasSkipped] = [text, false];
    changed(true);
  });
  /** The text may have more than the input that was read, which a click on a cell would drop. */
  let hasSkipped = false;
  /** The server gets one input at a time, and then the latest. */
  let [isAsking, isBehind] = [false, false];

  /** @param {Misreading} error */
  const showError = ({ message, advice, line, column, excerpt }) => {
    const place = line !== null && button("button.quiet", say(`${line}번 줄 ${column}번째 글자`, `Line ${line}, column ${column}`), () => editor.goTo(line, column ?? 1));
    const quoted = excerpt && make("pre", excerpt[0], make("mark", excerpt[1] || " "), excerpt[2]);
    if (line !== null) editor.mark(line, column ?? 1, excerpt?.[1].length ?? 1);
    fill(answer, make("div.notice.rejected.misreading", make("p", place, make("b", ...sentence(message))), quoted, make("p", ...sentence(advice))));
  };
  /** @param {Solved} solved */
  const show = ({ error, output = "", notes = [], isPart = false, cases = 1, board = null, replay: run = null }) => {
    if (error) return editor.text.trim() ? showError(error) : fill(answer, make("p.aside", say("입력을 쓰거나 붙여 넣으세요.", "Type or paste an input.")));
    const chosen = Math.min(Math.max(0, caseMenu.selectedIndex), cases - 1);
    if (caseMenu.length !== cases) fill(caseMenu, ...Array.from({ length: cases }, (_, index) => new Option(`#${index + 1}`)));
    [caseMenu.selectedIndex, caseMenu.hidden] = [chosen, cases < 2];
    cells.show(board);
    hasSkipped = isPart;
    if (replay && !board && cases > 0) notes.push(say("격자가 커서 칸을 눌러 고칠 수는 없습니다.", "The board is too large to change by clicking."));
    fill(answer, block(say("정답", "Answer"), output), ...notes.map((note) => make("p.notice", ...sentence(note))));
    fill(stage, replay && !run && cases > 0 && make("p.empty", say("격자가 너무 크거나 과정이 너무 길어서 그릴 수 없습니다.", "The board is too large, or the run too long, to be drawn.")));
    stage.classList.remove("stale");
    if (run) play(run, stage);
  };
  const solve = async () => {
    isBehind = isAsking;
    if (isAsking) return;
    isAsking = true;
    const [place, asked] = [make("div"), { problem, input: editor.text, case: Math.max(0, caseMenu.selectedIndex) }];
    /** @type {Solved} */
    let solved = {};
    const isAnswered = await attempt(place, async () => (solved = await ask("solve", asked)));
    isAsking = false;
    if (!answer.isConnected) return;
    if (isBehind) return solve();
    answer.classList.remove("stale");
    if (isAnswered) show(solved);
    else fill(answer, place);
  };
  /** A board that was painted stays, though its input is wrong for now. One that the text has left behind must not overwrite it.
   * @param {boolean} isPainted */
  const changed = (isPainted) => {
    [undo.hidden, cells.root.inert] = [!typedOf(problem)?.earlier, !isPainted];
    for (const part of [answer, stage]) part.classList.add("stale");
    trial.clear();
    solve();
  };
  /** @param {string} text @param {boolean} isOwn */
  const load = (text, isOwn) => {
    replaceInput(problem, text, isOwn);
    editor.text = text;
    changed(false);
  };
  const undo = button("button.quiet", say("이전 입력", "Earlier input"), () => load(typedOf(problem)?.earlier ?? "", true));
  const loaders = samples.map(({ input }, index) => button("button.quiet", `${say("예제", "Example")} ${index + 1}`, () => load(input, false)));
  caseMenu.hidden = true;
  caseMenu.onchange = () => changed(false);
  const title = make("div.title", make("h2", say("입력", "Input")), caseMenu, undo, ...loaders);
  const bench = make("section.card", title, make("div.bench", editor.root, cells.root), answer, trial.root);
  fill(parent, make(replay ? "div.playground.with-player" : "div.playground", bench, stage));
  // A folder's own programs may have to be built for the first answer.
  fill(answer, named(document.createElement("progress"), say("푸는 중", "Solving")));
  changed(false);
  return { update: (now) => now.problem && trial.update(now.problem) };
}
