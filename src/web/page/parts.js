/* global Player, element, say, unbroken, verdictKind, verdictWords */
/* exported attempt, badge, block, button, fill, link, make, named, placeOf, play, prose, sentence, shownPlayer, stars */

/** @typedef {string | Node | null | undefined | false} Content What is missing is left out. */
/** @typedef {(string | [tag: string, start?: number] | null)[]} Prose Markdown, as `markdown.rs` gives it. */
/**
 * @typedef {object} Shown A screen, or a tab of one.
 * @property {(now: Status) => void} [update]
 * @property {() => object} [question] What it wants the status to be about.
 * @property {(files: FileList) => void} [drop]
 */

const COPIED_MS = 1500;

/** @type {(content: Content[]) => (string | Node)[]} */
const present = (content) => content.flatMap((part) => (part ? [part] : []));

/** @param {string} spec A tag and its classes, as in `div.card`. @param {Content[]} content @returns {HTMLElement} */
function make(spec, ...content) {
  const [tag, ...classes] = spec.split(".");
  const made = element(tag, ...present(content));
  made.classList.add(...classes);
  return made;
}

/** @type {(parent: HTMLElement, ...content: Content[]) => void} */
const fill = (parent, ...content) => parent.replaceChildren(...present(content));

/** @template {HTMLElement} T @param {T} node @param {string} name For a screen reader. @returns {T} */
function named(node, name) {
  node.setAttribute("aria-label", name);
  return node;
}

/** @type {(spec: string, words: string, onclick: () => unknown) => HTMLElement} */
const button = (spec, words, onclick) => Object.assign(make(spec, words), { onclick });

/** The address of a problem's tab. @type {(...parts: string[]) => string} */
const placeOf = (...parts) => `#/problem/${parts.map(encodeURIComponent).join("/")}`;

/** @type {(spec: string, href: string, ...content: Content[]) => HTMLElement} */
const link = (spec, href, ...content) => Object.assign(make(spec, ...content), { href });

/** @type {(result: {verdict: string, words: string}) => HTMLElement} */
const badge = ({ verdict, words }) => make(`span.badge.${verdictKind(verdict)}`, verdictWords(words));

/** @param {number} count @returns {HTMLElement} */
function stars(count) {
  const made = Object.assign(make("span.stars", "★".repeat(count), make("span", "★".repeat(5 - count))), { role: "img" });
  return named(made, say(`난이도 ${count}/5`, `difficulty ${count} of 5`));
}

/** gridrun's messages put code between backticks. @type {(text: string) => (string | Node)[]} */
const sentence = (text) => text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", part) : unbroken(part)));

/** Does the work, and shows in `place` why it failed. @param {HTMLElement} place @param {() => Promise<unknown>} work @returns {Promise<boolean>} */
async function attempt(place, work) {
  try {
    await work();
    fill(place);
    return true;
  } catch (error) {
    fill(place, Object.assign(make("p.notice.rejected", ...sentence(/** @type {Error} */ (error).message)), { role: "alert" }));
    return false;
  }
}

/** Data or code under a heading. @param {string} heading @param {string} text @param {{canCopy?: boolean, empty?: string}} [options] @returns {HTMLElement} */
function block(heading, text, { canCopy = true, empty = say("(없음)", "(nothing)") } = {}) {
  const body = named(Object.assign(make("pre", text.trim() ? text : make("i", empty)), { tabIndex: 0, role: "group" }), heading);
  const copy = button("button.quiet", say("복사", "Copy"), async () => {
    const isCopied = await navigator.clipboard.writeText(text).then(() => true, () => false);
    if (!isCopied) getSelection()?.selectAllChildren(body);
    copy.textContent = isCopied ? say("복사했습니다", "Copied") : say("Ctrl+C를 누르세요", "Press Ctrl+C");
    setTimeout(() => (copy.textContent = say("복사", "Copy")), COPIED_MS);
  });
  return make("div.block", make("div.heading", make("span", heading), canCopy && named(copy, `${heading}: ${say("복사", "copy")}`)), body);
}

/** @param {Prose} parts @returns {HTMLElement} */
function prose(parts) {
  const open = [make("div.prose")];
  for (const part of parts) {
    const parent = open[open.length - 1];
    if (part === null) open.pop();
    else if (typeof part === "string") parent.append(part);
    else open.push(parent.appendChild(Object.assign(element(part[0]), part.length > 1 && { start: part[1] })));
  }
  return open[0];
}

/** @type {Player | null} A screen has one at most. */
let shownPlayer = null;

/** @type {(replay: Replay, parent: HTMLElement) => Player} */
const play = (replay, parent) => (shownPlayer = new Player(replay, parent));
