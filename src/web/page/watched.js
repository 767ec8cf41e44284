/* global FOLDER, fill, make, named, recall, refollow, remember, say, sentence */
/* exported Watched, choiceOf */

/** @typedef {{file: string | null, pypy: boolean}} Choice Without a file, the latest that is named for the problem is watched. */

/** @type {(key: string) => Choice} */
const choiceOf = (key) => recall(`${FOLDER} ${key} file`, { file: null, pypy: false });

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
