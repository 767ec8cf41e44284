/* global ask, attempt, badge, choiceOf, fill, jobWords, link, make, named, placeOf, say, sentence, showEditorial, showHistory, showJudging, showPlayground, showStatement, showSubmission, standing, standingOf, stars, submitFile */
/* exported showProblem */

/** The last one stays, so that the tabs and the unsent code can be reached while the server is gone. @type {{lang: string, statement: Statement} | undefined} */
let lastOpened;

/** @param {string} key @returns {Promise<Statement>} */
async function statementOf(key) {
  const { lang } = document.documentElement;
  if (lastOpened?.statement.row.key !== key || lastOpened.lang !== lang) lastOpened = { lang, statement: await ask("statement", { problem: key }) };
  return lastOpened.statement;
}

/** @param {HTMLElement} parent @param {string} key @param {string} tab @param {string} [id] Of a submission. @returns {Promise<Shown>} */
async function showProblem(parent, key, tab, id) {
  const statement = await statementOf(key);
  const { title, number, topic, difficulty } = statement.row;
  const [state, watchTrouble, trouble, body] = [make("span"), make("p.notice.undecided"), make("div"), make("div.tab")];
  const [progress, verdict] = [make("span"), Object.assign(make("span"), { role: "status" })];
  /** @type {[tab: string, name: string, show: () => Shown | Promise<Shown>][]} */
  const tabs = [
    ["", say("문제", "Statement"), () => showStatement(body, statement)],
    ["judge", say("채점", "Judge"), () => showJudging(body, statement, trouble)],
    ["playground", say("실험실", "Playground"), () => showPlayground(body, statement)],
    ["history", say("기록", "History"), () => (id ? showSubmission(body, id) : showHistory(body, key))],
    ["editorial", say("해설", "Editorial"), () => showEditorial(body, statement)],
  ];
  const open = tabs.find(([own]) => own === tab) ?? tabs[0];
  const links = tabs.map((one) => Object.assign(link("a", placeOf(key, one[0]), one[1]), { id: `tab-${one[0]}`, ariaCurrent: one === open ? "page" : null }));
  const facts = make("div.row.facts", make("span", [number, topic].filter(Boolean).join(" · ")), difficulty !== null && stars(difficulty), state);
  const menu = make("div.tabs", named(make("nav", ...links), title), link("a.latest", placeOf(key, "judge"), verdict, progress));
  fill(parent, make("div.headline", make("h1", title), facts), menu, watchTrouble, trouble, body);
  /** @type {Shown} */
  let shown = {};
  const failure = make("div");
  if (!(await attempt(failure, async () => (shown = await open[2]())))) fill(body, failure);
  document.title = `${title} · gridrun`;
  /** @type {string | undefined} */
  let told;
  return {
    question: () => ({ problem: key, ...choiceOf(key) }),
    drop: async (files) => (await attempt(trouble, () => submitFile(key, files))) && (location.hash = placeOf(key, "judge")),
    update(now) {
      if (!now.problem) return;
      const { job, latest, isOutdated, trouble: refusal } = now.problem;
      const current = latest && !isOutdated && (!job || job.entry === latest.id) ? latest : null;
      fill(state, standing(standingOf(now, key)));
      fill(watchTrouble, ...(refusal ? sentence(refusal) : []));
      fill(progress, job && !current && make("span.badge.busy", jobWords(job)));
      if (current?.id !== told) fill(verdict, current && badge(current));
      told = current?.id;
      // The tab's title is all that shows of a page behind the editor.
      document.title = [current ? verdict.textContent : job && say("채점 중", "Judging"), title, "gridrun"].filter(Boolean).join(" · ");
      shown.update?.(now);
    },
  };
}
