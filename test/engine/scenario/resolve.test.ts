import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { Overrides } from "../../../src/engine/scenario/overrides.ts";
import { resolveScenario, variantsOf } from "../../../src/engine/scenario/resolve.ts";
import { describePlan } from "../../../src/games/craps/report/plan.ts";
import type { Plan } from "../../../src/games/craps/strategy/plan.ts";
import { bundledNames, readSource } from "../../../src/node/system/scenario-file.ts";
import { scratch } from "../../support/cli.ts";
import { load, refusalOf } from "../../support/lab.ts";

const folder = scratch();
function read(content: string | Buffer, name = "family.yaml", overrides: Overrides = {}) {
  writeFileSync(join(folder, name), content);
  return resolveScenario(readSource(join(folder, name)), "run", overrides);
}
const refusal = (...args: Parameters<typeof read>) => refusalOf(() => read(...args))?.replaceAll(join(folder, "/"), "");

const CLEAN =
  "game: lcr\nseed: 007\ngames: 10000000\nchips: 4\nwilds: true\nplayers:\n  - {name: Zoë, strategy: finisher, wildTarget: poorest}\n  - Bo\n  - Cy\n";
const JSON_FORM = `// Ours\n{"game": "lcr", "seed": "007", "games": 1e7, "chips": "4", "wilds": true, /* three */\n"players": [{"name": "Zoë", "strategy": "finisher", "wildTarget": "poorest"}, "Bo", "Cy",],}`;

describe("files as people save them", () => {
  test.each([
    ["a Western code page", Buffer.from(CLEAN, "latin1")],
    ["a Cyrillic code page", Buffer.from("game: lcr\nplayers: [\xc8\xe2\xe0\xed, Bo]\n", "latin1")],
    ["UTF-16 without a mark", Buffer.from("game: lcr\n", "utf16le")],
  ])("%s is not guessed at", (_, content) => expect(refusal(content)).toMatch(/^family.yaml: .* save it .*UTF-8/));

  test.each<[string, string | Buffer, string?]>([
    ["a byte-order mark", `\ufeff${CLEAN}`],
    ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
    ["decomposed accents", CLEAN.normalize("NFD")],
    ["CRLF and trailing spaces", CLEAN.replaceAll("\n", "  \r\n")],
    ["no-break spaces", CLEAN.replaceAll(": ", ":\u00a0").replaceAll("  - ", "\u00a0\u00a0-\u00a0")],
    [
      "another letter case",
      CLEAN.replace("game: lcr", "Game: LCR").replace("wildTarget: poorest", "wild_target: Poorest"),
    ],
    ["yes, and quoted numbers", CLEAN.replace("true", "Yes").replace("4", '"4"').replace("007", "“007”")],
    ...["10M", "1e7", "10_000_000", "10,000,000", "10 million", "10 000 000", "0.01B"].map(
      (games): [string, string] => [games, CLEAN.replace("10000000", games)],
    ),
    ["a fence from a page", `\`\`\`yaml\n${CLEAN}\`\`\`\n`],
    ["full-width letters and an empty description", `${CLEAN.replace("lcr", "ｌｃｒ")}description: ""`],
    ["Notepad's .txt", CLEAN, "family.yaml.txt"],
    ["JSON with comments and trailing commas", JSON_FORM, "family.json"],
  ])("%s", (_, content, name = "family.yaml") => {
    expect(read(content, name).settings).toEqual(read(CLEAN).settings);
  });

  test("the clean file means what it says", () => {
    expect(read(CLEAN).settings).toMatchObject({ name: "family", seed: "007", games: 1e7, chips: 4, wilds: true });
    expect(read('{"game": "craps", "seed": 12345678901234567890}', "a.json").seed).toBe("12345678901234567890");
  });

  test("dollars with and without the sign", () => {
    const plan = (text: string) => describePlan(variantsOf(read(`game: craps\n${text}`))[0].model.job.setup as Plan);
    expect(plan("strategy: Don't Pass $1,000\nbankroll: $2,500.50")).toEqual(
      plan("strategy: dont-pass 1000\nbankroll: 2500.5"),
    );
  });
});

