/* global FOLDER, attempt, drawCovers, fill, follow, isKorean, link, make, named, recall, remember, say, select, showHistory, showList, showProblem, showSubmission, shownPlayer */
/* exported refollow */

/** A browser takes only so many changes to its history, so the scroll position is noted after a pause. */
const SCROLL_PAUSE_MS = 150;

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
/** @type {Shown} */
let screenShown = {};
let following = new AbortController();
/** A reloaded screen grows as its parts arrive, so its scroll position is restored until the learner acts. @type {number | null} */
let wantedScroll = null;

function applyTheme() {
  document.documentElement.classList.toggle("dark", recall("dark", prefersDark.matches));
  shownPlayer?.repaint();
  drawCovers();
}

/** Asks for the status anew, as when the question has changed. */
function refollow() {
  following.abort();
  following = new AbortController();
  /** @param {Status} now */
  const show = (now) => {
    const troubles = select("#troubles");
    if (troubles.textContent !== now.troubles.join("")) fill(troubles, ...now.troubles.map((line) => make("p.notice.undecided", line)));
    screenShown.update?.(now);
  };
  follow(screenShown.question ?? (() => ({})), show, following.signal);
}

/** @param {HTMLElement} parent @returns {Promise<Shown>} */
async function showPlace(parent) {
  const [place, ...parts] = location.hash.split("/").slice(1).map((part) => new URLSearchParams(`part=${part}`).get("part") ?? "");
  if (place === "problem") return showProblem(parent, parts[0] ?? "", parts[1] ?? "", parts[2]);
  if (place !== "history") return showList(parent, place === "search" ? (parts[0] ?? "") : "");
  const body = make("div.tab");
  document.title = `${say("제출 기록", "History")} · gridrun`;
  fill(parent, make("div.headline", make("h1", say("제출 기록", "History"))), body);
  return parts[0] ? showSubmission(body, parts[0]) : showHistory(body);
}

function showFrame() {
  const isHistory = location.hash.startsWith("#/history");
  /** @type {(href: string, name: string, isHere: boolean) => HTMLElement} */
  const place = (href, name, isHere) => Object.assign(link("a", href, name), { ariaCurrent: isHere ? "page" : null });
  fill(select("#places"), place("#/", say("문제", "Problems"), !isHistory), place("#/history", say("제출 기록", "History"), isHistory));
  Object.assign(select("#folder"), { textContent: FOLDER, title: FOLDER });
  Object.assign(select("#language"), { textContent: say("English", "한국어"), lang: say("en", "ko") });
  named(select("#theme"), say("밝게/어둡게", "Light or dark")).title = say("밝게/어둡게", "Light or dark");
}

/** The address holds the place, so Reload and Back need nothing more. */
async function render() {
  const [focused, parent, failure] = [document.activeElement?.id, make("div"), make("div")];
  following.abort();
  [screenShown, wantedScroll] = [{}, history.state?.scroll ?? 0];
  showFrame();
  fill(select("#view"), parent);
  /** @type {Shown} */
  let shown = {};
  const isShown = await attempt(failure, async () => (shown = await showPlace(parent)));
  if (!parent.isConnected) return;
  if (!isShown) fill(parent, failure, link("a.button", "#/", say("문제 목록으로", "To the problems")));
  screenShown = shown;
  (document.getElementById(focused ?? "") ?? select("#view")).focus({ preventScroll: true });
  restoreScroll();
  refollow();
}

function restoreScroll() {
  if (wantedScroll !== null) scrollTo(0, wantedScroll);
}

function keepScroll() {
  history.scrollRestoration = "manual";
  new ResizeObserver(restoreScroll).observe(document.body);
  for (const act of ["wheel", "keydown", "pointerdown", "touchstart"]) addEventListener(act, () => (wantedScroll = null), { capture: true, passive: true });
  let timer = 0;
  const note = () => wantedScroll === null && history.replaceState({ ...history.state, scroll: scrollY }, "");
  addEventListener("click", note, { capture: true });
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = window.setTimeout(note, SCROLL_PAUSE_MS);
  });
}

/** Left alone, the browser would leave the page to show a dropped file. */
function takeDrops() {
  /** @param {DragEvent} event */
  const handle = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = screenShown.drop ? "copy" : "none";
    document.body.classList.toggle("dropping", event.type === "dragover" && Boolean(screenShown.drop));
    document.body.dataset.drop = say("여기에 놓으면 채점합니다", "Drop it to have it judged");
    if (event.type === "drop") screenShown.drop?.(event.dataTransfer.files);
  };
  document.ondragover = document.ondragleave = document.ondrop = handle;
}

applyTheme();
prefersDark.onchange = applyTheme;
addEventListener("DOMContentLoaded", () => {
  select("#theme").onclick = () => {
    const dark = !document.documentElement.classList.contains("dark");
    remember("dark", dark === prefersDark.matches ? null : dark);
    applyTheme();
  };
  select("#language").onclick = () => {
    document.documentElement.lang = isKorean() ? "en" : "ko";
    remember("language", document.documentElement.lang);
    render();
  };
  addEventListener("hashchange", render);
  keepScroll();
  takeDrops();
  render();
});
