/* global say, select */
/* exported ask, follow */

/**
 * @typedef {object} Summary A submission in a list, as `history/view.rs` gives it.
 * @property {string} id
 * @property {string} problem
 * @property {string | null} title `null` for a problem that this server lacks.
 * @property {number} time
 * @property {string} verdict
 * @property {string} words
 * @property {"file" | "paste" | "drop" | "history"} origin
 * @property {string} name
 * @property {string} language
 * @property {number} cpu_seconds
 * @property {number} memory_bytes
 */
/** @typedef {{name: string, words: string | null, done: number, steps: number | null, entry: string | null}} Job */
/** @typedef {{files: string[], others: string[], file: string | null, saved: object | null, trouble: string | null, job: Job | null, latest: Summary | null, isOutdated: boolean}} Work */
/**
 * @typedef {object} Status What `status.rs` says. Each problem goes by its key.
 * @property {string[]} busy The problems in the queue.
 * @property {[problem: string, isSolved: boolean][]} solved
 * @property {[problem: string, file: string][]} files
 * @property {number} submissions
 * @property {boolean} isSearching
 * @property {string[]} skipped
 * @property {string[]} troubles
 * @property {Work} [problem] The one that was asked about.
 * @property {number} checksum
 */

const TOKEN = new URLSearchParams(location.search).get("token") ?? "";
const RETRY_MS = 1000;

/** @param {string} words */
function showGone(words) {
  if (select("#gone").textContent !== words) select("#gone").textContent = words;
  document.body.classList.toggle("gone", words !== "");
}

/** Fails with words for the learner. @param {string} route @param {object} body @param {AbortSignal} [signal] @returns {Promise<any>} */
async function ask(route, body, signal) {
  const query = new URLSearchParams({ token: TOKEN, lang: document.documentElement.lang });
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal };
  const response = await fetch(`api/${route}?${query}`, request).catch(() => null);
  const reply = response?.status === 403 ? undefined : await response?.json().catch(() => undefined);
  signal?.throwIfAborted();
  if (!response || reply === undefined) {
    showGone(
      response?.status === 403
        ? say("gridrun serve가 새로 시작되었습니다. 터미널에 나온 새 주소를 여세요.", "gridrun serve was started anew. Open the new address that its terminal shows.")
        : say(
            "서버가 꺼졌습니다. 터미널에서 gridrun serve를 다시 실행하세요. 제출 기록과 쓰던 코드는 남아 있습니다.",
            "The server is gone. Run gridrun serve again in a terminal. Your history and unsent code are kept.",
          ),
    );
    throw new Error(say("서버에 연결할 수 없습니다.", "The server cannot be reached."));
  }
  showGone("");
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

/** Hands on each new status until the signal ends it. @param {() => object} question @param {(now: Status) => void} show @param {AbortSignal} signal */
async function follow(question, show, signal) {
  /** @type {number | null} */
  let seen = null;
  while (!signal.aborted) {
    /** @type {Status | null} */
    const now = await ask("status", { ...question(), seen }, signal).catch(() => null);
    if (!now) await new Promise((resume) => setTimeout(resume, RETRY_MS));
    else if (now.checksum !== seen) show(now);
    seen = now?.checksum ?? seen;
  }
}
