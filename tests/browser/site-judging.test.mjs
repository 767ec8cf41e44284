import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { dropFile, fitsWindow, sees, withSite } from "./site.mjs";
import { gridrun } from "./support.mjs";

const WRONG = "input()\nprint(-7)\n";
const model = (problem, language) => gridrun(["show", problem, "--solution", language]);

test("the README's wrong program leads to 맞았습니다", () => {
  const wrong = readFileSync("examples/dust.py", "utf8");
  return withSite({ files: { "dust.py": wrong }, lang: "ko", flags: ["--explain", "900"] }, async (page, { root, save }) => {
    await page.getByRole("link", { name: "미세먼지 안녕!" }).click();
    await page.locator("#tab-judge").click();
    await sees(page, ".running", /\d+\/119/);
    await sees(page, "#code .marked", "board[start][2] = 0");
    const tops = [];
    for (const part of [".verdict.rejected", ".counterexample", "#code", "#tables", "#replay"]) tops.push((await page.locator(part).first().boundingBox()).y);
    assert.deepEqual(tops, tops.toSorted((a, b) => a - b));
    assert.equal(await page.locator("td.differs").count(), 4);
    assert.ok(await fitsWindow(page));
    assert.ok(await page.locator(".fix ins").isHidden());
    await page.getByText("고친 줄 보기").click();
    await sees(page, ".fix ins", "board[start][1] = 0");

    await page.getByRole("button", { name: "실험실에서 열기" }).click();
    await page.getByRole("button", { name: "내 프로그램 실행" }).click();
    await sees(page, ".trial .mine pre", "1");
    assert.match(await page.getByRole("textbox").inputValue(), /^6 6 13\n/);
    assert.equal(readFileSync(join(root, "dust.py"), "utf8"), wrong);

    await page.goBack();
    save("dust.py", wrong.replace("board[start][2]", "board[start][1]"));
    await sees(page, ".verdict.accepted", "맞았습니다");
    await page.locator("#home").click();
    await sees(page, "[data-key=dust] .badge", "해결");
    await page.getByRole("link", { name: "제출 기록" }).click();
    await sees(page, ".history", "틀렸습니다");
    assert.deepEqual(await page.locator(".history .badge").allTextContents(), ["맞았습니다", "틀렸습니다"]);
  });
});

test("code is pasted, edited and dropped, and a paste sets its language", () =>
  withSite({ options: { permissions: ["clipboard-read", "clipboard-write"] } }, async (page, { go }) => {
    await go("problem/maze/judge");
    const [box, language] = [page.getByRole("textbox"), page.getByLabel("Language")];
    for (const [name, code] of [["Java", model("maze", "java")], ["C++", model("maze", "cpp")], ["Python", WRONG]]) {
      await box.selectText();
      await page.evaluate((text) => navigator.clipboard.writeText(text), code);
      await box.press("ControlOrMeta+v");
      assert.equal(await language.inputValue(), name);
    }
    await box.press("Control+Enter");
    await sees(page, ".mine pre", "-7");
    await page.getByRole("button", { name: "Edit it here" }).click();
    assert.equal(await box.inputValue(), WRONG);
    await box.fill("print(");
    await page.getByRole("button", { name: "Submit" }).click();
    await sees(page, ".remarks", "SyntaxError");
    await dropFile(page, "notes.txt", "");
    await sees(page, "[role=alert]", "notes.txt is no source file");
    await page.locator("#tab-").click();
    await sees(page, ".story", "maze");
    await dropFile(page, "mine.py", model("maze", "python"));
    await sees(page, ".verdict.accepted", "mine.py");
  }));

test("found files wait for a click, and the list then shows what is solved and failing", () =>
  withSite({ files: { "2178.py": model("maze", "python"), "week 2/토마토.py": WRONG } }, async (page) => {
    await sees(page, "[data-key=maze]", "Not judged");
    await page.getByRole("button", { name: "Judge them all" }).click();
    await sees(page, "[data-key=tomatoes]", "Failing");
    assert.deepEqual(await page.locator(".problem .badge").allTextContents(), ["Solved", "Untried", "Failing", ...Array(15).fill("Untried")]);
    await sees(page, ".progress", /1 of 18 solved.*Numbering/);
  }));

