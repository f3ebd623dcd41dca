import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { compile } from "vega-lite";
import { beforeAll, describe, expect, test } from "vitest";
import { sampled } from "../src/core/report/charts/chart.ts";
import { binned, binningOf, bodyOf } from "../src/core/report/charts/histogram.ts";
import { fitted, widthOf, wrapped } from "../src/core/report/charts/text.ts";
import { bullets, embedded, html } from "../src/node/report/page/html.ts";
import { pngOf } from "../src/node/report/render.ts";
import { besideModule } from "../src/node/system/package.ts";
import { dicelab, ROOT, scratch } from "./support/cli.ts";

const TABLE = { game: "lcr", players: ["</script><b>", "__proto__", "constructor"], games: 3000 };
const CASES = {
  table: { args: ["run", "--threads=1"], scenario: TABLE, charts: "convergence lengths win-rates" },
  threads: { args: ["run", "--threads=2"], scenario: TABLE, charts: "convergence lengths win-rates" },
  oneSession: {
    args: ["run"],
    scenario: { game: "craps", strategy: "pass", bankroll: 200, games: 1 },
    charts: "bankroll convergence edge-by-bet lengths net win-rates",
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

/** Every row of inline data in a specification. */
function dataOf(spec) {
  if (typeof spec !== "object" || spec === null) return [];
  return spec.data ? spec.data.values : Object.values(spec).flatMap(dataOf);
}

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

  test("give each gap from the best as a loss", () => {
    const { comparisons } = JSON.parse(read("solved", "run.json"));
    const drawn = dataOf(JSON.parse(read("solved", "comparison.vl.json"))).map(({ exact }) => exact);
    expect(comparisons).toHaveLength(2);
    expect(drawn).toEqual(expect.arrayContaining(comparisons.map(({ exact }) => -Math.abs(exact))));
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

test("a PNG has its text, whatever fonts the system has", async () => {
  const picture = (text) =>
    pngOf(
      `<svg xmlns="http://www.w3.org/2000/svg" width="60" height="20"><text y="15" font-family="Helvetica, Arial, sans-serif">${text}</text></svg>`,
    );
  expect(await picture("Ada")).not.toEqual(await picture(""));
});

test("bins are aligned at zero, and each catches as many possible values as the next", () => {
  const binning = binningOf([-70, 110], 5, 15);
  expect(binning).toEqual({ width: 75, starts: [-75, 0, 75] });
  const shares = [
    [-9000, 0.0005],
    [-15, 0.4995],
    [0, 0.25],
    [60, 0.25],
  ];
  expect(binned(shares, binning)).toEqual([0.4995, 0.5, 0]);
  expect(bodyOf(shares)).toEqual([-15, 60]);
});

test("a sample keeps both ends, and says what it left out", () => {
  const { shown, notes } = sampled([...Array(1000).keys()], 4);
  expect(shown).toEqual([0, 333, 666, 999]);
  expect(notes[0]).toContain("4 of 1,000 variants");
  expect(sampled([1, 2, 3], 4)).toEqual({ shown: [1, 2, 3], notes: [] });
});

test("text is wrapped and cut to fit, never inside a character", () => {
  expect(wrapped("one two three four", widthOf("three four"))).toEqual(["one two", "three four"]);
  expect(fitted("🎲".repeat(500), 60)).toBe("🎲🎲🎲…");
  expect(fitted("bell\x07", 200)).toBe("bell\\u0007");
});

test("the page escapes all that it is not told to trust", () => {
  expect(html`<p title="${'"'}">${["<b>&", html`<i>`, 0, null]}</p>`.markup).toBe(
    '<p title="&#34;">&#60;b&#62;&#38;<i>0</p>',
  );
  expect(embedded("</script>").markup).toBe('"\\u003c/script>"');
  expect(bullets(["a", "  b", "c"]).markup).toBe("<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>");
});

test("the licence notices are those of the installed libraries", () => {
  const current = execFileSync(process.execPath, [join(ROOT, "scripts/notices.js")], { encoding: "utf8" });
  expect(readFileSync(join(ROOT, "assets/report/notices.txt"), "utf8")).toBe(current);
});

const hasChineseFont = Boolean(spawnSync("fc-list", [":lang=zh"]).stdout?.length);
test.runIf(hasChineseFont).each(["Jess", "Jeff", "Fifi"])("a PNG borrows Chinese letters beside %s", async (name) => {
  // Letters that are missing are all drawn as the same box.
  const [one, other] = await Promise.all(
    ["中文", "日本"].map((word) =>
      pngOf(
        `<svg xmlns="http://www.w3.org/2000/svg" width="99" height="20"><text y="15" font-family="sans-serif">${name} ${word}</text></svg>`,
      ),
    ),
  );
  expect(one).not.toEqual(other);
});
