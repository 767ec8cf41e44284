/* exported FOLDER, isKorean, recall, remember, say, verdictKind, verdictWords, timeWords */

const FOLDER = document.documentElement.dataset.folder ?? "";

/** What the browser keeps between visits. The number is the format's version. @type {(key: string) => string} */
const storageKey = (key) => `gridrun 1 ${key}`;
/** This visit's values, which hold also where the browser refuses to keep any. @type {Map<string, unknown>} */
const remembered = new Map();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
function recall(key, otherwise) {
  try {
    return remembered.get(key) ?? JSON.parse(localStorage.getItem(storageKey(key)) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value @returns {boolean} Whether it will outlast a reload. */
function remember(key, value) {
  try {
    localStorage.setItem(storageKey(key), JSON.stringify(value));
    remembered.delete(key);
    return true;
  } catch {
    remembered.set(key, value);
    return false;
  }
}

document.documentElement.lang = recall("language", document.documentElement.lang);

const isKorean = () => document.documentElement.lang === "ko";

/** Korean and English stand side by side, so that neither can be missing. @type {(ko: string, en: string) => string} */
const say = (ko, en) => (isKorean() ? ko : en);

/** The class that gives a verdict its colour and its sign. @type {(verdict: string) => string} */
const verdictKind = (verdict) => ({ accepted: "accepted", "not-judged": "undecided" })[verdict] ?? "rejected";

/** In English the server gives an id such as `wrong-answer`. @type {(words: string) => string} */
const verdictWords = (words) => words[0].toUpperCase() + words.slice(1).replace("-", " ");

/** @param {number} time @returns {string} */
function timeWords(time) {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(document.documentElement.lang, isToday ? { timeStyle: "medium" } : { dateStyle: "medium", timeStyle: "short" });
}
