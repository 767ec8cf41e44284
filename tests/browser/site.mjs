import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { folder, program, withAddress } from "./support.mjs";

/** Half of a laptop's screen. */
const HALF = { width: 680, height: 700 };
/** A verdict on a busy machine can take long. */
const PATIENCE_MS = 240_000;

/** Starts `gridrun serve` in a new folder with these files, and opens its page for `use`. */
export async function withSite({ files = {}, flags = ["--explain", "0"], lang = "en", env = {}, options = {} }, use) {
  const root = mkdtempSync(join(folder, "site-"));
  const save = (name, text) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  };
  for (const [name, text] of Object.entries(files)) save(name, text);
  const servers = [];
  const start = async (port) => {
    const settings = { cwd: root, env: { ...process.env, GRIDRUN_CACHE: join(folder, "cache"), ...env }, stdio: ["ignore", "pipe", "ignore"] };
    const server = spawn(program, ["serve", "--no-open", "--port", port, "--lang", lang, ...flags], settings);
    servers.push(server);
    return new URL(String(await once(server.stdout, "data")).trim());
  };
  const stop = () => Promise.all(servers.splice(0).map((server) => server.kill("SIGINT") && once(server, "exit")));
  try {
    const { href, origin, port } = await start("0");
    await withAddress(href, (url) => url.startsWith(`${origin}/`), { viewport: HALF, ...options }, async (page) => {
      page.setDefaultTimeout(PATIENCE_MS);
      await use(page, { root, save, stop, restart: () => start(port), go: (place) => page.goto(`${href}#/${place}`) });
    });
  } finally {
    await stop();
  }
}

/** Waits until an element has this text. */
export const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

export async function dropFile(page, name, text) {
  const dataTransfer = await page.evaluateHandle(([name, text]) => {
    const data = new DataTransfer();
    data.items.add(new File([text], name));
    return data;
  }, [name, text]);
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

export const fitsWindow = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
