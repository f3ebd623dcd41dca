import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { resolveScenario } from "../../../src/engine/scenario/resolve.ts";
import { sourceFromText } from "../../../src/engine/scenario/source.ts";
import { FORMS, type GameName } from "../../../src/lab/games.ts";
import { aboutKey } from "../../../src/lab/simulate/scenario/about.ts";
import { isEditable, withoutStrategy, withStrategies, withValueAt } from "../../../src/lab/base/editing.ts";
import { textAt } from "../../../src/lab/simulate/scenario/reading.ts";
import { bundledNames, bundledPath } from "../../../src/node/system/scenario-file.ts";

const bundled = (name: string) => readFileSync(bundledPath(name), "utf8");
const settingsOf = (text: string) => resolveScenario(sourceFromText(text, "s.yaml"), "replay").written;
const commentsOf = (text: string) => text.match(/#.*/g)?.sort();

test.each(bundledNames())("a change to %s leaves every other line as it was typed", (name) => {
  const text = bundled(name);
  const changed = withValueAt(text, ["seed"], "007");
  expect(changed.replace(/^seed: 007 ?/m, "")).toBe(
    // A comment between a key and its block moves to the line below.
    text.replace(/^seed: 42 */m, "").replace(/step: +#/, "step:\n      #"),
  );
  expect(settingsOf(changed)).toEqual({ ...settingsOf(text), seed: "007" });
});

test.each(["</script><b>", "a: b", "# no", "[1", "$1,000", "'", "null", "~", "“x”", "שלום 🎲", "*a", "- x"])(
  "%s is read back as it was typed",
  (typed) => {
    const text = withValueAt("game: craps\ntable: { min: 5 }\n", ["table", "max"], typed);
    expect(textAt(sourceFromText(text, "s.yaml").tree, ["table", "max"])).toBe(typed);
  },
);

test("a key is found as the core finds it", () => {
  expect(withValueAt("game: lcr\nThree Wilds: pot\n", ["threeWilds"], "rob")).toBe("game: lcr\nThree Wilds: rob\n");
});

test("clearing a field takes its key and its empty parent away, but no comment", () => {
  expect(withValueAt("game: craps\ndice: { srr: 7 }\n", ["dice", "srr"], undefined)).toBe("game: craps\n");
  for (const [name, path] of [
    ["craps-goal", "stop.win"],
    ["craps-systems", "games"],
  ]) {
    const cleared = withValueAt(bundled(name), path.split("."), undefined);
    expect(commentsOf(cleared)).toEqual(commentsOf(bundled(name)));
    expect(textAt(sourceFromText(cleared, "s.yaml").tree, path.split("."))).toBeUndefined();
  }
  const text = "game: craps\nstrategy: pass\nstop:\n  win: 100 # Enough.\n";
  const cleared = withValueAt(text, ["stop", "win"], undefined);
  expect([settingsOf(cleared).stop, commentsOf(cleared)]).toEqual([undefined, ["# Enough."]]);
});

test("a written strategy survives being compared, and being alone again", () => {
  const text = bundled("craps-my-system");
  const compared = withStrategies(text, "strategy", ["pass"]);
  expect(settingsOf(compared).compare).toEqual([settingsOf(text).strategy, "pass"]);
  const alone = withoutStrategy(compared, "strategy", 1);
  expect(settingsOf(alone)).toEqual(settingsOf(text));
  expect([commentsOf(compared), commentsOf(alone)]).toEqual([commentsOf(text), commentsOf(text)]);
});

test("systems go from none to one to two, and back", () => {
  const one = withStrategies("game: craps\n", "strategy", ["pass"]);
  const two = withStrategies(one, "strategy", ["paroli"]);
  expect([one, two]).toEqual(["game: craps\nstrategy: pass\n", "game: craps\ncompare: [pass, paroli]\n"]);
  expect(withoutStrategy(two, "strategy", 1)).toBe(one);
  expect(withoutStrategy(one, "strategy", 0)).toBe("game: craps\n");
});

test("removing a strategy keeps the comment above the list", () => {
  const text = "game: lcr\ncompare:\n  # Mine.\n  - never\n  - always\n  - random\n";
  expect(withoutStrategy(text, undefined, 0)).toBe(text.replace("  - never\n", ""));
});

test("JSON becomes YAML, and what cannot be changed safely is left alone", () => {
  const json = '{"game": "lcr", "seed": "007", "players": ["null", "a: b"]}';
  expect(settingsOf(withValueAt(json, ["chips"], "4"))).toEqual({ ...settingsOf(json), chips: 4 });
  for (const text of ["game: lcr\nchips: &n 3\nplayers: *n\n", '{ // Mine\n"game": "lcr"}', "game: [lcr"]) {
    expect([isEditable(text), withValueAt(text, ["chips"], "4")]).toEqual([false, text]);
  }
});

test("every field of the forms is a key of the schema, with its default", () => {
  for (const [game, { groups }] of Object.entries(FORMS)) {
    for (const key of Object.values(groups).flatMap(Object.keys))
      expect(aboutKey(game as GameName, key.split(".")).help, key).not.toBe("");
  }
  expect(["reverse", "lastRoll", "wilds"].map((key) => aboutKey("lcr", [key]).absent)).toEqual([
    "true",
    "false",
    "false",
  ]);
});
