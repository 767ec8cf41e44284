/* exported cloned, control, element, label, select, unbroken */

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
const select = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));
/** @type {(selector: string, within?: ParentNode) => HTMLInputElement} */
const control = (selector, within) => /** @type {HTMLInputElement} */ (select(selector, within));

/** Text only ever enters the page as text. @type {(tag: string, ...content: (string | Node)[]) => HTMLElement} */
const element = (tag, ...content) => {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
};

/** Keeps a position such as (3, 1) on one line. @type {(text: string) => string} */
const unbroken = (text) => text.replace(/(\(\d+,) /g, "$1\u00a0");

/** Writes in the words that the elements ask for. @param {ParentNode} root @param {Record<string, string>} labels */
function label(root, labels) {
  for (const node of root.querySelectorAll("[data-text]")) node.textContent = labels[node.getAttribute("data-text") ?? ""];
  for (const node of root.querySelectorAll("[data-name]")) {
    for (const name of ["title", "aria-label"]) node.setAttribute(name, labels[node.getAttribute("data-name") ?? ""]);
  }
}

/** A labelled copy of one of `templates.html`. @param {string} id @param {Record<string, string>} labels @returns {HTMLElement} */
function cloned(id, labels) {
  const { content } = /** @type {HTMLTemplateElement} */ (select(`#${id}`));
  const root = /** @type {HTMLElement} */ (document.importNode(select("*", content), true));
  label(root, labels);
  return root;
}
