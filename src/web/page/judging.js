/* global Editor, FOLDER, ask, attempt, button, fill, link, make, named, placeOf, recall, refollow, remember, say, sentence, showResult, studyPath */
/* exported choiceOf, draftOf, jobWords, pasted, showJudging, submitFile, takeDraft */

/** @typedef {{code: string, language: string, isSent: boolean}} Draft The language is one of `PASTED_NAMES`. */
/** @typedef {{file: string | null, pypy: boolean}} Choice Without a file, the latest that is named for the problem is watched. */

/** @type {Record<string, string>} */
const PASTED_NAMES = { Python: "main.py", PyPy: "main.py", Java: "Main.java", "C++": "main.cpp", C: "main.c", JavaScript: "main.js", Rust: "main.rs" };
/** What gives a pasted program's language away, and the languages that it may then be. @type {[sign: RegExp, ...languages: string[]][]} */
const SIGNS = [
  [/\busing namespace std\b|\bstd::(cin|cout|vector)\b/, "C++"],
  [/^#include ?</m, "C++", "C"],
  [/\bstatic\s+void\s+main\s*\(/, "Java"],
  [/^fn main\(/m, "Rust"],
  [/\bconsole\.log\(/, "JavaScript"],
  [/\binput\(\)|\bstdin\.read/, "Python", "PyPy"],
];
/** One byte more than the server takes, so that it can say so. */
const MOST_DROPPED_BYTES = 2 ** 20 + 1;

/** @type {(key: string) => Draft} */
const draftOf = (key) => recall(`${FOLDER} ${key} draft`, { code: "", language: recall("last language", "Python"), isSent: false });
/** @type {(key: string) => Choice} */
const choiceOf = (key) => recall(`${FOLDER} ${key} file`, { file: null, pypy: false });
/** @type {(draft: Draft) => object} */
const pasted = ({ code, language }) => ({ from: "paste", name: PASTED_NAMES[language], code, pypy: language === "PyPy" });

/** @param {Job} job @returns {string} */
function jobWords({ words, done, steps }) {
  if (words === null) return say("차례를 기다리는 중", "Waiting for its turn");
  const runs = done > 0 ? say(` · ${done}회 실행`, ` · run ${done}`) : "";
  return words[0].toUpperCase() + words.slice(1) + (steps ? ` · ${Math.min(done, steps)}/${steps}` : runs);
}

/** @param {string} problem @param {FileList} files */
async function submitFile(problem, files) {
  if (files.length !== 1) throw new Error(say("소스 파일을 하나만 올리세요.", "Give one source file at a time."));
  const [{ name }, start] = [files[0], files[0].slice(0, MOST_DROPPED_BYTES)];
  const bytes = await start.arrayBuffer().catch(() => null);
  if (!bytes) throw new Error(say(`파일을 읽을 수 없습니다: ${name}. 폴더가 아닌지 확인하세요.`, `${name} cannot be read. Check that it is no folder.`));
  await ask("judge", { problem, program: { from: "drop", name, bytes: [...new Uint8Array(bytes)], pypy: choiceOf(problem).pypy } });
}

/** Makes a submission's code the draft, unless the learner wants to keep an unsent one. @param {Submission} submission @returns {boolean} */
function takeDraft({ summary, code }) {
  const draft = draftOf(summary.problem);
  const question = say("제출하지 않은 코드가 있습니다. 이 코드로 바꿀까요?", "There is code that you have not submitted. Replace it with this?");
  if (!draft.isSent && draft.code.trim() && draft.code !== code && !confirm(question)) return false;
  remember(`${FOLDER} ${summary.problem} draft`, { code, language: summary.language, isSent: false });
  return true;
}

/** The file that is judged on each save. */
class Watched {
  /** @param {Row} row @param {(program: object) => void} submit */
  constructor(row, submit) {
    this.row = row;
    this.text = make("p");
    this.picker = named(document.createElement("select"), say("채점할 파일", "The file to judge"));
    this.pypy = Object.assign(document.createElement("input"), { type: "checkbox", checked: choiceOf(row.key).pypy });
    this.pypyOption = make("label", this.pypy, " PyPy");
    this.root = make("section.card.watched", this.text, make("div.row", this.pypyOption, this.picker));
    /** @type {string | null} */
    this.file = null;
    this.shown = "";
    this.picker.onchange = this.pypy.onchange = (event) => {
      const [file, pypy] = [this.picker.value || null, this.pypy.checked];
      remember(`${FOLDER} ${row.key} file`, { file, pypy });
      const name = file ?? (event.target === this.pypy ? this.file : null);
      if (name) submit({ from: "file", name, pypy });
      refollow();
    };
  }

  /** @param {Work} work @param {boolean} isSearching */
  update({ files, others, file }, isSearching) {
    const state = JSON.stringify([files, [...others].sort(), file, isSearching]);
    if (state === this.shown) return;
    [this.shown, this.file] = [state, file];
    const { key, number } = this.row;
    const names = [`\`${key.split("/").at(-1)}.py\``, `\`${number ?? key.split("/").at(-1)}/Main.java\``];
    const advice = say(
      `내 편집기에서 ${names.join(", ")} 같은 이름으로 이 폴더에 저장하면, 저장할 때마다 채점합니다: `,
      `In your own editor, save a file such as ${names.join(" or ")} in this folder, and each save is judged: `,
    );
    if (file) fill(this.text, make("b.live", file), say(" 파일을 저장할 때마다 채점합니다.", " is judged on each save."));
    else if (isSearching) fill(this.text, say("폴더에서 풀이 파일을 찾는 중입니다.", "Looking for your file in the folder."));
    else fill(this.text, ...sentence(advice), make("code", FOLDER));
    /** @type {(label: string, names: string[]) => Content} */
    const group = (label, names) => names.length > 0 && Object.assign(make("optgroup", ...names.map((name) => new Option(name, name))), { label });
    const usual = new Option(files.length > 0 ? say("마지막으로 저장한 파일", "The file saved last") : say("다른 이름의 파일 고르기", "Choose another file"), "");
    fill(this.picker, usual, group(say("이 문제의 파일", "Named for this problem"), files), group(say("다른 파일", "Other files"), others));
    this.picker.value = choiceOf(key).file === file ? (file ?? "") : "";
    this.picker.hidden = others.length === 0 && files.length < 2;
    this.pypyOption.hidden = !/\.py$/i.test(file ?? "");
  }
}

/** The box for pasted code, which keeps what is typed in it. */
class PasteBox {
  /** @param {string} key @param {(program: object) => Promise<boolean>} submit @param {(files: FileList) => void} drop */
  constructor(key, submit, drop) {
    this.key = key;
    this.editor = new Editor(say("소스 코드", "Source code"), "", () => this.keep(false));
    this.editor.box.placeholder = say("코드를 붙여 넣거나, 소스 파일을 이 페이지에 끌어다 놓으세요.", "Paste your code, or drop a source file on this page.");
    this.language = named(document.createElement("select"), say("언어", "Language"));
    this.language.append(...Object.keys(PASTED_NAMES).map((name) => new Option(name)));
    this.language.onchange = () => this.keep(false);
    this.editor.box.onpaste = (event) => {
      const { selectionStart, selectionEnd, value } = this.editor.box;
      const isWhole = selectionEnd - selectionStart >= value.trim().length;
      const code = isWhole ? (event.clipboardData?.getData("text") ?? "") : "";
      const [, ...languages] = SIGNS.find(([sign]) => sign.test(code)) ?? [null, this.language.value];
      if (!languages.includes(this.language.value)) this.language.value = languages[0];
    };
    this.warning = make("p.aside");
    const send = async () => {
      const { text } = this.editor;
      if (!text.trim()) return this.editor.box.focus();
      if (!(await submit(pasted({ code: text, language: this.language.value, isSent: true }))) || text !== this.editor.text) return;
      this.keep(true);
      this.root.open = false;
      summary.focus();
    };
    this.editor.box.onkeydown = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) ? send() : undefined;
    const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    chooser.onchange = () => chooser.files?.length && drop(chooser.files);
    const choose = button("button", say("파일 올리기", "Choose a file"), () => Object.assign(chooser, { value: "" }).click());
    const summary = make("summary", say("코드를 붙여 넣거나 파일을 올려서 제출하기", "Paste code or give a file"));
    const actions = make("div.row", this.language, choose, chooser, make("kbd.far", "Ctrl+Enter"), button("button.primary", say("제출", "Submit"), send));
    this.root = /** @type {HTMLDetailsElement} */ (make("details.card.paste", summary, this.editor.root, actions, this.warning));
    this.load();
  }

  load() {
    const { code, language, isSent } = draftOf(this.key);
    [this.editor.text, this.language.value, this.root.open] = [code, language, !isSent && code.trim() !== ""];
  }

  /** @param {boolean} isSent */
  keep(isSent) {
    remember("last language", this.language.value);
    const isKept = remember(`${FOLDER} ${this.key} draft`, { code: this.editor.text, language: this.language.value, isSent });
    fill(this.warning, !isKept && say("브라우저가 코드를 보관하지 못해서, 새로 고치면 사라집니다.", "The browser cannot keep this code, so a reload loses it."));
  }
}

/** @param {HTMLElement} parent @param {Statement} statement @param {HTMLElement} trouble @returns {Shown} */
function showJudging(parent, { row }, trouble) {
  const problem = row.key;
  const [bar, words, result] = [named(document.createElement("progress"), say("진행", "Progress")), make("span"), make("div.result")];
  const running = make("section.card.running", make("div", words, bar), button("button", say("중단", "Stop"), () => attempt(trouble, () => ask("stop", { problem }))));
  const submit = (/** @type {object} */ program) => attempt(trouble, () => ask("judge", { problem, program }));
  const drop = async (/** @type {FileList} */ files) => (await attempt(trouble, () => submitFile(problem, files))) && (box.root.open = false);
  const [watched, box] = [new Watched(row, submit), new PasteBox(problem, submit, drop)];
  running.hidden = true;
  fill(parent, make("div.sources", watched.root, box.root), running, result);
  /** The submission that is shown, and whether its explanation was still to come. */
  let shown = "";
  let hasOffered = false;

  /** @param {Submission} submission @returns {Promise<Content[]>} */
  const actions = async (submission) => {
    const { id, name, origin, verdict } = submission.summary;
    const path = verdict === "accepted" ? await studyPath() : [];
    const next = row.topic ? path[path.findIndex(({ key }) => key === problem) + 1] : undefined;
    const again = () => submit(origin === "file" && name === watched.file ? { from: "file", name, pypy: watched.pypy.checked } : { from: "history", id });
    const edit = () => {
      if (!takeDraft(submission)) return;
      box.load();
      box.editor.goTo(submission.digest.marked_lines[0] ?? 1, 1);
    };
    if (next) return [link("a.button.primary", placeOf(next.key), `${say("다음 문제", "Next")}: ${next.title}`)];
    return [button("button", say("여기서 고치기", "Edit it here"), edit), button("button", say("다시 채점", "Judge again"), again)];
  };
  /** @param {string} id @param {boolean} isAtWork */
  const load = async (id, isAtWork) => {
    const wanted = shown;
    const submission = await ask("submission", { id });
    const buttons = await actions(submission);
    if (wanted === shown && result.isConnected) showResult(result, submission, isAtWork, buttons);
  };
  return {
    update({ problem: work, isSearching }) {
      if (!work) return;
      const { job, latest, file } = work;
      watched.update(work, isSearching);
      if (!hasOffered && !isSearching) box.root.open ||= !file && !latest && !job;
      hasOffered ||= !isSearching;
      running.hidden = !job;
      if (job) fill(words, make("b", jobWords(job)), make("span.aside", ` ${job.name}`));
      if (job?.steps) Object.assign(bar, { max: job.steps, value: job.done });
      else bar.removeAttribute("value");
      const isAtWork = job !== null && job.entry === latest?.id;
      result.classList.toggle("stale", job !== null && !isAtWork);
      const state = latest ? `${latest.id} ${isAtWork}` : "";
      if (state === shown) return;
      shown = state;
      if (latest) load(latest.id, isAtWork).catch((error) => attempt(result, () => Promise.reject(error)));
      else fill(result);
    },
  };
}
