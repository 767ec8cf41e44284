/* global ask, attempt, badge, button, fill, link, make, originWords, placeOf, say, showResult, takeDraft, timeWords */
/* exported showHistory, showSubmission */

/** So many rows are shown at first, and so many more at each click. */
const PAGE_ROWS = 100;

/** @param {Summary} one @param {string | undefined} problem @returns {HTMLElement} */
function historyRow(one, problem) {
  const place = problem === undefined ? `#/history/${encodeURIComponent(one.id)}` : placeOf(problem, "history", one.id);
  const hasRun = one.memory_bytes > 0;
  const cells = [
    link("a", place, badge(one)),
    ...(problem === undefined ? [one.title === null ? one.problem : link("a", placeOf(one.problem), one.title)] : []),
    originWords(one),
    one.language,
    hasRun ? `${one.cpu_seconds.toFixed(2)} s` : "–",
    hasRun ? `${Math.round(one.memory_bytes / 2 ** 20)} MB` : "–",
    link("a", place, timeWords(one.time)),
  ];
  return make("tr", ...cells.map((cell) => make("td", cell)));
}

/** @param {HTMLElement} parent @param {string} [problem] Without one, the submissions to all. @returns {Promise<Shown>} */
async function showHistory(parent, problem) {
  const headings = [say("결과", "Verdict"), problem === undefined && say("문제", "Problem"), say("프로그램", "Program"), say("언어", "Language"), say("시간", "Time"), say("메모리", "Memory"), say("제출한 때", "Submitted")];
  let most = PAGE_ROWS;
  /** @type {number | undefined} */
  let count;
  const load = async () => {
    /** @type {Summary[]} */
    const all = await ask("history", { problem, most: most + 1 });
    const table = make("table", make("tr", ...headings.map((heading) => heading && make("th", heading))), ...all.slice(0, most).map((one) => historyRow(one, problem)));
    const more = button("button", say("더 보기", "Show more"), () => {
      most += PAGE_ROWS;
      load().catch(() => {});
    });
    fill(parent, all.length > 0 ? make("section.card.history", table) : make("p.empty", say("아직 제출한 것이 없습니다.", "Nothing has been submitted yet.")), all.length > most && more);
  };
  await load();
  return {
    update({ submissions }) {
      if (submissions !== count) load().catch(() => {});
      count = submissions;
    },
  };
}

/** @param {HTMLElement} parent @param {string} id @returns {Promise<Shown>} */
async function showSubmission(parent, id) {
  /** @type {Submission} */
  const submission = await ask("submission", { id });
  const [{ problem, title }, trouble, result] = [submission.summary, make("div"), make("div.result")];
  const toJudging = () => (location.hash = placeOf(problem, "judge"));
  const again = async () => (await attempt(trouble, () => ask("judge", { problem, program: { from: "history", id } }))) && toJudging();
  const actions = [button("button", say("여기서 고치기", "Edit it here"), () => takeDraft(submission) && toJudging()), button("button", say("다시 채점", "Judge again"), again)];
  fill(parent, trouble, result);
  if (parent.isConnected) showResult(result, submission, false, title === null ? [] : actions);
  return {};
}
