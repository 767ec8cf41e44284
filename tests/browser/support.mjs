import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const program = resolve(process.env.GRIDRUN ?? "target/debug/gridrun");
const executablePath = process.env.CHROMIUM ?? process.env.PATH.split(delimiter).map((dir) => join(dir, "chromium")).find(existsSync);
const browser = await chromium.launch({ executablePath });
export const folder = mkdtempSync(join(tmpdir(), "gridrun-browser-"));

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function gridrun(args, { input = "", code = 0 } = {}) {
  const ran = spawnSync(program, ["--lang", "en", ...args], { input, cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.equal(ran.status, code, ran.stderr);
  return ran.stdout;
}

/** Opens a page for `use`, and fails on any console error, dialog or request for something else. */
export function withPage(name, options, use) {
  const url = pathToFileURL(join(folder, name)).href;
  return withAddress(url, (other) => other === url, options, use);
}

/** The browser logs each refusal by a server, which is no fault of the page. */
export async function withAddress(url, isOwn, options, use) {
  const page = await (await browser.newContext(options)).newPage();
  const troubles = [];
  page.on("console", (message) => message.type() === "error" && !message.text().startsWith("Failed to load resource") && troubles.push(message.text()));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("dialog", (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => !isOwn(request.url()) && troubles.push(request.url()));
  await page.goto(url);
  await use(page);
  assert.deepEqual(troubles, []);
  await page.context().close();
}

/** The centre of a cell on a board that is shown whole, with room for the axes at its top and left. */
async function centreOf(board, [row, col], side) {
  const { width, height } = await board.boundingBox();
  const cell = Math.min((width - 24) / side, (height - 24) / side, 120);
  const along = (room, index) => 22 + (room - 24 - side * cell) / 2 + (index + 0.5) * cell;
  return { x: along(width, col), y: along(height, row) };
}

/** What the page says of a cell that the mouse points at. */
export async function readOut(page, cell, side) {
  const board = page.locator(".stage canvas").first();
  await board.hover({ position: await centreOf(board, cell, side) });
  return page.locator(".pointed").first().textContent();
}

export const shown = async (page) => [await page.locator(".time").allTextContents(), await page.locator(".position").allTextContents()];