test("a missing compiler gets its install command", () =>
  withSite({ files: { "maze.py": WRONG }, env: { PATH: "/nothing" } }, async (page, { go }) => {
    await go("problem/maze/judge");
    await sees(page, ".verdict.undecided", "Not judged");
    await sees(page, ".install pre", "python");
  }));

test("code, output, a file's name and a description stay text", () => {
  const markup = '<img src=x onerror=alert(1)><b class="alive">';
  const files = {
    "problems/double/description.md": `# ${markup}\n\n${markup}\n\n<script>alert(1)</script>\n\n[link](javascript:alert(1)) ![picture](picture.png)`,
    "problems/double/metadata.yaml": `title: '${markup}'`,
    "problems/double/correct.py": `print(int(input()) * 2) # ${markup}`,
    "problems/double/sample_1.in": "4\n",
    "problems/double/sample_1.out": "8\n",
    [`${markup}/2178.py`]: `import sys\ninput()\nprint('${markup}')\nprint('${markup}', file=sys.stderr)`,
  };
  return withSite({ files, flags: ["--problems", "problems", "--explain", "0"] }, async (page, { go }) => {
    const places = {
      "search/double": [".problem b"],
      "problem/double": ["h1", ".prose"],
      "problem/maze/judge": [".watched", ".verdict", ".mine", ".case > .block", "#code"],
      history: [".history"],
      [`problem/${encodeURIComponent(markup)}`]: ["[role=alert]"],
    };
    for (const [place, parts] of Object.entries(places)) {
      await go(place);
      for (const part of parts) await sees(page, part, markup);
      assert.equal(await page.locator("body :is(img, script, .alive, .prose a)").count(), 0, place);
    }
  });
});

test("an earlier verdict or trial never passes for the code that is now in the file", () =>
  withSite({ flags: ["--explain", "0", "--time-limit", "600"] }, async (page, { go, save, root }) => {
    await go("problem/maze/judge");
    await page.locator(".paste[open]").waitFor();
    save("maze.py", model("maze", "python"));
    await sees(page, ".verdict", "Accepted");
    assert.ok(await page.getByRole("textbox").isHidden());
    save("maze.py", "import time\ntime.sleep(600)");
    await page.getByRole("button", { name: "Stop" }).click();
    await sees(page, ".result:not(.stale) .verdict", "Not judged");

    await page.getByRole("button", { name: "Edit it here" }).click();
    save("maze.py", model("maze", "python"));
    await sees(page, ".verdict", "Accepted");
    await page.locator("#tab-playground").click();
    await page.getByRole("button", { name: "Run my program" }).click();
    await sees(page, ".trial", "Passes this input");
    save("maze.py", WRONG);
    await page.locator(".trial .badge").waitFor({ state: "detached" });

    await page.locator("#tab-judge").click();
    await sees(page, ".verdict", "Wrong answer");
    save("2178.py", model("maze", "python"));
    await sees(page, ".verdict", "Accepted");
    rmSync(join(root, "2178.py"));
    await page.locator(".outdated:visible + .stale").waitFor();
    assert.doesNotMatch(await page.title(), /Accepted/);
    await page.getByRole("button", { name: "Judge the file" }).click();
    await sees(page, ".result:not(.stale) .verdict", "Wrong answer");
  }));

test("an encoding is blamed only for bytes that do not decode", () =>
  withSite({ files: { "maze.py": Buffer.from(`# \xc7\xd1\n${WRONG}`, "latin1"), "wall.py": `# \ufffd\n${WRONG}` } }, async (page, { go }) => {
    for (const [problem, notices] of [["maze", 1], ["wall", 0]]) {
      await go(`problem/${problem}/judge`);
      await sees(page, ".verdict", `${problem}.py`);
      await sees(page, "#code", "\ufffd");
      assert.equal(await page.locator(".result > .notice", { hasText: "--encoding cp949" }).count(), notices);
    }
  }));
