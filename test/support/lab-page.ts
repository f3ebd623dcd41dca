// The lab as the real binary writes it, opened from its file with the network cut off.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "puppeteer-core";
import { afterEach, expect } from "vitest";
import { addressOf, type UrlState } from "../../src/app/url-state.ts";
import { blankPage, type BrowserName } from "./browsers.ts";
import { dicelab, scratch } from "./cli.ts";

export const PHONE = { width: 375, height: 740 };

export function writeLab(...args: string[]): string {
  const cwd = scratch();
  const { status, stderr } = dicelab(["lab", ...args, "--no-open"], { cwd });
  expect(status, stderr).toBe(0);
  return join(cwd, "dicelab.html");
}

let plainLab: string | undefined;
const labs: Page[] = [];

// A browser's storage outlasts its pages, and a game that is still going would fill it again.
afterEach(async () => {
  const forget = "try { localStorage.clear(); Storage.prototype.setItem = () => {}; } catch {}";
  for (const page of labs.splice(0)) await page.evaluate(forget);
});

/** `troubles` gathers all that the console says, and every request beyond the page itself. */
export async function openLab(
  url?: UrlState,
  { browser = "Chromium" as BrowserName, file = "", width = 1280, height = 900, dark = false } = {},
) {
  const { page, downloads } = await blankPage(browser, dark);
  labs.push(page);
  const address = pathToFileURL(file || (plainLab ??= writeLab())).href;
  const troubles: string[] = [];
  page.on("console", (message) => troubles.push(message.text()));
  page.on("pageerror", (error) => troubles.push(String(error)));
  page.on("request", (request) => {
    if (!request.url().startsWith(address) && !/^(data|blob):/.test(request.url())) troubles.push(request.url());
  });
  if (browser === "Chromium") await page.setOfflineMode(true);
  await page.setViewport({ width, height });
  await page.goto(address + (url ? addressOf(url) : ""));
  return { page, troubles, downloads };
}

/** Waits for the button, link or fold in front that has this text or label, and clicks it. */
export async function click(page: Page, name: string): Promise<void> {
  const found = await page.waitForFunction(
    (wanted) =>
      [...document.querySelectorAll("button:not(:disabled), a, summary, [role=button]")]
        .filter((own) => own.checkVisibility())
        .find((own) =>
          [own.getAttribute("aria-label"), own.textContent.trim(), own.firstElementChild?.textContent].includes(wanted),
        ),
    {},
    name,
  );
  await found.evaluate((own) => own?.scrollIntoView({ block: "center" }));
  await (found.asElement() as Awaited<ReturnType<Page["$"]>>)?.click();
}

/** Waits until the view in front shows this text. */
export async function sees(page: Page, text: string, timeout = 60_000): Promise<void> {
  const shown = () => page.$eval("main", (main) => main.innerText);
  await expect.poll(shown, { timeout, interval: 100 }).toContain(text);
}

/** The rows of Your games, the latest first, each as its title and how it stands. */
export async function yourGames(page: Page): Promise<string[]> {
  await click(page, "Your games");
  await sees(page, "is kept in this browser");
  return page.$$eval(".view-games li", (rows) =>
    rows.map((row) => [...row.querySelectorAll("p > :is(strong, span)")].map((own) => own.textContent).join(" | ")),
  );
}

export async function press(page: Page, key: Parameters<Page["keyboard"]["press"]>[0], count = 1) {
  for (let done = 0; done < count; done++) await page.keyboard.press(key);
}

export const spot = (bet: string) => `main > :not([hidden]) [data-bet="${bet}"]`;

/** Puts a chip on each of these spots. */
export async function put(page: Page, ...bets: string[]) {
  for (const bet of bets) {
    await (await page.waitForSelector(spot(bet)))?.evaluate((own) => own.scrollIntoView({ block: "nearest" }));
    await page.click(spot(bet));
  }
}

/** Holds the page to axe's rules, and to the width of its window. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const faults = await page.evaluate(`axe.run().then(({ violations }) =>
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ": " + html.slice(0, 200))))`);
  expect(faults).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
