/* global fill, make, named */
/* exported Editor */

/** A text box with line numbers, in which a place can be marked. Tab leaves it, so that the keyboard is never trapped. */
class Editor {
  /** @param {string} name @param {string} text @param {(text: string) => void} onType */
  constructor(name, text, onType) {
    this.box = named(Object.assign(document.createElement("textarea"), { wrap: "off", spellcheck: false, autocapitalize: "off" }), name);
    this.numbers = make("pre.numbers");
    /** The same text, unseen behind the box, so that a mark in it lies at its place. */
    this.shadow = make("pre.shadow");
    for (const part of [this.numbers, this.shadow]) part.setAttribute("aria-hidden", "true");
    this.root = make("div.editor", this.numbers, make("div", this.shadow, this.box));
    this.box.oninput = () => {
      this.refresh();
      onType(this.text);
    };
    this.box.onscroll = () => this.align();
    this.text = text;
  }

  get text() {
    return this.box.value;
  }

  set text(text) {
    this.box.value = text;
    this.refresh();
  }

  refresh() {
    this.numbers.textContent = this.text.split("\n").map((_, index) => index + 1).join("\n");
    this.box.removeAttribute("aria-invalid");
    fill(this.shadow);
    this.align();
  }

  align() {
    const { scrollLeft, scrollTop } = this.box;
    this.numbers.style.translate = `0 ${-scrollTop}px`;
    this.shadow.style.translate = `${-scrollLeft}px ${-scrollTop}px`;
  }

  /** Both count from 1. @param {number} line @param {number} column @returns {number} */
  offset(line, column) {
    const lines = this.text.split("\n");
    return lines.slice(0, line - 1).reduce((sum, above) => sum + above.length + 1, 0) + [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length;
  }

  /** @param {number} line @param {number} column @param {number} length */
  mark(line, column, length) {
    const at = this.offset(line, column);
    fill(this.shadow, this.text.slice(0, at), make("mark", this.text.slice(at, at + length).split("\n")[0] || " "));
    this.box.setAttribute("aria-invalid", "true");
  }

  /** Puts the cursor there. @param {number} line @param {number} column */
  goTo(line, column) {
    this.box.focus();
    this.box.selectionStart = this.box.selectionEnd = this.offset(line, column);
    this.box.scrollTop = (line - 1) * parseFloat(getComputedStyle(this.box).lineHeight) - this.box.clientHeight / 2;
  }
}
