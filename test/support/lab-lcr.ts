// Reads and plays the lab's LCR table as a user would.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import { expect } from "vitest";
import { textsOf } from "./browsers.ts";
import { dicelab, scratch } from "./cli.ts";
import { click } from "./lab-page.ts";
import { choose } from "./lab-simulate.ts";

/** The command's output, in a folder that holds these files. */
export function withFiles(files: Record<string, string>, args: string[], answers = "") {
  const cwd = scratch();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return { ...dicelab(args, { cwd, input: answers.replaceAll(" ", "\n").concat("\n") }), cwd };
}

/** The terminal wraps its lines, and frames some. */
export const flat = (text: string) => text.replace(/[|*\s]+/g, " ");

export async function chipsShown(page: Page) {
  const [chips, [pot]] = await Promise.all([textsOf(page, ".lcr-seat b"), textsOf(page, ".lcr-pot b")]);
  return { chips: chips.map(Number), pot: Number(pot) };
}

export const announced = (page: Page) => page.$eval("#announcements", (own) => own.textContent);
export const focused = (page: Page) =>
  page.evaluate(() => (document.activeElement === document.body ? "nothing" : document.activeElement?.textContent));

/** Skips the computers' turns. Resolves to what the game then waits for. */
export async function awaited(page: Page): Promise<string> {
  for (;;) {
    const now = await page.evaluate(() =>
      ["ending", "victims", "yours"].find((kind) => document.querySelector(`.lcr-game .lcr-${kind}`)),
    );
    if (now) return now;
    await page.keyboard.press("s");
  }
}

/** By keyboard to the end of the set, never reversing, and robbing the first on offer. Resolves to the terminal's answers for that. */
export async function playSet(page: Page): Promise<string[]> {
  await page.waitForSelector(".lcr-game");
  const answers: string[] = [];
  for (let now = await awaited(page); now !== "ending"; now = await awaited(page)) {
    const key = now === "yours" ? "n" : await page.$eval(".lcr-victims button", ({ title }) => title.slice(-1));
    answers.push(key);
    await page.keyboard.press(key as "n");
  }
  return answers;
}

export async function savedFile(page: Page, downloads: string, button = "Save to a file"): Promise<string> {
  const path = join(downloads, "game.txt");
  await click(page, button);
  await expect.poll(() => existsSync(path) && readFileSync(path, "utf8"), { timeout: 20_000 }).toBeTruthy();
  const text = readFileSync(path, "utf8");
  rmSync(path);
  return text;
}

export async function openFile(page: Page, text: string): Promise<void> {
  const path = join(scratch(), "game.txt");
  writeFileSync(path, text);
  await choose(page, path);
}

export async function retype(page: Page, selector: string, text: string): Promise<void> {
  await page.$eval(selector, (own) => {
    (own as HTMLInputElement).focus();
    (own as HTMLInputElement).select();
  });
  await page.keyboard.type(text);
}
