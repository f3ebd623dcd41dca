// Every kind of report draws, and what its page says is true.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { BROWSERS, countVisible, drawn, middleOf, open, report, textsOf } from "../support/browsers.ts";
import { BIN, ROOT, scratch } from "../support/cli.ts";

const NAMES = ["</script><b>", "=1+1", `it's "so" \\ $&`, "🎲 Zoë", "שלום עולם", "__proto__", "constructor", "if"];
const upTo = (last, first) => [...Array(last + 1).keys()].slice(first);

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

/** In pixels on the screen, after any scaling of the chart. */
function smallestText(page) {
  return page.$$eval(".live svg.marks text", (all) =>
    Math.min(
      ...all.map((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.ownerSVGElement.getScreenCTM().a),
    ),
  );
}

async function hovered(page, selector) {
  const { x, y, label } = await middleOf(page, selector);
  await page.mouse.move(x, y);
  expect(await countVisible(page, "#tip")).toBe(1);
  return { label, tip: (await textsOf(page, "#tip"))[0] };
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
])("the report of %s draws its charts, offline and legibly, and has the summary's figures", async (_, ...how) => {
  const folder = report(...how);
  for (const browser of BROWSERS) {
    const opened = await open(folder, browser);
    const { page } = opened;
    await expectDrawn(opened, folder);
    const { label, tip } = await hovered(page, "[data-chart=win-rates] .live path[role=graphics-symbol]");
    expect(tip).toBe(label);
    expect(await figuresOn(page)).toEqual(summaryOf(folder));
    for (const width of [667, 390]) {
      await page.setViewport({ width, height: 700 });
      await drawn(page);
      await expectDrawn(opened, folder);
      expect(await smallestText(page), `${browser} at ${width}`).toBeGreaterThan(9.7);
    }
  }
});

test("players' names show as typed, on the page and in the charts", async () => {
  const folder = report({ game: "lcr", name: NAMES[0], description: NAMES.join(" "), players: NAMES });
  const { page, troubles } = await open(folder, "Chromium");
  expect(await textsOf(page, ".kicker, .question")).toEqual([NAMES[0], NAMES.join(" ")]);
  expect(await textsOf(page, "[data-metric=win_rate_by_player] bdi")).toEqual(
    NAMES.map((name) => `${name}'s win rate`),
  );
  expect(await textsOf(page, "[data-chart=win-rates] .live text")).toEqual(expect.arrayContaining(NAMES));
  expect((await hovered(page, `.live path[aria-label^="${NAMES[0]}"]`)).tip).toContain(`${NAMES[0]}: `);
  expect(await textsOf(page, "b")).toEqual([]);
  expect(troubles).toEqual([]);
});

test("strategies' names show as typed, in rankings, as titles and to be picked", async () => {
  const compare = NAMES.map((name, index) => ({ name, when: `chips > ${index}` }));
  const { page, troubles } = await open(report({ game: "lcr", players: 3, compare }), "Chromium");
  for (const chart of ["comparison", "win-rates"]) {
    expect(await textsOf(page, `[data-chart=${chart}] .live text`)).toEqual(expect.arrayContaining(NAMES));
  }
  expect(await textsOf(page, "#replay-variant option")).toEqual(NAMES);
  expect(troubles).toEqual([]);
});

test("1,000 variants open in seconds; the page says what it summarised, and draws any of them", async () => {
  const sweep = { bankroll: upTo(139, 100), unit: upTo(29, 5) };
  const scenario = { game: "craps", strategy: "pass", stop: { rolls: 5 }, sweep };
  const folder = report(scenario, ["run", "--games=50", "--engine=reference"]);
  const started = performance.now();
  const opened = await open(folder, "Chromium");
  const { page } = opened;
  expect(performance.now() - started).toBeLessThan(20_000);
  await expectDrawn(opened, folder);
  expect((await textsOf(page, "[data-chart=lengths] .live"))[0]).toContain("6 of 1,000 variants");
  expect((await textsOf(page, "main"))[0]).toContain("of the 1,000 variants");
  await page.select("#chart-variant", "777");
  await drawn(page);
  expect((await textsOf(page, "#picked [data-chart=bankroll]"))[0]).toContain(
    "bankroll=131 unit=7: Bankroll over time",
  );

  // Its run.json is too large to carry.
  expect(await page.$eval("a[download='run.json']", (link) => link.getAttribute("href"))).toBe("run.json");
  expect((await textsOf(page, "footer p"))[0]).toMatch(/only links to .*run\.json: send/);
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
  const opened = await open(folder, "Chromium");
  await expectDrawn(opened, folder);
  expect((await textsOf(opened.page, ".warnings"))[0]).toContain("INCOMPLETE");
});

test("after npm start, the page's commands work as they stand", async () => {
  const out = join(scratch(), "my reports");
  const inClone = (command) => execSync(command, { cwd: ROOT, encoding: "utf8", stdio: "pipe" });
  inClone(`npm start -- run lcr --set players=3 --games 500 --out '${out}'`);
  const { page } = await open(join(out, "lcr"), "Chromium");
  const [repeat, replay] = await textsOf(page, "dd pre");
  expect(repeat).toMatch(/^npm start -- run /);
  expect(inClone(`${repeat} --no-charts --out '${scratch()}'`)).toContain("500 games");
  expect(inClone(replay)).toContain("wins");
});
