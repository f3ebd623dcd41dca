// Using the lab's Simulate view, and what the command line makes of the same input.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ElementHandle, Page } from "puppeteer-core";
import { expect } from "vitest";
import { urlStateAt } from "../../src/app/url-state.ts";
import { dicelab, scratch } from "./cli.ts";
import { click } from "./lab-page.ts";

/** Waits for the whole answer to what was last asked. */
export async function answered(page: Page): Promise<void> {
  await page.waitForSelector(".sim-bench:not(:has(.sim-progress, .sim-outdated)) .sim-next", { timeout: 90_000 });
}

export const urlStateOf = async (page: Page) => urlStateAt(await page.evaluate(() => location.hash));

export function textIn(page: Page): Promise<string> {
  return page.$$eval(".cm-line", (lines) => lines.map((line) => line.textContent).join("\n"));
}

export async function fill(page: Page, key: string, text: string): Promise<void> {
  const field = `input[name="${key}"]`;
  // At the foot of the screen, the form's line of help lies over it.
  await page.$eval(field, (own) => own.scrollIntoView({ block: "center" }));
  await page.click(field, { count: 3 });
  await page.keyboard.press("Backspace");
  await page.keyboard.type(text);
}

/** Clicks a button, and gives the file that it saves. */
export async function saved(page: Page, downloads: string, name: string, button = name): Promise<string> {
  const path = join(downloads, name);
  rmSync(path, { force: true });
  await click(page, button);
  await expect.poll(() => existsSync(path) && readFileSync(path).length > 0, { timeout: 60_000 }).toBe(true);
  return readFileSync(path, "utf8");
}

export function folderWith(files: Record<string, string>): string {
  const folder = scratch();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

export async function choose(page: Page, ...paths: string[]): Promise<void> {
  await ((await page.waitForSelector("#sim-open")) as ElementHandle<HTMLInputElement>).uploadFile(...paths);
}

/** Says whether the page kept the browser from opening the file itself. */
export function drop(page: Page, selector: string, name: string, text: string): Promise<boolean> {
  return page.$eval(
    selector,
    (target, file, content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], file));
      const send = (type: string) =>
        target.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      return ![send("dragover"), send("drop")].includes(true);
    },
    name,
    text,
  );
}

/** The files of the command line's report. */
export function reportOf(args: string[], cwd = scratch()) {
  const out = scratch();
  const { status, stderr } = dicelab([...args, "--no-charts", "--out", out], { cwd });
  expect(status, stderr).toBe(0);
  const folder = join(out, readdirSync(out)[0]);
  const read = (name: string) => readFileSync(join(folder, name), "utf8");
  return { folder, read, tables: readdirSync(folder).filter((name) => name.endsWith(".csv")) };
}

export async function expectSameTables(
  page: Page,
  downloads: string,
  report: ReturnType<typeof reportOf>,
  names = ["summary.csv"],
) {
  for (const name of names) expect(await saved(page, downloads, name), name).toBe(report.read(name));
}
