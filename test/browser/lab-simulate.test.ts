import { expect, test } from "vitest";
import { BROWSERS, countVisible, drawn, open, textsOf } from "../support/browsers.ts";
import { dicelab } from "../support/cli.ts";
import { click, expectAccessible, openLab, PHONE, sees, writeLab } from "../support/lab-page.ts";
import {
  answered,
  expectSameTables,
  fill,
  folderWith,
  urlStateOf,
  reportOf,
  saved,
  textIn,
} from "../support/lab-simulate.ts";

const SYSTEMS = "game: craps\nseed: 7\ngames: 3000\nbankroll: 300\ncompare: [pass, iron-cross]\n";
const asking = (scenario: string) => ({ view: "simulate" as const, scenario, file: "s.yaml" });

test("on a phone, one click on a question shows the command line's answer", async () => {
  const { page, troubles, downloads } = await openLab(undefined, { ...PHONE, dark: true });
  await sees(page, "Ask the dice");
  await expectAccessible(page);
  await click(page, "The game in the box. Who wins, and how long does it take?");
  await answered(page);
  expect(await page.$("main:focus")).not.toBeNull();
  expect(await page.$eval(".answer", (own) => own.getBoundingClientRect().top)).toBeLessThan(PHONE.height * 0.7);
  const [answer] = await textsOf(page, ".answer p");
  expect(dicelab(["run", "lcr-classic", "--no-charts"]).stdout.replace(/\s+/g, " ")).toContain(answer);
  await expectSameTables(page, downloads, reportOf(["run", "lcr-classic"]));
  await click(page, "Edit scenario");
  await drawn(page);
  await expectAccessible(page);
  expect(troubles).toEqual([]);
});

test("a result saves the command line's files and a report that opens, and leads to its games", async () => {
  const cwd = folderWith({ "s.yaml": SYSTEMS });
  const report = reportOf(["run", "s.yaml"], cwd);
  const { page, troubles, downloads } = await openLab(undefined, { file: writeLab(`${cwd}/s.yaml`) });
  await answered(page);
  await expectSameTables(page, downloads, report, report.tables);
  await saved(page, downloads, "run.json");
  expect(reportOf(["run", "run.json"], downloads).read("summary.csv")).toBe(report.read("summary.csv"));

  await page.select("#chart-variant", "iron-cross");
  await sees(page, "iron-cross: ");
  await click(page, "Edit scenario");
  expect(await saved(page, downloads, "s.yaml", "Save the scenario")).toBe(SYSTEMS);
  await drawn(page);
  await expectAccessible(page);

  await saved(page, downloads, "report.html");
  const answer = await textsOf(page, ".answer p");
  await page.select(".sim-next select", "1");
  await click(page, "Worst session");
  const { worst } = JSON.parse(report.read("run.json")).notable[1];
  await sees(page, `seed 7, game ${worst}`);
  expect(await urlStateOf(page)).toMatchObject({ view: "watch", scenario: SYSTEMS, variant: "iron-cross" });

  const copy = await open(downloads, "Chromium");
  expect(await textsOf(copy.page, ".answer p")).toEqual(answer);
  const figures = await countVisible(copy.page, "figure");
  expect(figures).toBeGreaterThan(3);
  expect(await countVisible(copy.page, "figure:has(img.still) .live")).toBe(figures);
  expect([...troubles, ...copy.troubles]).toEqual([]);
});

