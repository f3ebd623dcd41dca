// The system's own Chromium and Firefox, and reports to open in them.
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, launch, type Page } from "puppeteer-core";
import { afterAll, afterEach, expect } from "vitest";
import { dicelab, scratch } from "./cli.ts";

const PROGRAMS = { Chromium: ["chromium", "chromium-browser", "google-chrome"], Firefox: ["firefox-esr", "firefox"] };
export type BrowserName = keyof typeof PROGRAMS;
export const BROWSERS = Object.keys(PROGRAMS) as BrowserName[];

function pathOf(name: BrowserName): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = PROGRAMS[name].flatMap((program) => folders.map((folder) => join(folder, program)));
  const found = process.env[name.toUpperCase()] ?? places.find((path) => existsSync(path));
  if (!found) throw new Error(`These tests need ${name}: install it, or set ${name.toUpperCase()} to its path`);
  return found;
}

/** Firefox can be told its colour scheme and its folder for downloads only as it starts. */
async function started(name: BrowserName, dark: boolean) {
  const downloads = scratch();
  const own =
    name === "Firefox"
      ? {
          browser: "firefox" as const,
          extraPrefsFirefox: {
            "layout.css.prefers-color-scheme.content-override": dark ? 0 : 1,
            "browser.download.folderList": 2,
            "browser.download.dir": downloads,
            "browser.download.alwaysOpenPanel": false,
            "browser.download.viewableInternally.enabledTypes": "",
          },
        }
      : {
          args: ["--no-sandbox", "--disable-gpu", "--disable-quic", ...(dark ? ["--force-dark-mode"] : [])],
          downloadBehavior: { policy: "allow" as const, downloadPath: downloads },
        };
  return { browser: await launch({ executablePath: pathOf(name), ...own }), downloads };
}

const running = new Map<string, { browser: Browser; downloads: string }>();
const pages: Page[] = [];
afterEach(() => Promise.all(pages.splice(0).map((page) => page.close())));
afterAll(() => Promise.all([...running.values()].map(({ browser }) => browser.close())));

/** It is closed after the test. */
export async function blankPage(name: BrowserName, dark = false) {
  const key = `${name} ${dark}`;
  const { browser, downloads } = running.get(key) ?? (await started(name, dark));
  running.set(key, { browser, downloads });
  const page = await browser.newPage();
  pages.push(page);
  return { page, downloads };
}

/** The folder of a new report, of a bundled scenario or of one given as an object. */
export function report(scenario: string | object, command = ["run", "--games=2000", "--seed=1"]): string {
  const cwd = scratch();
  writeFileSync(join(cwd, "own.json"), JSON.stringify(scenario));
  const { status, stderr } = dicelab([...command, typeof scenario === "string" ? scenario : "own.json", "--out=out"], {
    cwd,
  });
  expect(status, stderr).toBe(0);
  return join(cwd, "out", readdirSync(join(cwd, "out"))[0]);
}

/** Waits until every live chart is drawn, at the width that the window has now. */
export async function drawn(page: Page): Promise<void> {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.waitForSelector("body[data-charts=drawn]", { timeout: 90_000 });
}

/** `troubles` gathers all that the console says, and every request beyond the page itself. */
export async function open(folder: string, name: BrowserName, { width = 1280, dark = false, scripts = true } = {}) {
  const { page, downloads } = await blankPage(name, dark);
  const address = pathToFileURL(join(folder, "report.html")).href;
  const troubles: string[] = [];
  page.on("console", (message) => troubles.push(message.text()));
  page.on("pageerror", (error) => troubles.push(String(error)));
  page.on("request", (request) => {
    if (request.url() !== address && !/^(data|blob):/.test(request.url())) troubles.push(request.url());
  });
  await page.setViewport({ width, height: 800 });
  if (!scripts) await page.setJavaScriptEnabled(false);
  await page.goto(address);
  if (scripts) await drawn(page);
  return { page, troubles, downloads };
}

export function textsOf(page: Page, selector: string): Promise<string[]> {
  return page.$$eval(selector, (all) => all.map((element) => element.textContent.trim()));
}

export function countVisible(page: Page, selector: string): Promise<number> {
  return page.$$eval(selector, (all) => all.filter((element) => element.checkVisibility()).length);
}

/** Scrolls the last element that matches into view, and gives its middle. */
export async function middleOf(page: Page, selector: string) {
  return page.$$eval(selector, async (all) => {
    const last = all[all.length - 1];
    last.scrollIntoView({ block: "center" });
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const { x, y, width, height } = last.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2), label: last.getAttribute("aria-label") };
  });
}
