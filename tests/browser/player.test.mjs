import assert from "node:assert/strict";
import { copyFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { folder, gridrun, readOut, shown, withPage } from "./support.mjs";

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
    // The last kill and the end are two frames of one time.
    for (const [key, time] of [["End", 70], ["ArrowLeft", 70], ["ArrowLeft", 69], ["Home", 0], ["ArrowRight", 1], ["BracketRight", events[2].time]]) {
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
    assert.equal(await readOut(page, [0, 2], 3), "(0, 2) · empty · Search distances: 5");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360 && document.documentElement.matches(".dark")));
  });
});

test("on a kill, the overlay is the search that chose it", async () => {
  const kill = replay("battlefield", [example("battlefield")])[4].events.find((event) => event.time === 5);
  assert.ok(kill.tied.length > 0);
  await withPage("run.html", {}, async (page) => {
    await page.selectOption("#scene", "4");
    const side = parseInt((await page.textContent("#scene :checked")).split("· ")[1]);
    await page.locator("#timeline").fill("5");
    await page.keyboard.press("KeyS");
    for (const cell of [kill.path.at(-1), ...kill.tied]) {
      assert.ok((await readOut(page, cell, side)).endsWith(`Search distances: ${kill.path.length - 1}`), String(cell));
    }
  });
});

test("an eaten cell reads out as empty", async () => {
  replay("shark", [], "2\n9 1\n1 3\n");
  await withPage("run.html", {}, async (page) => {
    assert.equal(await readOut(page, [0, 1], 2), "(0, 1) · smaller fish: 1");
    await page.click("#last");
    assert.equal(await readOut(page, [0, 1], 2), "(0, 1) · empty");
  });
});

test("after the browser's Back, the picker names the case that is shown", async () => {
  const cases = replay("battlefield", [example("battlefield")]);
  await withPage("run.html", {}, async (page) => {
    await page.selectOption("#scene", "4");
    await page.goto("about:blank");
    await page.goBack();
    await page.click("#last");
    assert.deepEqual(await shown(page), at(cases[Number(await page.inputValue("#scene"))].steps.at(-1)));
  });
});

test("the keys work as the hint says, whichever control was used last", async () => {
  const { steps } = replay("battlefield", [example("battlefield")])[4];
  await withPage("run.html", { reducedMotion: "reduce" }, async (page) => {
    await page.focus("#scene");
    await page.selectOption("#scene", "4");
    await page.keyboard.press("ArrowRight");
    assert.deepEqual([await page.inputValue("#scene"), await shown(page)], ["4", at(steps[1])]);
    for (const control of ["#first", "#theme", "#search"]) {
      await page.click(control);
      const state = () => page.evaluate(() => [document.documentElement.className, document.querySelector("#search").checked]);
      const before = await state();
      for (const name of ["Pause", "Play"]) {
        await page.keyboard.press("Space");
        assert.deepEqual([await page.getAttribute("#play", "title"), await state()], [name, before], control);
      }
    }
  });
});

/** Goes to a frame, and gives each text that the board then draws, with its height in pixels. */
async function textsAt(page, frame) {
  return page.evaluate((frame) => {
    const [texts, timeline] = [[], document.querySelector("#timeline")];
    CanvasRenderingContext2D.prototype.fillText = function (text) {
      texts.push([text, parseFloat(this.font.match(/[\d.]+px/)) * this.getTransform().a]);
    };
    timeline.value = frame;
    timeline.dispatchEvent(new Event("input"));
    return texts;
  }, frame);
}

for (const shape of [["--size", "30", "--seed", "1", "--shape", "just-in-time"], ["--size", "100", "--seed", "3"]]) {
  test(`a sprint of size ${shape[1]} is followed, with digits that can be read`, async () => {
    const [{ steps }] = replay("sprint", [], gridrun(["gen", "sprint", ...shape]));
    await withPage("run.html", { viewport: { width: 1366, height: 650 } }, async (page) => {
      assert.ok(await page.isChecked("#zoom"));
      for (const { time, row, col } of steps) {
        const texts = await textsAt(page, time);
        assert.deepEqual(texts.filter(([, height]) => height < 8), []);
        const axes = texts.filter(([, height]) => height === 10).map(([text]) => Number(text));
        assert.ok(axes.includes(row) && axes.includes(col), `time ${time}`);
      }
    });
  });
}

for (const problem of ["snake", "dust", "teen-shark"]) {
  test(`${problem} shows each frame, though several share a time`, async () => {
    const shape = { snake: ["--shape", "wander", "--size", "6"], dust: ["--size", "8"] }[problem] ?? [];
    const [{ events }] = replay(problem, [], gridrun(["gen", problem, "--seed", "1", ...shape]));
    assert.ok(new Set(events.map((event) => event.time)).size < events.length);
    await withPage("run.html", {}, async (page) => {
      assert.equal(await page.locator(".position").isVisible(), problem !== "dust");
      for (const { time, gauges } of events) {
        const numbers = await page.locator("dd:not(.position)").allTextContents();
        assert.deepEqual(numbers, [time, ...Object.values(gauges)].map(String));
        await page.keyboard.press("ArrowRight");
      }
      assert.ok(await page.locator(".ending").isVisible());
    });
  });
}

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
