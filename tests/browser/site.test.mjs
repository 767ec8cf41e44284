import assert from "node:assert/strict";
import { test } from "node:test";
import { fitsWindow, sees, withSite } from "./site.mjs";
import { gridrun } from "./support.mjs";

const PROBLEMS = gridrun(["list", "--json"]).trim().split("\n").map((line) => JSON.parse(line).id);

test("the keyboard alone leads from a search to a sample, a model and a verdict", () =>
  withSite({ options: { permissions: ["clipboard-read", "clipboard-write"] } }, async (page) => {
    const tabTo = async (target) => {
      await target.waitFor();
      for (let left = 80; !(await target.evaluate((node) => node === document.activeElement)); left--) {
        assert.ok(left > 0, String(target));
        await page.keyboard.press("Tab");
      }
    };
    const press = (target) => tabTo(target).then(() => page.keyboard.press("Enter"));
    await tabTo(page.getByRole("searchbox"));
    await page.keyboard.type("3190");
    await page.locator("[data-key=maze]").waitFor({ state: "detached" });
    await press(page.locator(".problem"));
    await press(page.getByRole("button", { name: "Input: copy" }).first());
    await sees(page, "button", "Copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await page.locator(".examples pre").first().textContent());
    await press(page.locator("#tab-editorial"));
    await sees(page, ".model summary", "snake.py");
    assert.equal(await page.locator(".model pre:visible, .prose:visible").count(), 0);
    await press(page.locator(".model summary", { hasText: "snake.py" }));
    assert.equal(await page.locator(".model pre:visible").textContent(), gridrun(["show", "snake", "--solution", "python"]));
    await press(page.locator("#tab-judge"));
    await tabTo(page.getByRole("textbox"));
    await page.keyboard.type("print(-7)");
    await press(page.getByRole("button", { name: "Submit" }));
    await sees(page, ".verdict", "Wrong answer");
  }));

test("a statement's example plays by itself", () =>
  withSite({ options: { viewport: { width: 1366, height: 700 } } }, async (page, { go }) => {
    await go("problem/shark");
    await sees(page, ".time", /^[1-9]/);
  }));

test("in every problem a click on a cell changes the input, and no screen is wider than half a laptop's", () =>
  withSite({}, async (page, { go }) => {
    for (const problem of PROBLEMS) {
      await go(`problem/${problem}`);
      await page.locator(".story").waitFor();
      assert.ok(await fitsWindow(page), problem);
      await page.locator("#tab-playground").click();
      await page.locator(".answer:not(.stale) .block").waitFor();
      const before = await page.getByRole("textbox").inputValue();
      await page.locator(".grid button").first().click();
      await page.locator(".answer:not(.stale)").waitFor();
      const input = await page.getByRole("textbox").inputValue();
      const isLegal = (await page.locator(".misreading").count()) === 0;
      const output = gridrun(["solve", problem], { input, code: isLegal ? 0 : 2 });
      assert.notEqual(input, before, problem);
      if (isLegal) assert.equal(await page.locator(".answer pre").textContent(), output, problem);
      assert.ok(await fitsWindow(page), problem);
    }
  }));

test("the playground follows typing and keys, and marks an error at its place", () =>
  withSite({}, async (page, { go }) => {
    await go("problem/shark/playground");
    const box = page.getByRole("textbox");
    await box.fill("2\n9 1\n1 x\n");
    await sees(page, ".misreading", "Line 3, column 3");
    assert.deepEqual(await page.locator(".shadow, .shadow mark").allTextContents(), ["2\n9 1\n1 x", "x"]);
    await box.fill("2\n9 1\n0 0\n");
    await sees(page, ".answer:not(.stale) pre", /^1\n$/);
    await page.locator(".grid button").first().press("ArrowDown");
    await page.keyboard.press("Enter");
    await sees(page, ".answer pre", /^3\n$/);
    assert.equal(await box.inputValue(), "2\n9 1\n1 0\n");
    await page.locator("#last").click();
    await sees(page, ".time", "3");
  }));

test("Reload and Back keep the place, the language, the theme and unsent text", () =>
  withSite({}, async (page) => {
    await page.locator("#language").click();
    await page.locator("#theme").click();
    await page.locator("[data-key=taxi]").scrollIntoViewIfNeeded();
    await page.mouse.wheel(0, 0);
    const scroll = await page.evaluate(() => scrollY);
    await page.locator("[data-key=taxi]").click();
    await page.locator("#tab-judge").click();
    await page.getByRole("textbox").fill("# 쓰던 코드");
    await page.reload();
    await sees(page, "h1", "스타트 택시");
    assert.equal(await page.getByRole("textbox").inputValue(), "# 쓰던 코드");
    assert.equal(await page.locator("html.dark[lang=ko]").count(), 1);
    await page.goBack();
    await page.locator(".story").waitFor();
    await page.goBack();
    assert.ok(scroll > 0);
    await page.waitForFunction((wanted) => scrollY === wanted, scroll);
    await page.getByRole("searchbox").fill("상어");
    await page.reload();
    await sees(page, ".problem", "청소년 상어");
    assert.equal(await page.locator(".problem").count(), 2);
  }));

test("the page says when the server is gone or new, and unsent code waits for the next", () =>
  withSite({}, async (page, { go, stop, restart }) => {
    await go("problem/maze/judge");
    await page.getByRole("textbox").fill("print(1)");
    await stop();
    await sees(page, "#gone", "The server is gone");
    await page.getByRole("button", { name: "Submit" }).click();
    await sees(page, "[role=alert]", "cannot be reached");
    const address = await restart();
    await sees(page, "#gone", "started anew");
    await page.goto(`${address}#/problem/maze/judge`);
    assert.equal(await page.getByRole("textbox").inputValue(), "print(1)");
    assert.ok(await page.locator("#gone").isHidden());
  }));

test("typed text outlasts the examples, a click on a cell and a second tab", () =>
  withSite({}, async (page, { go }) => {
    await go("problem/shark/playground");
    const [box, typed] = [page.getByRole("textbox"), "2\n9 1\n0 0\n\n2\n9 0\n0 1\n"];
    const press = (name) => page.getByRole("button", { name }).click();
    await box.fill(typed);
    for (const name of ["Example 1", "Example 2", "Earlier input"]) await press(name);
    assert.equal(await box.inputValue(), typed);
    await page.locator(".answer:not(.stale) .notice").waitFor();
    for (const name of ["row 2, column 1", "row 2, column 2", "Earlier input"]) await press(name);
    assert.equal(await box.inputValue(), typed);

    await go("problem/shark/judge");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByLabel("Source code").waitFor();
    await page.getByLabel("Source code").fill("print(1)");
    await other.waitForFunction(() => document.querySelector("textarea").value === "print(1)");

    await go("problem/shark/editorial");
    await page.locator(".model summary").first().click();
    await page.waitForFunction(() => history.state?.open?.[1]);
    await page.reload();
    await page.locator(".model pre:visible").waitFor();
  }));
