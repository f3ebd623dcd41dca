// Building a system by tapping, on a phone, against the same system written in YAML and run at the command line.

import type { Page } from "puppeteer-core";
import { expect, test } from "vitest";
import { drawn, textsOf } from "../support/browsers.ts";
import { click, expectAccessible, openLab, PHONE, press, put, sees, yourGames } from "../support/lab-page.ts";
import {
  answered,
  choose,
  expectSameTables,
  folderWith,
  reportOf,
  saved,
  urlStateOf,
} from "../support/lab-simulate.ts";

/** Picks the option that starts with these words, in the last blank of this name. */
async function pick(page: Page, name: string, words: string) {
  await page.waitForSelector(`select[aria-label="${name}"]`);
  const blank = (await page.$$(`select[aria-label="${name}"]`)).at(-1);
  const options = await blank?.$$eval("option", (all) => all.map(({ text, value }) => [text, value]));
  const [, value] = options?.find(([text]) => text.startsWith(words)) ?? [];
  expect(value, `${name}: ${options?.join("; ")}`).toBeDefined();
  await blank?.select(value ?? "");
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

async function type(page: Page, selector: string, text: string) {
  await page.locator(selector).fill(text);
  await page.keyboard.press("Enter");
}

async function ask(page: Page, question: string) {
  await page.$eval(`.build-ask [aria-label^="${question}"] > button`, (own) => (own as HTMLElement).click());
  await page.waitForSelector(".sim-progress");
  await answered(page);
}

const settled = (page: Page) => page.waitForSelector('.estimate[aria-busy="false"] dd');
const building = (scenario: string) => ({ view: "build" as const, scenario });
const START = "game: craps\nseed: 1\ngames: 200k\nbankroll: 500\nstop: {hours: 2}\n";

test("a system that is tapped in plays, costs, is kept and is saved as the one written in YAML", async () => {
  const { page, troubles, downloads } = await openLab(undefined, { ...PHONE, dark: true });
  await click(page, "What does my craps system cost?");
  await pick(page, "Add a bet", "Inside");
  await pick(page, "The amount", "$44");
  await pick(page, "When it is up", "after the point is set");
  await pick(page, "On a win, move 1", "press");
  await pick(page, "On a win, move 1: how often", "twice");
  for (const total of [4, 6]) await click(page, `Roll ${total}`);
  await sees(page, "Place 6 wins $14, and goes to $24. By rule 1.");
  expect(await page.$$(".rows > .lit")).toHaveLength(1);

  const yaml = `name: My system\n${START}strategy: {bet: inside $44, when: point, onWin: [press, press, collect], reset: shooter}`;
  const report = reportOf(["run", "s.yaml"], folderWith({ "s.yaml": yaml }));
  const [, net] = /expected_net,,(-[\d.]+)/.exec(report.read("summary.csv")) ?? [];
  await settled(page);
  expect((await textsOf(page, ".estimate dd"))[0]).toContain(`$${(-Number(net)).toFixed(2)} ±`);
  await expectAccessible(page);
  await saved(page, downloads, "My system.yaml", "Save to a file");
  expect(reportOf(["run", "My system.yaml"], downloads).read("summary.csv")).toBe(report.read("summary.csv"));
  await ask(page, "The whole report");
  await expectSameTables(page, downloads, report);

  await type(page, `[aria-label="The system's name"]`, "Friday <b>");
  expect(await yourGames(page)).toEqual(["Friday <b> | A system for Craps"]);
  await page.reload();
  await click(page, "Open");
  await sees(page, "inside $44");
  expect(troubles).toEqual([]);
});

test("a mistake is shown at its row, and Undo takes it back", async () => {
  const { page } = await openLab(building(`${START}strategy: [pass $10]`), PHONE);
  await pick(page, "The table's minimum", "a $25");
  await page.waitForSelector('select[aria-label="The amount"][aria-invalid="true"]');
  expect(await textsOf(page, ".rows .row-fault")).toEqual([expect.stringMatching(/^Pass for \$10 is below .*\$25/)]);
  await expectAccessible(page);
  await click(page, "Undo");
  await type(page, ".row-starts input", "Feild $5");
  await sees(page, 'did you mean "field"?');
  await type(page, '[aria-label="Rule 2, as text"]', "field $5, double after a loss");
  await sees(page, "after a loss");
  await settled(page);
  expect(await page.$$(".row-fault")).toEqual([]);
});

test("the questions are answered, and a search's winner goes back into the rows", async () => {
  const scenario = "game: craps\nseed: 1\ngames: 4000\nbankroll: 100\nstop: {win: 100}\nstrategy: [pass $10]\n";
  const { page, troubles, downloads } = await openLab(building(scenario), PHONE);
  await ask(page, "Compare");
  await sees(page, '"My system"');
  await ask(page, "Try a range");
  await sees(page, "pass bet at");
  expect(await textsOf(page, ".overview thead th")).toContain("pass bet");
  await ask(page, "How long");
  await sees(page, "Half of sessions are over within");
  await ask(page, "How often");
  // The gambler's ruin, with ten bets to win or to lose.
  const chance = 1 / (1 + (251 / 244) ** 10);
  expect(
    Math.abs(Number.parseFloat(/[\d.]+%/.exec((await textsOf(page, ".answer"))[0])?.[0] ?? "") - 100 * chance),
  ).toBeLessThan(2.5);

  await pick(page, "To", "$50");
  await ask(page, "Find the best");
  await sees(page, "the best is with pass bet at 50");
  await drawn(page);
  await expectAccessible(page);
  await saved(page, downloads, "run.json");
  await expectSameTables(page, downloads, reportOf(["search", "run.json"], downloads), [
    "summary.csv",
    "candidates.csv",
  ]);
  await click(page, "Put the winner in the rows");
  await expect.poll(async () => (await urlStateOf(page))?.scenario).toBe(scenario.replace("$10]", "$50]"));
  await click(page, "Best session");
  await page.waitForSelector(".view-watch .transport");
  await choose(page, `${downloads}/run.json`);
  await sees(page, "the best is with pass bet at 50");
  expect(troubles).toEqual([]);
});

test("a half-written text leaves the rows standing", async () => {
  const { page, troubles } = await openLab(building(`${START}strategy: [pass $10, ~, {bet: }, [1]]`));
  await sees(page, "There is no estimate until this is mended");
  expect(await page.$$(".rows > li")).toHaveLength(4);
  expect(troubles).toEqual([]);
});

test("a well-known system opens beside the one that was begun, and the keyboard picks nothing by accident", async () => {
  const { page } = await openLab(building(`name: Mine\n${START}strategy: [field $5]`));
  await (await page.waitForSelector('select[aria-label="Add a bet"]'))?.focus();
  await press(page, "ArrowDown");
  await press(page, "Escape");
  await pick(page, "Start from a preset", "iron-cross");
  await sees(page, "Place 5");
  await page.goBack();
  await sees(page, "The bets are field $5.");
  expect(await yourGames(page)).toEqual(["Mine | A system for Craps"]);
});

test("a long search leaves the page free, and can be stopped", async () => {
  const { page } = await openLab();
  await click(page, "Which simple rule for reversing holds up best, whatever the others do?");
  await sees(page, "leader: ");
  await click(page, "Stop");
  await sees(page, "Stopped before there was a winner. The leader so far: ");
});

test("a placard gives its return table", async () => {
  const { page } = await openLab(undefined, PHONE);
  await click(page, "Is this side bet any good?");
  await pick(page, "Add a line", "a total of 2");
  await type(page, '[aria-label="The payout on 2"]', "31 for 1");
  await type(page, '[aria-label="The payout on 12"]', "2");
  // Of 36 throws, one wins 30, one wins 2, and 34 lose.
  await sees(page, `${((100 * 2) / 36).toFixed(4)}%`);
  await expectAccessible(page);
  await type(page, `[aria-label="The side bet's name"]`, "Bob's Fire");
  await pick(page, "What it pays by", "how many different points");
  await sees(page, "The bets are bobs-fire $1.");
});

test("an LCR rule is tapped in, and plays as the one written in YAML", async () => {
  const { page, downloads } = await openLab(undefined, PHONE);
  await click(page, "When should I reverse in LCR?");
  await pick(page, "What is counted", "my neighbours'");
  await pick(page, "What it is compared with", "the richest");
  await sees(page, 'Player 1 plays "reverse when left + right >= richest".');
  await expectAccessible(page);
  await ask(page, "The whole report");
  const yaml =
    "{name: My rule, game: lcr, seed: 1, strategy: always, players: [{strategy: {when: left + right >= richest}}, {}, {}, {}]}";
  await expectSameTables(page, downloads, reportOf(["run", "s.yaml"], folderWith({ "s.yaml": yaml })));
});

test("the bets that are up on the Play table become rows", async () => {
  const { page } = await openLab({ view: "play", scenario: "game: craps", seed: "1" });
  await put(page, "pass", "field", "field");
  await click(page, "Make the bets that are up a system");
  await sees(page, "The bets are pass $5; field $10.");
});
