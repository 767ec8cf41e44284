import assert from "node:assert/strict";
import { copyFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { folder, gridrun, shown, withPage } from "./support.mjs";

function replay(problem, args, input) {
  return gridrun(["replay", problem, ...args, "--json", "--force", "-o", "run.html"], { input }).trim().split("\n").map(JSON.parse);
}

const at = (step) => [[String(step.time)], [`(${step.row}, ${step.col})`]];
const example = (problem) => resolve(`examples/${problem}.txt`);

for (const [name, problem, args, input] of [
  ["a hunt", "shark", [example("shark")]],
  ["a hunt with no kill", "shark", [], "2\n9 0\n0 5\n"],
  ["a sprint", "sprint", [example("sprint")]],
  ["a sprint that is Fired", "sprint", [], "3\n0 0 0\n0 0 1\n0 1 0\n"],
]) {
  test(`stepping through ${name} shows each time and position`, async () => {
    const [{ steps }] = replay(problem, args, input);
    await withPage("run.html", {}, async (page) => {
      for (const step of steps) {
        assert.deepEqual(await shown(page), at(step));
        await page.click("#step");
      }
      assert.deepEqual(await shown(page), at(steps.at(-1)));
      assert.ok(await page.locator(".ending").isVisible());
    });
  });
}

test("the picker, keys, timeline, event list and play button all move the run", async () => {
  const { steps, events } = replay("battlefield", [example("battlefield")])[4];
  await withPage("run.html", { reducedMotion: "reduce" }, async (page) => {
    await page.selectOption("#scene", "4");
    for (const [key, time] of [["End", 70], ["ArrowLeft", 69], ["Home", 0], ["ArrowRight", 1], ["BracketRight", events[2].time]]) {
      await page.keyboard.press(key);
      assert.deepEqual(await shown(page), at(steps[time]), key);
    }
    await page.locator("#timeline").fill("33");
    assert.deepEqual(await shown(page), at(steps[33]));
    await page.locator(".events button").nth(5).click();
    assert.deepEqual(await shown(page), at(steps[events[5].time]));
    await page.selectOption("#speed", "200");
    await page.click("#play");
    await page.locator(".ending").waitFor();
    assert.deepEqual(await shown(page), at(steps[70]));
  });
});

test("the overlay draws the search and reads out a cell's distance", async () => {
  replay("shark", [], "3\n0 6 0\n9 6 0\n0 0 1\n");
  await withPage("run.html", { colorScheme: "dark", viewport: { width: 360, height: 700 } }, async (page) => {
    const board = page.locator(".stage canvas");
    const before = await board.screenshot();
    await page.keyboard.press("KeyS");
    assert.notDeepEqual(await board.screenshot(), before);
    await board.hover({ position: { x: (await board.boundingBox()).width - 20, y: 50 } });
    assert.equal(await page.textContent(".pointed"), "(0, 2) · value: 0 · Search distances: 5");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360 && document.documentElement.matches(".dark")));
  });
});

test("a corridor through the largest contest map makes a small page", async () => {
  const open = (row, col) => row % 3 === 0 || col === [99, 0][Math.floor(row / 3) % 2];
  const rows = Array.from({ length: 100 }, (_, row) => Array.from({ length: 100 }, (_, col) => (open(row, col) ? 0 : 1)).join(" "));
  const [{ steps }] = replay("sprint", [], `100\n${rows.join("\n")}\n`);
  assert.ok(steps.length > 500 && statSync(join(folder, "run.html")).size < 2e6);
  await withPage("run.html", {}, async (page) => {
    await page.check("#zoom");
    await page.click("#last");
    assert.deepEqual(await shown(page), at(steps.at(-1)));
  });
});

test("a file's name stays text", async () => {
  const name = `<img src=x onerror=alert(1)>&amp;"'<!--<script>.txt`;
  copyFileSync(example("shark"), join(folder, name));
  replay("shark", [name]);
  await withPage("run.html", {}, async (page) => {
    assert.equal(await page.textContent("#source"), name);
    assert.ok((await page.title()).endsWith(name));
  });
});
