import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { folder, gridrun, shown, withPage } from "./support.mjs";

const judge = (args, code) => gridrun(["judge", "shark", ...args, "--force", "--report", "report.html"], { code });

test("the two runs stand side by side, opened where they part", async () => {
  judge([resolve("examples/shark.py"), "--explain", "900"], 1);
  await withPage("report.html", {}, async (page) => {
    const [, [right, mistaken]] = await shown(page);
    assert.notEqual(right, mistaken);
    assert.match(await page.locator(".label").last().textContent(), /Reconstructed.*direction-order/);
    await page.click("#back");
    assert.equal(new Set((await shown(page))[1]).size, 1);
    await page.click("#last");
    assert.equal(new Set((await shown(page))[0]).size, 2);
  });
});

test("a program's HTML stays text", async () => {
  const html = "</script><img src=x onerror=alert(1)><b>bold</b>";
  writeFileSync(join(folder, "html.py"), `print("${html}")`);
  judge(["html.py", "--explain", "1"], 1);
  await withPage("report.html", {}, async (page) => {
    assert.equal(await page.locator("#findings pre").last().textContent(), html);
    assert.equal(await page.locator("img, b").count(), 0);
  });
});

test("a report without a case has no player", async () => {
  writeFileSync(join(folder, "broken.py"), "print(");
  judge(["broken.py"], 1);
  await withPage("report.html", {}, async (page) => {
    assert.equal(await page.locator("#findings h2").first().textContent(), "compile-error");
    assert.ok(await page.locator("footer").isHidden());
  });
});
