import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { launchChromium } from "../support/chromium.ts";
import { BIN, dicelab, scratch } from "../support/cli.ts";

const PHONE = { viewport: { width: 375, height: 700 } };
const NAMES = ["</script><b>", "=1+1", `it's "so" \\ $&`, "🎲 Zoë", "שלום עולם", "__proto__", "constructor", "if"];
const upTo = (last, first) => [...Array(last + 1).keys()].slice(first);

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => browser?.close());

/** The folder of a new report, of a bundled scenario or of one given as an object. */
function report(scenario, command = ["run", "--games=2000", "--seed=1"]) {
  const cwd = scratch();
  writeFileSync(join(cwd, "own.json"), JSON.stringify(scenario));
  const { status, stderr } = dicelab([...command, typeof scenario === "string" ? scenario : "own.json", "--out=out"], {
    cwd,
  });
  expect(status, stderr).toBe(0);
  return join(cwd, "out", readdirSync(join(cwd, "out"))[0]);
}

/** `troubles` gathers all that the console says, and every request beyond the page itself. */
async function open(folder, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  const address = pathToFileURL(join(folder, "report.html")).href;
  const troubles = [];
  page.on("console", (message) => troubles.push(message.text()));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => {
    if (request.url() !== address && !/^(data|blob):/.test(request.url())) troubles.push(request.url());
  });
  await page.goto(address);
  if (options.javaScriptEnabled !== false) await page.waitForSelector("body[data-charts]");
  return { page, troubles };
}

function figuresOn(page) {
  return page.$$eval("table.figures tbody tr", (rows) =>
    rows.map((row) => {
      const { metric, subject, estimate, low, high, exact } = row.dataset;
      return [row.closest("table").caption.textContent, metric, subject, estimate, low, high, exact];
    }),
  );
}

function summaryOf(folder) {
  const rows = parse(readFileSync(join(folder, "summary.csv")), { columns: true, bom: true });
  return rows.map((row) => [row.variant, row.metric, row.subject, row.estimate, row.ci_low, row.ci_high, row.exact]);
}

async function expectDrawn({ page, troubles }, folder) {
  const charts = readdirSync(folder).flatMap((file) => /^(.+)\.vl\.json$/.exec(file)?.[1] ?? []);
  const live = await page.$$eval("figure:has(.live svg.marks [role=graphics-symbol])", (all) =>
    all.map(({ dataset }) => dataset.chart),
  );
  expect(charts).toEqual(expect.arrayContaining(["win-rates", "lengths"]));
  expect(new Set(live)).toEqual(new Set(charts));
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  expect(troubles).toEqual([]);
}

async function tooltipOf(page, mark) {
  await mark.hover({ force: true });
  return page.locator("#vg-tooltip-element.visible").textContent();
}

test.each([
  ["decisions", "craps-house-edge"],
  ["a table", "lcr-seat-advantage"],
  ["sessions", "craps-my-system"],
  ["compared systems", "craps-systems"],
  ["a swept number", { game: "lcr", compare: ["never", "always"], sweep: { players: [3, 4] } }],
  ["a swept word", { game: "craps", sweep: { strategy: ["pass", "field $10"] } }],
  ["three swept keys", { game: "lcr", sweep: { players: [3, 4], chips: [3, 4], wilds: [false, true] } }],
  ["100 players", { game: "lcr", players: 100 }],
  ["a solution", { game: "lcr", players: 3 }, ["exact"]],
])("the report of %s draws its charts, offline, and has the summary's figures", async (_, scenario, command) => {
  const folder = report(scenario, command);
  const opened = await open(folder);
  const { page } = opened;
  await expectDrawn(opened, folder);
  const mark = page.locator("[data-chart=win-rates] .live path[role=graphics-symbol]").last();
  expect(await tooltipOf(page, mark)).toBe(await mark.getAttribute("aria-label"));
  expect(await figuresOn(page)).toEqual(summaryOf(folder));

  await page.setViewportSize(PHONE.viewport);
  await page.waitForSelector("body[data-charts=phone]");
  await expectDrawn(opened, folder);
  const widths = await page.$$eval(".live svg.marks", (all) => all.map((svg) => svg.viewBox.baseVal.width));
  expect(Math.max(...widths)).toBeLessThan(PHONE.viewport.width);
});