test("the form and the text keep in step, and a fault is shown where it is", async () => {
  const { page, troubles, downloads } = await openLab(asking("game: lcr # Ours.\nseed: 1\ngames: 2000\n"));
  await click(page, "Edit scenario");
  await answered(page);
  await fill(page, "players", "</script><b>, __proto__, שלום 🎲");
  await page.click("input[name=wilds]");
  await page.select("select[name=compare]", "always");
  await click(page, "Add");
  await fill(page, "chips", "99");
  await sees(page, "The scenario has changed");
  const faulty = await textIn(page);
  expect(faulty).toContain("game: lcr # Ours.");
  const { stderr } = dicelab(["run", "s.yaml"], { cwd: folderWith({ "s.yaml": faulty }) });
  await sees(page, "chips is 99");
  await page.waitForSelector(".cm-lintRange-error");
  expect(await textsOf(page, ".cm-lintRange-error")).toEqual(["99"]);
  expect(stderr).toContain((await textsOf(page, ".sim-text .faults p"))[0]);
  expect(await textsOf(page, "label:has([name=chips]) + .sim-fault")).toEqual([expect.stringContaining("chips is 99")]);

  await page.focus(".cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("End");
  await page.keyboard.up("Control");
  await page.keyboard.type("sweep:\n  first: [1, 2]");
  expect(await page.$eval("input[name=first]", (own) => own.value)).toBe("Swept in the text");
  await page.keyboard.press("Tab");
  expect(await page.$(".cm-content:focus")).toBeNull();

  await fill(page, "chips", "2");
  await page.keyboard.press("Enter");
  await answered(page);
  await sees(page, "</script><b>");
  const report = reportOf(["run", "s.yaml"], folderWith({ "s.yaml": await textIn(page) }));
  await expectSameTables(page, downloads, report, ["summary.csv", "comparison.csv"]);
  expect(troubles).toEqual([]);
});

test("estimates sharpen, and Stop keeps the games so far", async () => {
  const { page, troubles, downloads } = await openLab(asking("game: craps\nseed: 3\ngames: 1e13\n"));
  await page.waitForSelector(".sim-interim .live");
  await sees(page, "so far.");
  const first = await textsOf(page, ".answer");
  await expect.poll(() => textsOf(page, ".answer"), { timeout: 60_000 }).not.toEqual(first);
  await click(page, "Stop");
  await answered(page);
  await sees(page, "INCOMPLETE: the run was stopped after");
  expect(await textsOf(page, ":focus")).toEqual(["Run"]);
  const text = await saved(page, downloads, "run.json");
  expect(text).not.toContain("--resume");
  expect(JSON.parse(text)).toMatchObject({ complete: false, games: expect.any(Number) });
  await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(1);
  expect(troubles).toEqual([]);
});

test("a seed that is made up, and a solution, survive a reload", async () => {
  const scenario = "game: lcr\ngames: 2000\nplayers: 3\nstrategy: optimal\n";
  const cwd = folderWith({ "s.yaml": scenario });
  const { page, troubles, downloads } = await openLab(asking(scenario));
  await expect.poll(async () => (await urlStateOf(page))?.seed, { timeout: 60_000 }).toBeDefined();
  const seed = String((await urlStateOf(page))?.seed);
  await page.reload();
  await answered(page);
  await expectSameTables(page, downloads, reportOf(["run", "s.yaml", "--seed", seed], cwd));

  await click(page, "Solve exactly");
  await expect.poll(async () => (await urlStateOf(page))?.exact).toBe("yes");
  await page.reload();
  await sees(page, "Solved exactly");
  const report = reportOf(["exact", "s.yaml"], cwd);
  await expectSameTables(page, downloads, report, report.tables);
  expect(troubles).toEqual([]);
});

test("a game that fails, and a table that cannot be solved, get the command line's message", async () => {
  const failing = "game: craps\nseed: 1\nbankroll: 500\nstrategy: [{ bet: pass, amount: 10 + 0 / (net + 70) }]\n";
  const cwd = folderWith({ "s.yaml": "game: lcr\nplayers: 40\n", "failing.yaml": failing });
  for (const [url, args] of [
    [{ ...asking("game: lcr\nplayers: 40\n"), exact: "yes" }, ["exact", "s.yaml"]],
    [asking(failing), ["run", "failing.yaml"]],
  ] as const) {
    const { page, troubles } = await openLab(url);
    await page.waitForSelector(".sim-outcome .faults");
    const [fault] = await textsOf(page, ".sim-outcome .faults p");
    expect(dicelab([...args], { cwd }).stderr.replace('"dicelab run"', "Run")).toContain(fault);
    expect(troubles).toEqual([]);
  }
});

test.each(BROWSERS)("in %s, what runs is what the form shows, and is described so", async (browser) => {
  const scenario = "description: Pass or the cross?\ngame: craps\ngames: 200\ncompare: [pass, iron-cross]\n";
  const { page, troubles } = await openLab(asking(scenario), { browser });
  await sees(page, "Pass or the cross?");
  await click(page, "Edit scenario");
  await sees(page, "With all empty, that is after 10 shooters.");
  await page.select("select[name=compare]", "pass-odds");
  await click(page, "Run");
  await expect.poll(() => textsOf(page, ".overview tbody th"), { timeout: 60_000 }).toContain("pass-odds");
  expect(await textsOf(page, ".sim-outcome")).toEqual([expect.not.stringContaining("Pass or the cross?")]);
  await fill(page, "stop.shooters", "lots");
  await sees(page, "“After shooters” is lots");

  const lcr = await openLab(asking("game: lcr\nreverse: false\ngames: 100\n"), { browser });
  await sees(lcr.page, "Classic LCR");
  await click(lcr.page, "Edit scenario");
  expect(await textsOf(lcr.page, "select[name=strategy] option")).toContainEqual(
    expect.stringMatching(/^finisher: .{20}/),
  );
  expect(troubles).toEqual([]);
});

test("Firefox gives the same figures", async () => {
  const { page, troubles, downloads } = await openLab(asking(SYSTEMS), { browser: "Firefox" });
  await answered(page);
  await page.waitForSelector(".live svg.marks");
  await expectSameTables(page, downloads, reportOf(["run", "s.yaml"], folderWith({ "s.yaml": SYSTEMS })));
  expect(troubles).toEqual([]);
});