test.each([
  ["game: lcr\nchips: 70", "family.yaml:2:8: chips is 70; it must be a whole number from 1 to 20"],
  ["game: lcr\nwild: true", 'family.yaml:2:1: unknown key "wild"; did you mean "wilds"?'],
  ["gmae: lcr", 'family.yaml:1:1: game is missing, and "gmae" is not a key'],
  ["", "family.yaml: is empty"],
  ["game: lcr\nchips: 3\nChips: 4", "3:1: chips is given twice"],
  ["game: lcr\ngames: 10.000", "games is 10.000"],
  ["game: lcr\nconfidence: 95", "a percentage such as 99%"],
  ["game: lcr\nplayers:\n\t- a", "indent with spaces"],
  ["game: craps\ntable:\n\tmin: 5\n\tmax: 9", "3:1: this line is indented with a tab"],
  ["game: lcr\nplayers: [a]", "players has 1 entry; it must have 2 to 100"],
  ["game: lcr\nplayers: [a, b, a]", '2:17: two players are named "a"'],
  ["game: lcr\nfaces: ...LRR", "with at least one C or W"],
  ["game: lcr\nfirst: 5", "a seat from 1 to 4"],
  [
    "{game: lcr, players: 2, pot: 1000, wilds: true, threeWilds: pot, strategy: optimal}",
    "2 players with 1,006 chips in all make 1,015,056 states",
  ],
  [
    `game: craps\nstrategy:\n${"- {bet: across $32, when: point, onWin: press}\n".repeat(51)}`,
    "306 bets have onWin, onAnyWin, onLoss or a progression, counting each number of a group; the limit is 300",
  ],
  ["game: lcr\nplayers: 9\nstrategy: optimal", "3:11: optimal cannot be solved here"],
  ["game: lcr\ncompare: [never, {strategy: always, when: pot > 1}]", "both strategy and when"],
  [
    "game: lcr\nstrategy: {when: chps > 3}",
    'unknown name "chps"; did you mean "chips"?\n    chps > 3\n    ^^^^\n  The names are chips, left',
  ],
  ["game: lcr\nsweep: {chips: [3, 90]}", "2:20: chips is 90"],
  ["game: lcr\nsweep: {seed: [1, 2]}", '"seed" cannot be swept'],
  ["game: lcr\nsweep: {wilds: [yes, true]}", "twice"],
  ["game: craps\nstrategy: pass\nsweep: {bankroll: [500, 1,000]}", '3:25: YAML cuts "1,000" at the comma; put quotes'],
  ["game: craps\nstrategy: {bet: pass, amount: min(5, 6)}", 'YAML cuts "min(5, 6)" at the comma; put quotes'],
  ["game: craps\nstrategy: pass\nstop: {win: 1,000}", 'YAML cuts "1,000"'],
  [
    'game: craps\nstrategy: {bet: pass, when: on("pass", "place 6") > 0}',
    'YAML cuts on("pass", "place 6") at the comma; put single',
  ],
  ["game: craps\nstrategy: {bet: pass, when: [1]}", "an expression, such as point != 6"],
  ["game: craps\nstrategy: martingail", 'did you mean "martingale"?'],
  ["game: craps\nstrategy: place 7 $5", "place takes 4, 5, 6, 8, 9 or 10"],
  ["game: craps\nstrategy: odds pass max", "has no line bet"],
  ["game: craps\nstrategy: pass 2x", "only odds take"],
  ["game: craps\nstrategy: pass $5\ntable: {min: 10}", "below the table's min of $10"],
  ["game: craps\nstrategy: {bet: pass, when: point}", "never holds"],
  ["game: craps\nstrategy: [field, field $5]", "2:19: an earlier rule for field always holds"],
  ["game: craps\nstrategy: dont-pass\ntable: {crapless: on}", "not offered at a crapless table"],
  ["game: craps\nstrategy: pass\nstop: {win: 200}", "add stop.shooters, stop.rolls, or stop.loss or a bankroll"],
  ["game: craps\nstrategy: martingale", "add a bankroll or table.max"],
  ["game: craps\nbankroll: 100", "bankroll needs a strategy"],
])("refuses %j", (content, message) => {
  expect(refusal(content)).toContain(message);
});

test("all the faults of a file are listed at once, in order", () => {
  const places = refusal("game: lcr\nchips: 70\nwild: 1\nfirst: 9\ngames: lots")?.match(/^\S+/gm);
  expect(places).toEqual(["family.yaml:2:8:", "family.yaml:3:1:", "family.yaml:4:8:", "family.yaml:5:8:"]);
});