test("players' names show as typed, on the page and in the charts", async () => {
  const { page, troubles } = await open(
    report({ game: "lcr", name: NAMES[0], description: NAMES.join(" "), players: NAMES }),
  );
  expect(await page.locator(".kicker, .question").allTextContents()).toEqual([NAMES[0], NAMES.join(" ")]);
  expect(await page.locator("[data-metric=win_rate_by_player] bdi").allTextContents()).toEqual(NAMES);
  expect(await page.locator("[data-chart=win-rates] .live text").allTextContents()).toEqual(
    expect.arrayContaining(NAMES),
  );
  const mark = page.locator(`.live path[aria-label^="${NAMES[0]}"]`).last();
  expect(await tooltipOf(page, mark)).toContain(`${NAMES[0]}: `);
  expect(await page.locator("b").count()).toBe(0);
  expect(troubles).toEqual([]);
});

test("strategies' names show as typed, in rankings and as titles", async () => {
  const compare = NAMES.map((name, index) => ({ name, when: `chips > ${index}` }));
  const { page, troubles } = await open(report({ game: "lcr", players: 3, compare }));
  for (const chart of ["comparison", "win-rates"]) {
    expect(await page.locator(`[data-chart=${chart}] .live text`).allTextContents()).toEqual(
      expect.arrayContaining(NAMES),
    );
  }
  expect(troubles).toEqual([]);
});

test("1,000 variants open in seconds, and the page says what it summarised", async () => {
  const sweep = { bankroll: upTo(139, 100), unit: upTo(29, 5) };
  const folder = report({ game: "craps", strategy: "pass", stop: { rolls: 5 }, sweep }, [
    "run",
    "--games=50",
    "--engine=reference",
  ]);
  const started = performance.now();
  const opened = await open(folder);
  expect(performance.now() - started).toBeLessThan(20_000);
  await expectDrawn(opened, folder);
  expect(await opened.page.locator("[data-chart=lengths] .live").textContent()).toContain("6 of 1,000 variants");
  expect(await opened.page.locator("main").textContent()).toContain("of the 1,000 variants");
});

test("an interrupted run's page warns of it, and still draws its charts", async () => {
  const cwd = scratch();
  const run = spawn(process.execPath, [BIN, "run", "craps-house-edge", "--games=1e12", "--threads=1"], {
    cwd,
    stdio: "ignore",
  });
  const ended = once(run, "exit");
  await setTimeout(4000);
  run.kill("SIGINT");
  await ended;
  const folder = join(cwd, "reports", "craps-house-edge");
  const opened = await open(folder);
  await expectDrawn(opened, folder);
  expect(await opened.page.locator(".warnings").textContent()).toContain("INCOMPLETE");
});

describe("the page", () => {
  let folder;
  beforeAll(() => {
    folder = report("craps-house-edge");
  });

  test("gives the answer, then the charts, the figures and how they were made", async () => {
    const { page } = await open(folder);
    const parts = await page.locator(".answer, h2").allTextContents();
    expect(parts).toEqual([expect.stringMatching(/house/), "Charts", "Figures", "How it was made", "Data"]);
    expect(await page.locator("dd").first().textContent()).toBe("dicelab run run.json\n");
  });

  test("shows pictures without JavaScript, and in print", async () => {
    const plain = await open(folder, { javaScriptEnabled: false });
    expect(await plain.page.getByRole("img", { name: /Craps, the pass line/ }).count()).toBe(3);
    const { page } = await open(folder);
    const showing = () => Promise.all(["img.still:visible", ".live:visible"].map((what) => page.locator(what).count()));
    expect(await showing()).toEqual([0, 3]);
    await page.emulateMedia({ media: "print" });
    expect(await showing()).toEqual([3, 0]);
    expect(await page.$$eval("img.still", (all) => all.every(({ naturalWidth }) => naturalWidth > 800))).toBe(true);
  });

  test("hands over its data and its charts, by keyboard", async () => {
    const { page, troubles } = await open(folder);
    const saved = async (link) => {
      const [download] = await Promise.all([page.waitForEvent("download"), link.press("Enter")]);
      return readFileSync(await download.path());
    };
    expect(await saved(page.getByRole("link", { name: "summary.csv" }))).toEqual(
      readFileSync(join(folder, "summary.csv")),
    );
    await page.getByLabel("Save this chart").first().press("Enter");
    expect(String(await saved(page.getByRole("link", { name: "Save as SVG" }).first()))).toContain("Fair share");
    expect(String(await saved(page.getByRole("link", { name: "Save as PNG" }).first())).slice(1, 4)).toBe("PNG");
    expect(troubles).toEqual([]);
  });

  test("lightens every chart's text on a dark screen", async () => {
    const { page } = await open(folder, { colorScheme: "dark" });
    const reds = await page.$$eval(".live text", (all) =>
      all.map((text) => Number(/\d+/.exec(getComputedStyle(text).fill))),
    );
    expect(reds.length).toBeGreaterThan(30);
    expect(Math.min(...reds)).toBeGreaterThan(150);
  });
});
