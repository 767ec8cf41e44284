import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { folder, gridrun, shown, withPage } from "./support.mjs";

const judge = (args, code, problem = "shark") => gridrun(["judge", problem, ...args, "--force", "--report", "report.html"], { code });

/**
 * Passes a cell that closes as it leaves. A second fault, on maps of size 5, has no name.
 * It may delete a file, so that no fix is sought to take the place of the guess.
 */
const SPRINT_WITH_TWO_FAULTS = `
import os
n = int(input())
if n < 0:
    os.remove("nothing")
closes = [list(map(int, input().split())) for _ in range(n)]
def is_open(r, c, time):
    return 0 <= r < n and 0 <= c < n and (closes[r][c] == 0 or closes[r][c] > time)
queue, seen = [(0, 0, 0, None, 0)], set()
for time, r, c, last, stride in queue:
    if r == c == n - 1:
        print(time + (n == 5 and time > 6))
        break
    for dr, dc in (-1, 0), (0, -1), (0, 1), (1, 0):
        k = stride + 1 if (dr, dc) == last else 1
        state = (r + k * dr, c + k * dc, (dr, dc), k)
        if state not in seen and is_open(*state[:2], time + 1) and all(is_open(r + i * dr, c + i * dc, time - 1) for i in range(1, k)):
            seen.add(state)
            queue.append((time + 1, *state))
else:
    print("Fired")
`;

/** How many pixels of each board have the colour of a fault. */
const redPixels = (page) =>
  page.locator(".stage canvas").evaluateAll((boards) =>
    boards.map((board) => {
      const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
      return data.filter((red, i) => i % 4 === 0 && red === 0xd9 && data[i + 1] === 0x2c).length;
    }),
  );

test("a report with an illegal move and a second case", async (t) => {
  writeFileSync(join(folder, "sprint.py"), SPRINT_WITH_TWO_FAULTS);
  judge(["sprint.py", "--explain", "900"], 1, "sprint");

  await t.test("opens on that move, which the board and the timeline mark", () =>
    withPage("report.html", {}, async (page) => {
      assert.match(await page.textContent(".faulty"), /Against the rules: it passes/);
      const [opened, [right, mistaken]] = [await shown(page), await redPixels(page)];
      assert.ok(right === 0 && mistaken > 100);
      await page.click("#first");
      assert.deepEqual(await redPixels(page), [0, 0]);
      await page.click("#fault");
      assert.deepEqual(await shown(page), opened);
    }),
  );

  await t.test("introduces the second case right above it", () =>
    withPage("report.html", {}, async (page) => {
      assert.equal(await page.locator("#findings > :has(.note) + div h2").first().textContent(), "the other input");
    }),
  );

  for (const [width, height] of [[1280, 800], [1366, 650], [320, 568]]) {
    await t.test(`has boards, captions and controls in view together at ${width}×${height}`, () =>
      withPage("report.html", { viewport: { width, height } }, async (page) => {
        assert.ok((await page.locator("header").boundingBox()).height < 60);
        // The findings, or the program's own arrays, come first.
        await page.locator("#player").evaluate((player) => player.scrollIntoView());
        const boxes = (selector) => page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
        const [boards, captions, [footer]] = await Promise.all([".stage canvas", ".caption", "footer"].map(boxes));
        assert.equal(boards.length, 2);
        boards.forEach((board, i) => assert.ok(board.top >= 0 && board.height >= 120 && board.bottom <= captions[i].top));
        assert.ok(captions.every((caption) => caption.bottom <= footer.top) && footer.bottom <= height);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      }),
    );
  }
});

test("the two runs stand side by side, opened where they differ", async () => {
  judge([resolve("examples/shark.py"), "--explain", "900"], 1);
  await withPage("report.html", {}, async (page) => {
    const [, [right, mistaken]] = await shown(page);
    assert.notEqual(right, mistaken);
    assert.match(await page.locator(".label").last().textContent(), /Reconstructed.*direction-order/);
    assert.equal(await page.locator(".faulty").count(), 1);
    await page.click("#legend");
    await page.keyboard.press("BracketLeft");
    assert.equal(new Set((await shown(page))[1]).size, 1);
    await page.click("#last");
    assert.equal(new Set((await shown(page))[0]).size, 2);
  });
});

test("the program's own array stands beside the right board, and steps with its lines", async () => {
  judge([resolve("examples/dust.py"), "--explain", "900"], 1, "dust");
  await withPage("report.html", {}, async (page) => {
    const texts = (selector) => page.locator(selector).allTextContents();
    assert.match(await page.textContent("#moment"), /After the wind of second 1/);
    assert.deepEqual([await texts("td.differs"), await texts("#code .marked")], [["1", "0", "0", "1"], ["    board[start][2] = 0"]]);
    const before = await shown(page);
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual([await texts("td.differs"), await texts("td.changed"), await texts("#code .current")], [[], ["0"], await texts("#code .marked")]);
    await page.keyboard.press("BracketLeft");
    assert.match(await page.textContent("#moment"), /After the spreading of second 1\nIt is right/);
    assert.deepEqual(await shown(page), before);
  });
});

test("arrays that line up with nothing can be stepped through, and the source stays text", async () => {
  const source = `n = int(input())  # </script><b>bold</b>\na = [["<"] * n for _ in range(n)]\na[0][1] = "b"\nprint(n * n * 77)`;
  writeFileSync(join(folder, "odd.py"), source);
  judge(["odd.py", "--explain", "900"], 1);
  await withPage("report.html", { viewport: { width: 320, height: 568 } }, async (page) => {
    assert.deepEqual(await page.locator("#code li").allTextContents(), source.split("\n"));
    assert.match(await page.textContent("#notes"), /No array lines up/);
    assert.deepEqual([await page.textContent("td.changed"), await page.locator("b, .right").count()], ["b", 0]);
    await page.click("button[value=ArrowLeft]");
    assert.equal(await page.locator("td", { hasText: "b" }).count(), 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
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

test("the keys scroll a wide output", async () => {
  writeFileSync(join(folder, "wide.py"), `print("1234567890" * 15)`);
  judge(["wide.py", "--explain", "1"], 1);
  await withPage("report.html", {}, async (page) => {
    const before = await shown(page);
    await page.locator("pre[tabindex]").press("ArrowRight");
    await page.waitForFunction(() => document.querySelector("pre[tabindex]").scrollLeft > 0);
    assert.deepEqual(await shown(page), before);
  });
});

test("accepted and wrong look different, and an empty output says so", async () => {
  writeFileSync(join(folder, "in.txt"), "2\n9 1\n1 3\n");
  const looks = [];
  for (const [program, code, output] of [["print(3)", 0, []], ["input()", 1, ["(no output)"]]]) {
    writeFileSync(join(folder, "short.py"), program);
    judge(["short.py", "--input", "in.txt", "--explain", "1"], code);
    await withPage("report.html", {}, async (page) => {
      const heading = page.locator("#findings h2").first();
      looks.push(await heading.evaluate((node) => [getComputedStyle(node).color, getComputedStyle(node, "::before").content]));
      assert.deepEqual(await page.locator("pre i").allTextContents(), output);
    });
  }
  assert.ok(looks[0].every((look, i) => look !== looks[1][i]));
});

test("a report without a case has no player", async () => {
  writeFileSync(join(folder, "broken.py"), "print(");
  judge(["broken.py"], 1);
  await withPage("report.html", {}, async (page) => {
    assert.equal(await page.locator("#findings h2").first().textContent(), "compile-error");
    assert.ok(await page.locator("footer").isHidden());
  });
});
