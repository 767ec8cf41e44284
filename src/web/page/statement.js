/* global ask, block, button, fill, link, make, named, placeOf, play, prefersStill, prose, say, sentence, toPlayground */
/* exported showEditorial, showStatement */

/** @typedef {{input: string, output: string | null, isCut: boolean, note: Prose, scene?: number}} Example `scene` is that of its first case. */
/** @typedef {{row: Row, text: Prose, examples: Example[], replay?: Replay, lack?: string | null}} Statement As `lesson.rs` gives it. */

/** @param {HTMLElement} parent @param {Statement} statement @returns {Shown} */
function showStatement(parent, { row, text, examples, replay, lack }) {
  const picker = named(document.createElement("select"), say("재생할 예제", "The example to play"));
  const stage = replay && make("div.beside", make("div.title", make("h2", say("예제가 풀리는 과정", "The example, step by step")), picker));
  const shown = examples.map(({ input, output, isCut, note, scene }, index) => {
    const title = make(
      "div.title",
      make("h2", `${say("예제", "Example")} ${index + 1}`),
      scene !== undefined && button("button.quiet", say("재생", "Play"), () => playExample(scene)),
      !isCut && button("button.quiet", say("실험실에서 열기", "Open in the playground"), () => toPlayground(row.key, input)),
    );
    const heading = isCut ? say("입력 (앞부분만)", "Input (only its start)") : say("입력", "Input");
    const pair = make("div.blocks", block(heading, input, { canCopy: !isCut }), output !== null && block(say("출력", "Output"), output));
    return make("section.card", title, pair, prose(note));
  });
  const onward = link("a.button.primary", placeOf(row.key, "judge"), say("내 풀이 채점하기", "Judge my program"));
  const story = make("section.card.story", lack && make("p.notice", ...sentence(lack)), prose(text));
  fill(parent, make(replay ? "div.statement.with-player" : "div.statement", story, stage, make("div.examples", ...shown, onward)));
  if (!replay || !stage) return {};

  const player = play(replay, stage);
  const exampleOf = (/** @type {number} */ scene) => examples.findLastIndex((example) => (example.scene ?? 0) <= scene) + 1;
  picker.append(...replay.scenes.map(({ name }, index) => new Option(`${say("예제", "Example")} ${exampleOf(index)} · ${name}`, String(index))));
  picker.hidden = replay.scenes.length < 2;
  /** @param {number} scene */
  const playExample = (scene) => {
    picker.value = String(scene);
    player.open(replay.scenes[scene]);
    player.toggle();
    stage.scrollIntoView({ block: "nearest" });
  };
  picker.onchange = () => playExample(Number(picker.value));
  // In a narrow window the player is below the story, and would have ended before anyone saw it.
  const sighting = new IntersectionObserver(([{ isIntersecting }]) => {
    if (!isIntersecting) return;
    sighting.disconnect();
    if (!prefersStill.matches && !player.isPlaying && player.frame === 0) player.toggle();
  }, { threshold: 0.5 });
  sighting.observe(player.control("#runs"));
  return {};
}

/** @param {HTMLElement} parent @param {Statement} statement @returns {Promise<Shown>} */
async function showEditorial(parent, { row }) {
  /** @type {{text: Prose | null, lack: string | null, models: {name: string, code: string}[]}} */
  const { text, lack, models } = await ask("editorial", { problem: row.key });
  fill(
    parent,
    make("p.aside", say("먼저 스스로 풀어 보고, 막힐 때 하나씩 열어 보세요.", "Try it yourself first, and open these one at a time when you are stuck.")),
    text ? make("details.card", make("summary", say("해설과 자주 하는 실수", "The editorial and the pitfalls")), prose(text)) : make("p.notice", ...sentence(lack ?? "")),
    ...models.map(({ name, code }) => make("details.card.model", make("summary", `${say("모범 답안", "Model program")}: ${name}`), block(name, code))),
  );
  const parts = [...parent.querySelectorAll("details")];
  parts.forEach((part, index) => {
    part.open = history.state?.open?.[index] ?? false;
    part.ontoggle = () => part.isConnected && history.replaceState({ ...history.state, open: parts.map(({ open }) => open) }, "");
  });
  return {};
}
