// Every input gives a result or a refusal.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { resolveScenario } from "../src/engine/scenario/resolve.ts";
import { RunError } from "../src/lib/base/errors.ts";
import { parseCents, parseCount } from "../src/lib/base/numbers.ts";
import { gatherShards } from "../src/node/folder/shards.ts";
import { bundledNames, bundledPath, readSource } from "../src/node/system/scenario-file.ts";
import { runs } from "./support/arbitraries.ts";
import { ROOT, scratch } from "./support/cli.ts";
import { load, playGames, refusalOf } from "./support/lab.ts";

const soup = (words: string) =>
  fc
    .array(fc.constantFrom(...words.split(" "), " ", " ", "\n", "\x1b", "💥"), { maxLength: 9 })
    .map((parts) => parts.join(""));
const WORDS =
  'chips unit wins rail on( hits( "pass" " ( ) , + - * / % ** == < not and if( min( 0 1 6 .5 1e308 $ $10 2x max __proto__ constructor';

function playsOrIsRefused(settings: object) {
  const refusal = refusalOf(() => {
    load(settings, "run");
    try {
      playGames(settings, "1", "reference", 1, 2);
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
    }
  });
  expect(refusal ?? "test: ").toMatch(/^test: /);
}

function mangled(original: string) {
  const edit = fc.tuple(fc.nat(original.length), fc.nat(12), soup("[ ] { } : - , & * ! \" ' # | ? 0 9 null ~ << \t"));
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), original));
}

test("conditions", () => {
  fc.assert(
    fc.property(soup(WORDS), (when) => playsOrIsRefused({ game: "lcr", strategy: { when } })),
    runs(600),
  );
});

test("bet rules", () => {
  const rule = fc
    .tuple(fc.constantFrom("pass ", "odds pass ", "odds come 6 ", "place ", "hop 2-", "lay 4 ", ""), soup(WORDS))
    .map((parts) => parts.join(""));
  const property = fc.property(rule, fc.constantFrom(undefined, 100), (text, bankroll) =>
    playsOrIsRefused({ game: "craps", strategy: ["come", text], bankroll, table: { max: 500 }, stop: { rolls: 20 } }),
  );
  fc.assert(property, runs(600));
});

test("counts and money", () => {
  const property = fc.property(soup("0 1 25 000 , . _ e - + k M B $ million 999999999999"), (text) => {
    for (const value of [parseCount(text), parseCents(text)])
      expect(value === undefined || Number.isFinite(value)).toBe(true);
  });
  fc.assert(property, runs(2000));
});

test("scenario files", () => {
  const path = join(scratch(), "fuzz.yaml");
  const files = bundledNames().map((name) => mangled(readFileSync(bundledPath(name), "utf8").replace(/ *#.*/g, "")));
  const property = fc.property(fc.oneof(...files), (text) => {
    writeFileSync(path, text);
    expect(refusalOf(() => resolveScenario(readSource(path), "run")) ?? path).toContain(path);
  });
  fc.assert(property, runs(400));
});

test("shards", () => {
  const [path, other] = [join(scratch(), "shard-1-of-2.json"), join(ROOT, "test/fixtures/shards-1/shard-2-of-2.json")];
  const original = join(ROOT, "test/fixtures/shards-1/shard-1-of-2.json");
  const whole = gatherShards([original, other]).total;
  const property = fc.property(mangled(readFileSync(original, "utf8")), (text) => {
    writeFileSync(path, text);
    expect(refusalOf(() => expect(gatherShards([path, other]).total).toEqual(whole)) ?? path).toContain(path);
  });
  fc.assert(property, runs(150));
});
