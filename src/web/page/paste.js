/* global Editor, FOLDER, button, fill, make, named, recall, remember, say */
/* exported PasteBox, draftOf, pasted, takeDraft */

/** @typedef {{code: string, language: string, isSent: boolean, time: number}} Draft The language is one of `PASTED_NAMES`. */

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

/** @type {(key: string) => Draft} */
const draftOf = (key) => recall(`${FOLDER} ${key} draft`, { code: "", language: recall("last language", "Python"), isSent: false, time: 0 });
/** @type {(key: string, code: string, language: string, isSent: boolean) => boolean} */
const keepDraft = (key, code, language, isSent) => remember(`${FOLDER} ${key} draft`, { code, language, isSent, time: Date.now() });
/** @type {(draft: {code: string, language: string}) => object} */
const pasted = ({ code, language }) => ({ from: "paste", name: PASTED_NAMES[language], code, pypy: language === "PyPy" });

/** Makes a submission's code the draft, unless the learner wants to keep an unsent one. @param {Submission} submission @returns {boolean} */
function takeDraft({ summary, code }) {
  const draft = draftOf(summary.problem);
  const question = say("제출하지 않은 코드가 있습니다. 이 코드로 바꿀까요?", "There is code that you have not submitted. Replace it with this?");
  if (!draft.isSent && draft.code.trim() && draft.code !== code && !confirm(question)) return false;
  keepDraft(summary.problem, code, summary.language, false);
  return true;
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
      if (!(await submit(pasted({ code: text, language: this.language.value }))) || text !== this.editor.text) return;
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
    // Another tab's typing must arrive here, or this box would overwrite it.
    window.onstorage = (event) => event.key?.endsWith(` ${key} draft`) && this.load();
  }

  /** Makes room for a verdict, unless the learner is typing here. */
  fold() {
    if (!document.hasFocus() || document.activeElement !== this.editor.box || !this.editor.text) this.root.open = false;
  }

  load() {
    const { code, language, isSent } = draftOf(this.key);
    [this.editor.text, this.language.value, this.root.open] = [code, language, !isSent && code.trim() !== ""];
  }

  /** @param {boolean} isSent */
  keep(isSent) {
    remember("last language", this.language.value);
    const isKept = keepDraft(this.key, this.editor.text, this.language.value, isSent);
    fill(this.warning, !isKept && say("브라우저가 코드를 보관하지 못해서, 새로 고치면 사라집니다.", "The browser cannot keep this code, so a reload loses it."));
  }
}
