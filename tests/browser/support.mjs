import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const program = resolve(process.env.GRIDRUN ?? "target/debug/gridrun");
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
export async function withPage(name, options, use) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(join(folder, name)).href;
  const troubles = [];
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("dialog", (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => request.url() !== url && troubles.push(request.url()));
  await page.goto(url);
  await use(page);
  assert.deepEqual(troubles, []);
  await page.close();
}

export const shown = async (page) => [await page.locator(".time").allTextContents(), await page.locator(".position").allTextContents()];
