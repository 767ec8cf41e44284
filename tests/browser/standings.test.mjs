import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, gridrun, withPage } from "./support.mjs";

const TAG = "<img src=x onerror=alert(1)>";
process.env.GRIDRUN_CACHE = join(folder, "cache");

test("each failure in the standings opens to its counterexample, and names and output stay text", async () => {
  const programs = { kim: gridrun(["show", "maze", "--solution", "python"]), [TAG]: `input()\nprint("</pre>${TAG}")` };
  for (const [member, program] of Object.entries(programs)) {
    mkdirSync(join(folder, "study", member), { recursive: true });
    writeFileSync(join(folder, "study", member, "2178.py"), program);
  }
  const lines = gridrun(["standings", "study", "--explain", "0", "--json", "--report", "standings.html"], { code: 1 });
  const { input, expected, got } = JSON.parse(lines.split("\n")[0]).counterexample;
  await withPage("standings.html", { viewport: { width: 640, height: 700 } }, async (page) => {
    assert.deepEqual(await page.locator("tbody th").allTextContents(), ["kim", TAG]);
    const shown = page.locator("pre:visible");
    assert.equal(await shown.count(), 0);
    await page.getByRole("button", { name: "wrong-answer" }).press("Enter");
    assert.deepEqual(await shown.allTextContents(), [input, expected, got].map((text) => text.trimEnd()));
    await page.keyboard.press("Escape");
    assert.equal(await shown.count(), 0);
    assert.equal(await page.locator("img").count(), 0);
    assert.ok(!(await page.content()).includes(folder));
  });
});
