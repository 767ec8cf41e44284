/* global block, button, fill, make, play, say, sentence, showProgram, toPlayground, verdictKind, verdictWords, timeWords */
/* exported caseBlocks, originWords, remarks, showResult */

/** @typedef {{input: string, is_cut: boolean, expected: string, got: string, stderr: string, stopped: string | null}} Case */
/**
 * @typedef {object} Digest A report, as `present/digest.rs` gives it.
 * @property {string | null} figures
 * @property {string | null} basis
 * @property {string | null} compiler_message
 * @property {Case | null} case
 * @property {{text: string, case: Case | null}[]} hints
 * @property {[isNew: boolean, line: string][]} fix
 * @property {number[]} marked_lines
 * @property {string | null} install
 */
/** @typedef {{summary: Summary, digest: Digest, isExplained: boolean, hasPictures: boolean, program: Program, replay: Replay | null, code: string, isGarbled: boolean}} Submission */

/** @type {(summary: Summary) => string} */
const originWords = ({ origin, name }) => {
  if (origin === "paste") return say("붙여 넣은 코드", "Pasted code");
  return origin === "history" ? `${name} (${say("다시 채점", "judged again")})` : name;
};

/** @param {Case} one @param {Content} [input] The block of its input. @returns {HTMLElement} */
function caseBlocks({ expected, got, stderr, stopped }, input) {
  const mine = block(say("내 출력", "Your output"), got, { canCopy: false, empty: `(${stopped ?? say("출력 없음", "no output")})` });
  mine.classList.add("mine");
  const errors = stderr.trim() && block(say("표준 에러 출력", "Standard error"), stderr, { canCopy: false });
  return make("div.case", make("div.blocks", input, block(say("정답", "Expected"), expected, { canCopy: false }), mine), errors);
}

/** @param {Case} one @param {string} heading @param {Summary} summary @returns {HTMLElement} */
function counterexample(one, heading, { problem, title }) {
  const input = block(one.is_cut ? say("입력 (너무 커서 앞부분만)", "Input (too large, so only its start)") : say("입력", "Input"), one.input, { canCopy: !one.is_cut });
  const onward = !one.is_cut && title !== null && button("button.quiet", say("실험실에서 열기", "Open in the playground"), () => toPlayground(problem, one.input));
  const whole = one.is_cut && make("p.aside", ...sentence(say("전체 입력은 `gridrun judge`에 `--save 폴더`를 붙여 저장하세요.", "To get the whole input, add `--save DIR` to `gridrun judge`.")));
  return make("div.counterexample", make("div.title", make("h2", heading), onward), caseBlocks(one, input), whole);
}

/** The compiler's message, the hints, and how to get a missing compiler. @param {Digest} digest @param {Summary} [summary] @returns {HTMLElement} */
function remarks({ compiler_message, hints, install }, summary) {
  const items = hints.map((hint) => make("li", ...sentence(hint.text), hint.case && summary && counterexample(hint.case, say("다른 반례", "Another input"), summary)));
  const way = install?.startsWith("https:") ? say("내려받는 곳", "Where to get it") : say("설치 명령", "To install it");
  const restart = say("설치한 뒤 gridrun serve를 끄고, 새 터미널에서 다시 실행하세요.", "Once it is installed, end gridrun serve and start it again in a new terminal.");
  const flags = say("`--`로 시작하는 옵션은 터미널에서 `gridrun serve`나 `gridrun judge` 뒤에 붙입니다.", "A flag that starts with `--` goes after `gridrun serve` or `gridrun judge` in a terminal.");
  return make(
    "section.remarks",
    compiler_message && block(say("컴파일러 메시지", "The compiler says"), compiler_message, { canCopy: false }),
    items.length > 0 && make("ul.hints", ...items),
    install && make("div.install", block(way, install), make("p.aside", restart)),
    !install && hints.some(({ text }) => /\s--[a-z]/.test(text)) && make("p.aside", ...sentence(flags)),
  );
}

/**
 * The verdict, the counterexample, the source and the arrays, in that order.
 * @param {HTMLElement} parent It must be in the page.
 * @param {Submission} submission
 * @param {boolean} isAtWork Its explanation is still to come.
 * @param {Content[]} actions
 */
function showResult(parent, { summary, digest, isExplained, hasPictures, program, replay, isGarbled }, isAtWork, actions) {
  const about = [originWords(summary), summary.language, timeWords(summary.time)].join(" · ");
  const words = make("div", make("h2", verdictWords(summary.words)), make("p", digest.figures), make("p.aside", about), make("p.aside", digest.basis));
  const advice = remarks(digest, summary);
  if (digest.fix.length > 0) {
    const lines = digest.fix.map(([isNew, line]) => make(isNew ? "ins" : "del", `${line}\n`));
    advice.append(make("details.fix", make("summary", say("고친 줄 보기", "Show the fix")), Object.assign(make("pre", ...lines), { tabIndex: 0 })));
  }
  if (!isAtWork && !isExplained) {
    advice.append(make("p.aside", say("원인을 다 찾기 전에 멈췄습니다. 다시 채점하면 끝까지 찾습니다.", "The search for the cause was stopped early. Judge again to finish it.")));
  } else if (!isAtWork && digest.case && !hasPictures) {
    advice.append(make("p.aside", say("배열과 실행 과정은 기록에 남기지 않습니다. 다시 채점하면 볼 수 있습니다.", "Arrays and replays are not kept in the history. Judge again to see them.")));
  }
  advice.classList.add("card");
  if (digest.case && advice.childElementCount > 0) advice.prepend(make("div.title", make("h2", say("알아낸 것", "What was found"))));
  const failure = digest.case && make("section.card", counterexample(digest.case, say("반례", "Counterexample"), summary));
  fill(parent, make(`section.card.verdict.${verdictKind(summary.verdict)}`, words, make("div.row", ...actions)), make("section.findings", failure, advice));
  const garbled = say(
    "인코딩이 맞지 않아 일부 글자가 �로 보입니다. CP949 파일은 `gridrun serve --encoding cp949`로, UTF-8 파일은 이 옵션 없이 실행하세요.",
    "Some letters show as �, since the encoding does not fit. Start with `gridrun serve --encoding cp949` for a CP949 file, and without that flag for UTF-8.",
  );
  if (isGarbled) parent.append(make("p.notice", ...sentence(garbled)));
  showProgram(program, parent);
  if (replay) play(replay, parent.appendChild(make("div", make("div.title", make("h2", say("반례의 올바른 실행", "The right run of the counterexample"))))));
}