test("--set takes dotted paths and YAML, and its faults name it", () => {
  const set = ["table.odds=2x", "strategy=[pass $5, odds pass max]", "sweep.table.max=[100, 200]", "description=#1"];
  const scenario = read("game: craps", "a.yaml", { set, seed: "007" });
  expect(scenario.settings).toMatchObject({
    seed: "007",
    description: "#1",
    table: { odds: "2x" },
    strategy: ["pass $5", "odds pass max"],
  });
  expect(variantsOf(scenario).map(({ label }) => label)).toEqual(["table.max=100", "table.max=200"]);
  expect(refusal("game: lcr", "a.yaml", { set: ["chips=90"] })).toBe(
    "--set chips: chips is 90; it must be a whole number from 1 to 20",
  );
  expect(read("game: lcr\nsweep: {chips: [3, 4]}", "a.yaml", { set: ["chips=5"] }).combinations).toHaveLength(1);
});

test("a variant is labelled by its strategy and its swept values", () => {
  const labels = variantsOf(
    load({ game: "lcr", compare: ["Never", { when: "chips > 3" }], sweep: { Wilds: ["no", "yes"] } }),
  ).map(({ label }) => label);
  expect(labels).toEqual(["never wilds=false", "chips > 3 wilds=false", "never wilds=true", "chips > 3 wilds=true"]);
});

test.each(bundledNames())("%s, as understood, is understood the same again", (name) => {
  const scenario = resolveScenario(readSource(name), "run");
  const again = load(scenario.settings, "run");
  expect(again.settings).toEqual(scenario.settings);
  expect(variantsOf(again).map(({ label, model }) => [label, model.job])).toEqual(
    variantsOf(scenario).map(({ label, model }) => [label, model.job]),
  );
});

describe("limits hold just inside, and refuse just outside", () => {
  const numbers = (count: number) => Array.from({ length: count }, (_, i) => i + 1).join(", ");
  const padded = (size: number) => "game: lcr\n#".padEnd(size, "x");
  test.each<[string, (size: number) => string, number, string]>([
    ["size", padded, 2 ** 20, "larger than the limit of 1 MB"],
    ["players", (size) => `game: lcr\nplayers: ${size}`, 100, "2 to 100"],
    ["games", (size) => `game: lcr\ngames: ${size}`, 1e13, "1 to 10^13"],
    [
      "variants",
      (size) => `game: craps\nstrategy: pass\nsweep: {unit: [${numbers(size)}]}`,
      1000,
      "the limit is 1,000",
    ],
    ["compared strategies", (size) => `game: lcr\ncompare: [${"never, ".repeat(size)}]`, 16, "2 to 16"],
    ["an expression", (size) => `game: lcr\nstrategy: {when: "${"-".repeat(size - 1)}1"}`, 1000, "the limit is 1,000"],
  ])("%s", (_, make, limit, message) => {
    expect(refusal(make(limit))).toBeUndefined();
    expect(refusal(make(limit + 1))).toContain(message);
  });

  test("nesting", () => {
    const nested = (depth: number) => `${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}`;
    for (const [name, make] of [
      ["a.yaml", (d: number) => `game: lcr\nname: ${nested(d)}`],
      ["a.json", (d: number) => `{"game": "lcr", "name": ${nested(d)}}`],
    ] as const) {
      expect(refusal(make(32), name)).toContain("name is a list");
      for (const depth of [33, 400_000]) expect(refusal(make(depth), name)).toContain("nested more than 32 deep");
    }
    expect(refusal(`game: lcr\nname:\n${"- ".repeat(20_000)}`)).toContain("nested more than 32 deep");
  });

  test("a long sweep of strategies is no runaway", () => {
    const ladder = (last: number) => `[{bet: field, amount: [${"5, ".repeat(40)}${last}]}]`;
    const strategies = Array.from({ length: 1000 }, (_, index) => `{name: s${index}, bets: ${ladder(index + 1)}}`);
    expect(refusal(`game: craps\nsweep: {strategy: [${strategies.join(", ")}]}`)).toBeUndefined();
  });

  test("aliases", () => {
    const laughs = Array.from({ length: 9 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i}, `.repeat(9)}]`).join("\n");
    expect(refusal(`game: lcr\na0: &a0 x\n${laughs}`)).toContain("aliases expand");
    expect(refusal("game: lcr\nplayers: &p [*p]")).toContain("names no earlier anchor");
    expect(refusal("game: lcr\nplayers: [&a {strategy: always}, *a, {<<: *a, name: Cy}]")).toBeUndefined();
  });
});
