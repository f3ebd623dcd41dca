// Params and ranges, and what the findings say of a sweep.

import { describe, expect, test } from "vitest";
import { valuesOfRange } from "../../../src/engine/scenario/ranges.ts";
import { resolveScenario, variantsOf } from "../../../src/engine/scenario/resolve.ts";
import { sourceFrom, sourceFromText } from "../../../src/engine/scenario/source.ts";
import { tableFiles } from "../../../src/report/tables.ts";
import { answered } from "../../support/answers.ts";
import { stakes } from "../../support/craps.ts";
import { load, modelOf, playGames, refusalOf } from "../../support/lab.ts";

test.each([
  ["5..20 by 5", "5 10 15 20"],
  ["1..3", "1 2 3"],
  ["-100..20 by 60", "-100 -40 20"],
  ["0.1..0.4 by 0.1", "0.1 0.2 0.3 0.4"],
  ["$500 .. $1,500 by $500", "500 1000 1500"],
  ["10%..30% by 10%", "10% 20% 30%"],
  ["1x..2x", "1x 2x"],
  ["1k..2k by 500", "1000 1500 2000"],
  ["W..LCR", undefined],
])("the range %s is %s", (text, values) => expect(valuesOfRange(text)?.join(" ")).toBe(values));

test.each([
  ["5..52 by 5", "end it at 50 or 55"],
  ["9..1", "write 1..9"],
  ["1..5 by 0", "a step above 0"],
  ["1..1000000000000", "the limit is 1,000"],
  ["10%..30%  by 10", "needs its % on every number"],
])("the range %s is refused", (text, why) => expect(refusalOf(() => valuesOfRange(text))).toContain(why));

describe("params", () => {
  const params = { base: "$15", n: 2 };

  test("serve in any amount, count or condition", () => {
    const rules = [
      "pass base",
      "odds pass n x",
      "place 6 8 n units, press n times",
      "place 5 9 base when point > n + 2",
    ];
    expect(stakes(rules, "4 6 6 6 2", { params }).at(-1)).toBe("15 30 48 12");
    expect(stakes(rules, "5 2", { params }).at(-1)).toBe("15 30 15 12 12 15");
  });

  test("a swept param moves the keys that are worked out from it, also when run.json is run again", () => {
    const scenario = load({
      game: "craps",
      params,
      bankroll: "20 * base",
      strategy: "pass base",
      stop: { win: "n * base" },
      sweep: { "params.base": "5..10 by 5" },
    });
    for (const own of [scenario, load(scenario.settings)])
      expect(variantsOf(own).map(({ model }) => model.job.setup)).toMatchObject([
        { bankroll: 10_000, stop: { win: 1000 } },
        { bankroll: 20_000, stop: { win: 2000 } },
      ]);
  });

  test("in LCR they play as their values, under the rule's own name", () => {
    const written = { game: "lcr", params: { least: 4, p: "50%" }, strategy: { when: "chips >= least", chance: "p" } };
    const plain = { game: "lcr", strategy: { when: "chips >= 4", chance: 0.5 } };
    expect(playGames(written, "1", "simd", 1, 200).rows).toEqual(playGames(plain, "1", "simd", 1, 200).rows);
    expect(modelOf(written).playing).toMatchObject({
      players: Array(4).fill({ strategy: { name: "chips >= least, 50% of the time", when: "chips >= 4" } }),
    });
  });

  test("one that nothing uses is a warning, or a fault if it is set", () => {
    const settings = { game: "craps", params, strategy: "pass base" };
    expect(modelOf(settings).caveats).toEqual(["nothing uses the param n"]);
    expect(refusalOf(() => resolveScenario(sourceFrom(settings, "test"), "run", { set: ["params.bse=5"] }))).toBe(
      '--set params.bse: nothing uses the param bse; did you mean "base"?',
    );
  });

  test.each([
    ["params: {net: 5}\nstrategy: pass net", "3:11: net is a param, but also has a meaning here"],
    ["params: {a: 1..5}\nstrategy: pass a", "a range belongs under sweep"],
    ["params: {a: 2}\nstrategy: [pass, odds pass a]", '"odds pass (a)" for a stake, or "odds pass a x"'],
    ["strategy: {bet: pass, when: point in [6, 8]}", "put single quotes around the whole value"],
    ["strategy:\n  bet: pass\n  amount: [10, 20][losses]", "put single quotes around the whole value"],
    ["strategy: [field $5, martingale]", 'for the preset, which bets the pass line, put quotes around "martingale"'],
    ["strategy: [field $5, press twice]", "put quotes around the whole sentence"],
    ["params: {a: 9}\nstrategy: pass a\nsweep: {a: 1..3}", "a is a param; write params.a"],
    ["strategy: pass [10, 20]", "an index, as in"],
    [`strategy: pass ${"[1, 2, 3, 4][".repeat(12)}wins${"]".repeat(12)}`, "too large once its lists are written out"],
  ])("%j is refused", (yaml, why) =>
    expect(refusalOf(() => resolveScenario(sourceFromText(`game: craps\n${yaml}`, "s.yaml"), "run"))).toContain(why),
  );
});

test("a sweep is ranked, says what each key does, and has its keys in every CSV file", async () => {
  const { table, all, result } = await answered({
    game: "craps",
    games: 200,
    strategy: "pass",
    stop: { decisions: 10 },
    sweep: { unit: [20, 10], "stop.decisions": "10..30 by 20", "table.odds": ["1x", "2x"] },
  });
  expect(table?.rows.map((row) => row.slice(0, 3).join())).toEqual(expect.arrayContaining(["1,10,10", "8,20,30"]));
  // A decision costs 7/495 of its stake. The other keys average 20 decisions, and a unit of $15.
  expect(all).toContain("By unit, the expected cost rises from $2.83 at 10 to $5.66 at 20.");
  expect(all).toContain("By stop.decisions, the expected cost rises from $2.12 at 10 to $6.36 at 30.");
  expect(all).toContain("table.odds makes no difference to the expected cost.");
  const headers = tableFiles(result).flatMap(({ name, content }) =>
    /^(net|lengths|convergence)/.test(name) ? new TextDecoder().decode(content as Uint8Array).split("\n")[0] : [],
  );
  expect(headers.map((header) => header.split("exact,")[1])).toEqual([
    "sweep.unit,stop.decisions,table.odds",
    "unit,stop.decisions,table.odds",
    "unit,stop.decisions,table.odds",
  ]);
});
