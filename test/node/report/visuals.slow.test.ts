import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { compile } from "vega-lite";
import { beforeAll, describe, expect, test } from "vitest";
import { besideModule } from "../../../src/node/system/files.ts";
import { dataOf } from "../../support/charts.ts";
import { dicelab, scratch } from "../../support/cli.ts";

const TABLE = { game: "lcr", players: ["</script><b>", "__proto__", "constructor"], games: 3000 };
const CASES = {
  table: { args: ["run", "--threads=1"], scenario: TABLE, charts: "convergence lengths win-rates" },
  threads: { args: ["run", "--threads=2"], scenario: TABLE, charts: "convergence lengths win-rates" },
  oneSession: {
    args: ["run"],
    scenario: { game: "craps", strategy: "pass", bankroll: 200, games: 1 },
    charts: "bankroll convergence edge-by-bet lengths net risk survival win-rates",
  },
  solved: {
    args: ["exact"],
    scenario: { game: "lcr", players: 3, compare: ["never", "always"], sweep: { chips: [3, 4] } },
    charts: "comparison lengths sweep win-rates",
  },
};

const root = scratch();
const folderOf = (name) => join(root, name, "it");
const read = (name, file) => readFileSync(join(folderOf(name), file), "utf8");

describe("a report's charts", () => {
  let validate;
  beforeAll(() => {
    for (const [name, { args, scenario }] of Object.entries(CASES)) {
      const file = join(root, `${name}.json`);
      writeFileSync(file, JSON.stringify({ name: "it", seed: 1, ...scenario }));
      const { status, stderr } = dicelab([...args, file, "--out", join(root, name)]);
      expect(status, stderr).toBe(0);
    }
    const schema = JSON.parse(readFileSync(besideModule("vega-lite", "vega-lite-schema.json"), "utf8"));
    validate = new Ajv({ strict: false, validateFormats: false, code: { optimize: false } }).compile(schema);
  });

  test.each(Object.keys(CASES))("%s: are valid Vega-Lite, with pictures", (name) => {
    const charts = CASES[name].charts.split(" ");
    const files = readdirSync(folderOf(name)).filter((file) => /\.(vl\.json|svg|png)$/.test(file));
    expect(files.toSorted()).toEqual(charts.flatMap((chart) => [`${chart}.png`, `${chart}.svg`, `${chart}.vl.json`]));
    for (const chart of charts) {
      const spec = JSON.parse(read(name, `${chart}.vl.json`));
      const complaints = [];
      const complain = (message) => complaints.push(message);
      compile(spec, { logger: { level: () => 0, warn: complain, error: complain, info() {}, debug() {} } });
      expect(complaints).toEqual([]);
      expect(validate(spec), chart).toBe(true);
      expect(read(name, `${chart}.svg`)).not.toMatch(/NaN|undefined|Infinity/);
      expect(read(name, `${chart}.png`).slice(1, 4)).toBe("PNG");
    }
  });

  test("are the same bytes on any number of threads", () => {
    for (const file of ["convergence.svg", "convergence.vl.json", "win-rates.svg", "lengths.png"]) {
      expect(read("threads", file)).toBe(read("table", file));
    }
  });

  test("draw the summary's figures, and convergence ends at the headline", () => {
    const { rows } = JSON.parse(read("table", "run.json"));
    const drawn = ({ estimate, ci_low, ci_high, exact }) =>
      expect.objectContaining({ estimate, low: ci_low, high: ci_high, exact });
    const rates = rows.filter(({ metric }) => metric.startsWith("win_rate"));
    expect(rates).toHaveLength(6);
    expect(dataOf(JSON.parse(read("table", "win-rates.vl.json")))).toEqual(expect.arrayContaining(rates.map(drawn)));
    const trail = dataOf(JSON.parse(read("table", "convergence.vl.json")));
    expect(trail.find(({ games }) => games === 3000)).toEqual(drawn(rates[0]));
  });

  test("give how far each is behind the best", () => {
    const { comparisons } = JSON.parse(read("solved", "run.json"));
    const drawn = dataOf(JSON.parse(read("solved", "comparison.vl.json"))).map(({ exact }) => exact);
    expect(comparisons).toHaveLength(2);
    expect(drawn).toEqual(expect.arrayContaining(comparisons.map(({ exact }) => Math.abs(exact))));
  });

  test("follow a session to the net that it ended with", () => {
    const net = JSON.parse(read("oneSession", "run.json")).rows.find(({ metric }) => metric === "net").estimate;
    const { money } = dataOf(JSON.parse(read("oneSession", "bankroll.vl.json"))).find((row) => row.money);
    expect([money[0], money.at(-1)]).toEqual([200, 200 + net]);
  });

  test("hold names as text", () => {
    const svg = read("table", "win-rates.svg");
    for (const name of ["&lt;/script&gt;&lt;b&gt;", "__proto__", "constructor"])
      expect(svg).toContain(`>${name}</text>`);
    expect(read("table", "report.html")).not.toContain("</script><b>");
  });
});
