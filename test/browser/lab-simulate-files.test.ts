import { join } from "node:path";
import { expect, test } from "vitest";
import { BROWSERS, textsOf } from "../support/browsers.ts";
import { dicelab } from "../support/cli.ts";
import { click, expectAccessible, openLab, PHONE, sees } from "../support/lab-page.ts";
import {
  answered,
  choose,
  drop,
  expectSameTables,
  fill,
  folderWith,
  urlStateOf,
  reportOf,
  textIn,
} from "../support/lab-simulate.ts";

const ROLLS = Array.from(
  { length: 120 },
  (_, roll) => `${1 + ((roll * roll + (roll >> 2)) % 6)} ${1 + ((roll * 5 + (roll >> 3)) % 6)}\n`,
).join("");
const SYSTEM = "game: craps\nstrategy: pass-odds\nstop: { shooters: 2 }\n";

test("a log gives the report on its rolls, and with a scenario a run over them", async () => {
  const cwd = folderWith({ "friday.txt": `${ROLLS}oops 9\n3 4\n`, "s.yaml": SYSTEM });
  const { page, troubles, downloads } = await openLab(undefined, PHONE);
  await choose(page, join(cwd, "friday.txt"));
  await page.waitForSelector(".faults");
  expect(dicelab(["rolls", "friday.txt"], { cwd }).stderr.replace("add --skip-bad", "tick the box below")).toContain(
    (await textsOf(page, ".faults p"))[0],
  );
  await expectAccessible(page);
  await page.click("input[name=skipBad]");
  await click(page, "Read it again");
  await answered(page);
  await expectSameTables(page, downloads, reportOf(["rolls", "friday.txt", "--skip-bad"], cwd));

  await choose(page, join(cwd, "s.yaml"));
  await sees(page, "night.csv");
  const report = reportOf(["run", "s.yaml", "--dice", "friday.txt", "--skip-bad"], cwd);
  await expectSameTables(page, downloads, report, ["summary.csv", "night.csv"]);
  await click(page, "Best session");
  await sees(page, `recorded dice, session ${JSON.parse(report.read("run.json")).notable[0].best}`);
  expect(troubles).toEqual([]);
});

test.each(BROWSERS)("in %s, a log's title is no scenario, and its notes stay out of the address", async (browser) => {
  const { page, troubles } = await openLab({ view: "games" }, { browser });
  const rows = ROLLS.trim()
    .split("\n")
    .map((pair) => `${pair.replace(" ", ",")},Ada owes Bo\n`);
  const cwd = folderWith({
    "friday.txt": `Friday game: craps\n${ROLLS}`,
    "notes.csv": `die1,die2,note\n${rows.join("")}`,
  });
  await choose(page, join(cwd, "friday.txt"));
  await sees(page, "Recorded dice: friday.txt");
  await sees(page, "120 rolls");
  await choose(page, join(cwd, "notes.csv"));
  await sees(page, "Recorded dice: notes.csv");
  await answered(page);
  const answer = await textsOf(page, ".answer");
  await expect.poll(async () => (await urlStateOf(page))?.dice).toBeDefined();
  expect(await page.$$eval("a", (all) => [location.href, ...all.map(({ href }) => href)].join())).not.toContain("owes");
  await page.reload();
  await answered(page);
  expect(await textsOf(page, ".answer")).toEqual(answer);
  expect(troubles).toEqual([]);
});

test.each(BROWSERS)("in %s, typed rolls are tested, and loaded dice are not called luck", async (browser) => {
  const { page, troubles } = await openLab(undefined, { browser });
  await click(page, "Were my dice fair?");
  await page.locator("textarea").fill("6 8 13 7");
  await page.reload();
  await click(page, "Read these rolls");
  await sees(page, "Line 1: ");
  expect(await textsOf(page, ".sim-log :is(a, button)")).toEqual(["Read these rolls"]);
  await page.$eval("textarea", (own) => void (own.value = "6 8 6 8 6 8 6 8 6 8 6 8 7\n".repeat(30)));
  await click(page, "Read these rolls");
  await sees(page, "These rolls do not look like fair dice");
  await click(page, "Play systems over them");
  await sees(page, "night.csv");
  const [said] = await textsOf(page, ".sim-outcome");
  expect(said).toContain("These rolls do not look like fair dice");
  expect(said).not.toMatch(/good luck| --[a-z]/);
  expect(troubles).toEqual([]);
});

test("a run.json gives its run again, over its log too", async () => {
  const cwd = folderWith({ "friday.txt": ROLLS, "s.yaml": SYSTEM });
  for (const flags of [
    ["--games", "500"],
    ["--dice", "friday.txt", "--nights", "30"],
  ]) {
    const report = reportOf(["run", "s.yaml", ...flags], cwd);
    const { page, troubles, downloads } = await openLab();
    await choose(page, join(report.folder, "run.json"));
    await answered(page);
    await expectSameTables(page, downloads, report);
    expect(troubles).toEqual([]);
  }
});

test("a dropped file takes the place of typed text until Back, and a bad one takes nothing", async () => {
  const { page, troubles } = await openLab({ view: "simulate", scenario: "game: lcr\ngames: 100\n" });
  await click(page, "Edit scenario");
  await fill(page, "seed", "typed");
  expect(await drop(page, "footer", "photo.png", "\0\0\0")).toBe(true);
  await sees(page, "photo.png: is not a plain text file");
  await drop(page, "footer", "summary.csv", "variant,metric,subject\n");
  await sees(page, "summary.csv: is a table of results");
  await drop(page, ".cm-content", "own.json", '{"game": "craps", "games": 100, "description": "Dropped"}');
  await sees(page, "Dropped");
  await page.goBack();
  await expect.poll(() => textIn(page)).toBe("game: lcr\ngames: 100\nseed: typed\n");
  expect(troubles).toEqual([]);
});

test("a log of LCR that is dropped on another view can be watched", async () => {
  const { page, troubles } = await openLab({ view: "watch" });
  expect(await drop(page, "h1", "family.txt", "LC.\nR..\n...\n")).toBe(true);
  await click(page, "Watch this game");
  await sees(page, "Watch recorded dice");
  expect(await urlStateOf(page)).toMatchObject({ view: "watch", diceFile: "family.txt" });
  expect(troubles).toEqual([]);
});

test("Back, pressed just as the answer to a dropped file comes, still leads to the earlier text", async () => {
  const earlier = "game: lcr\ngames: 100\nseed: typed\n";
  const { page, troubles } = await openLab({ view: "simulate", scenario: earlier });
  await answered(page);
  await page.evaluate(() => {
    // No frame is drawn, so whatever waits for one is still waiting when Back comes.
    window.requestAnimationFrame = () => 0;
    const watcher = new MutationObserver(() => {
      if (!/with seed (?!typed)/.test(document.querySelector(".sim")?.textContent ?? "")) return;
      watcher.disconnect();
      history.back();
      document.body.dataset.wentBack = "yes";
    });
    watcher.observe(document.querySelector("#lab") as Element, { childList: true, subtree: true });
  });
  await drop(page, "footer", "own.json", '{"game": "craps", "games": 100}');
  await page.waitForSelector("body[data-went-back]");
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const shown = () => page.$eval(".sim", ({ textContent }) => textContent);
  await expect.poll(shown, { timeout: 30_000 }).toContain("with seed typed");
  expect(troubles).toEqual([]);
});
