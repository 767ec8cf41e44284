/* global PasteBox, Watched, ask, attempt, button, choiceOf, fill, link, make, named, placeOf, say, showResult, studyPath, takeDraft */
/* exported jobWords, showJudging, submitFile */

/** One byte more than the server takes, so that it can say so. */
const MOST_DROPPED_BYTES = 2 ** 20 + 1;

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

/** @param {HTMLElement} parent @param {Statement} statement @param {HTMLElement} trouble @returns {Shown} */
function showJudging(parent, { row }, trouble) {
  const problem = row.key;
  const [bar, words, result] = [named(document.createElement("progress"), say("진행", "Progress")), make("span"), make("div.result")];
  const running = make("section.card.running", make("div", words, bar), button("button", say("중단", "Stop"), () => attempt(trouble, () => ask("stop", { problem }))));
  const submit = (/** @type {object} */ program) => attempt(trouble, () => ask("judge", { problem, program }));
  const drop = async (/** @type {FileList} */ files) => (await attempt(trouble, () => submitFile(problem, files))) && (box.root.open = false);
  const [watched, box] = [new Watched(row, submit), new PasteBox(problem, submit, drop)];
  const judgeFile = () => submit({ from: "file", name: watched.file, pypy: watched.pypy.checked });
  const warning = say("아래 결과는 지금 파일의 코드를 채점한 것이 아닙니다.", "The result below is not that of the code now in the file.");
  const outdated = make("p.notice.undecided.outdated", make("span", warning), button("button", say("지금 파일 채점", "Judge the file"), judgeFile));
  running.hidden = outdated.hidden = true;
  fill(parent, make("div.sources", watched.root, box.root), running, outdated, result);
  /** The submission to show, and whether its explanation was still to come. */
  let shown = "";
  /** The id of the one that has arrived. */
  let drawn = "";
  let [hasOffered, isStale] = [false, false];

  /** @param {Submission} submission @returns {Promise<Content[]>} */
  const actions = async (submission) => {
    const { id, name, origin, verdict } = submission.summary;
    const path = verdict === "accepted" ? await studyPath() : [];
    const next = row.topic ? path[path.findIndex(({ key }) => key === problem) + 1] : undefined;
    const again = () => (origin === "file" && name === watched.file ? judgeFile() : submit({ from: "history", id }));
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
    if (wanted !== shown || !result.isConnected) return;
    drawn = id;
    showResult(result, submission, isAtWork, buttons);
    result.classList.toggle("stale", isStale);
  };
  return {
    update({ problem: work, isSearching }) {
      if (!work) return;
      const { job, latest, file, isOutdated } = work;
      watched.update(work, isSearching);
      if (!hasOffered && !isSearching) box.root.open ||= !file && !latest && !job;
      const isNew = job ? running.hidden : latest !== null && !shown.startsWith(latest.id);
      if (hasOffered && isNew) box.fold();
      hasOffered ||= !isSearching;
      [running.hidden, outdated.hidden] = [!job, !isOutdated];
      if (job) fill(words, make("b", jobWords(job)), make("span.aside", ` ${job.name}`));
      if (job?.steps) Object.assign(bar, { max: job.steps, value: job.done });
      else bar.removeAttribute("value");
      const isAtWork = job !== null && job.entry === latest?.id;
      isStale = isOutdated || (job !== null && !isAtWork);
      const state = latest ? `${latest.id} ${isAtWork}` : "";
      // The earlier verdict stays dim until the new one has taken its place.
      result.classList.toggle("stale", isStale || drawn !== latest?.id);
      if (state === shown) return;
      shown = state;
      if (latest) load(latest.id, isAtWork).catch((error) => attempt(result, () => Promise.reject(error)));
      else fill(result);
    },
  };
}
