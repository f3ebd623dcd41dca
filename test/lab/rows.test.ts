// The rows of the Build view and the scenario's text, there and back.

import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import * as choices from "../../src/games/craps/lab/build/choices.ts";
import { conditionsFor, textOfCondition } from "../../src/games/craps/lab/build/conditions.ts";
import { inRowWords } from "../../src/games/craps/lab/build/estimate.ts";
import { variablesOf } from "../../src/games/craps/lab/build/questions.ts";
import {
  allRows,
  type BetRow,
  type Row,
  rowOf,
  sentenceOf,
  type Step,
  systemIn,
  tableIn,
  withSystem,
} from "../../src/games/craps/lab/build/rows.ts";
import { rowsOfPreset } from "../../src/games/craps/lab/build/starts.ts";
import { triedOut } from "../../src/games/craps/lab/build/try-out.ts";
import { sentencesTyped } from "../../src/games/craps/lab/build/typed.ts";
import { describeStrategyOf } from "../../src/games/craps/report/table-talk.ts";
import { PRESETS } from "../../src/games/craps/strategy/presets.ts";
import { COUNTS, ruleIn, SIGNS, withRule } from "../../src/games/lcr/lab/build/rule.ts";
import { textOfSettings, withSettings } from "../../src/lab/base/editing.ts";
import { type Settings, withAll } from "../../src/lab/base/settings.ts";
import { runs, sessions } from "../support/arbitraries.ts";
import { planOf } from "../support/craps.ts";
import { load, playGames, refusalOf } from "../support/lab.ts";

const read = (text: string): Settings => parse(text, { schema: "failsafe" });
const throughText = (settings: Settings) => read(textOfSettings(settings));
const played = (settings: Settings) => playGames(settings, "1", "reference", 1, 25).rows;

/** Writes every row that has blanks afresh, as a change to it would. */
function rewritten(settings: Settings): Settings {
  const system = systemIn(settings);
  const afresh = (rows: Row[]) => rows.map((row) => (row.blanks ? { blanks: row.blanks } : row));
  const phases = system.phases.map((phase) => ({ ...phase, rows: afresh(phase.rows) }));
  return throughText(withSystem(settings, { ...system, rows: afresh(system.rows), phases }));
}

test("a random system plays the same once its rows have been written back", () => {
  const property = fc.property(sessions, (written) => {
    fc.pre(refusalOf(() => load(written)) === undefined);
    const settings = throughText(written);
    expect(played(rewritten(settings)), JSON.stringify(rewritten(settings).strategy)).toEqual(played(settings));
  });
  fc.assert(property, runs(40));
});

const TABLES = [{}, { min: "15", max: "1000", odds: "2x" }, { min: "25", odds: "10x" }];

/** A row after some taps. Each tap picks a blank, and one of its options. */
function tapped(settings: Settings, taps: [number, number][]): BetRow {
  const table = tableIn(settings);
  return taps.reduce(
    (row, [blank, at]) => {
      const pick = <T>(options: readonly T[]) => options[at % options.length];
      const result = blank % 2 ? "onLoss" : "onWin";
      const step = Math.max(0, row[result].length - 1);
      const { isSeveral, hasPoint } = choices.traitsOf(row.bet, table);
      if (blank === 0) return choices.withBet(row, pick(choices.betOptions(table, ["pass"])).value, table);
      if (blank === 1) return { ...row, amount: pick(choices.amountOptions(row.bet, table)).value };
      if (blank === 2) return { ...row, when: textOfCondition(pick(conditionsFor(row.bet, table)), "") };
      if (row.bet.startsWith("odds")) return row;
      if (blank === 3) return { ...row, exceptPoint: hasPoint };
      if (blank === 4)
        return isSeveral && row.onWin.length > 0
          ? choices.withMovesFitted({ ...row, together: true }, row, table)
          : row;
      if (blank === 5) return choices.withMove(row, "onLoss", 0, pick(choices.progressionOptions(row)).value, table);
      if (blank < 10)
        return choices.withMove(row, result, step, pick(choices.moveOptions(row, result, step)).value, table);
      const canCount = row[result].length > 0 && !choices.LAST_MOVES.includes(row[result][step].move);
      return canCount ? choices.withCount(row, result, step, pick(choices.COUNTS).value) : row;
    },
    choices.rowFor("inside", table),
  );
}

const tappedSystems = fc
  .tuple(fc.constantFrom(...TABLES), fc.array(fc.tuple(fc.nat(13), fc.nat(999)), { maxLength: 12, size: "max" }))
  .map(([table, taps]) => {
    const start = { game: "craps", bankroll: "5000", stop: { shooters: "3" }, table };
    const row = tapped(start, taps);
    const rows = [...(row.bet === "odds pass" ? [choices.rowFor("pass", tableIn(start))] : []), row].map((blanks) => ({
      blanks,
    }));
    return { row, settings: throughText(withSystem(start, { rows, phases: [], resets: false })) };
  });

/** "Press once, then press once" comes back as "press twice". */
function oneByOne(row: BetRow | undefined) {
  const moves = (steps: Step[] = []) => steps.flatMap(({ move, times }) => Array(Number(times || 1)).fill(move));
  return { ...row, onWin: moves(row?.onWin), onLoss: moves(row?.onLoss) };
}

test("whatever is tapped is a system that the table takes, and comes back as the same row", () => {
  const property = fc.property(tappedSystems, ({ row, settings }) => {
    expect(
      refusalOf(() => load(settings)),
      String(settings.strategy),
    ).toBeUndefined();
    expect(oneByOne(allRows(systemIn(settings)).at(-1)?.blanks), String(settings.strategy)).toEqual(oneByOne(row));
  });
  fc.assert(property, runs(200));
});

test("a value plays the same as a param of a question, and back in the rows", () => {
  const property = fc.property(tappedSystems, fc.nat(99), ({ settings }, at) => {
    const { all, withParams, withValues } = variablesOf(settings);
    const values = Object.fromEntries(all.map(({ key, options }) => [key, options[at % options.length].value]));
    const asked = throughText(withAll(withParams(Object.keys(values)), values));
    const back = throughText(
      withValues(Object.fromEntries(Object.entries(values).map(([key, own]) => [key, Number(own)]))),
    );
    fc.pre(refusalOf(() => load(back)) === undefined);
    expect(played(asked), JSON.stringify([asked.strategy, back.strategy])).toEqual(played(back));
  });
  fc.assert(property, runs(50));
});

test.each(Object.keys(PRESETS))("the rows of %s play as it does", (name) => {
  const start = { game: "craps", table: { min: "15", max: "2000" } };
  const rows = rowsOfPreset(name, start);
  expect(played(rewritten(withSystem(start, { rows, phases: [], resets: false })))).toEqual(
    played({ ...start, strategy: name }),
  );
});

test("optimal play is written back as it was", () => {
  const settings = { game: "craps", strategy: "optimal" };
  expect(rewritten(settings)).toEqual(settings);
});

test("a change to one row leaves the text's comments, and a rule that rows cannot show", () => {
  const text = "# Mine\ngame: craps\nstrategy:\n  - pass $10 # The line\n  - {bet: field, amount: [5, 10, 20]}\n";
  const system = systemIn(read(text));
  expect(system.rows.map(({ blanks }) => blanks?.bet)).toEqual(["pass", undefined]);
  const rows = system.rows.with(0, { blanks: { ...(system.rows[0].blanks as BetRow), amount: "$25" } });
  expect(withSettings(text, withSystem(read(text), { ...system, rows }))).toBe(text.replace("$10", "$25"));
});

test("the small table tells what each roll did, and by which row", () => {
  const scenario = "game: craps\nstrategy:\n  - pass $10\n  - place 6 and 8 $12, press twice, then collect";
  const after = (...totals: number[]) =>
    triedOut(
      { view: "build", scenario },
      totals.map((total) => [1, total - 1]),
    );
  expect(after(4, 6)).toMatchObject({ point: 4, net: 1400, said: ["place 6 wins $14, and goes to $24"], lit: [1] });
  expect(after(4, 6, 6, 6)).toMatchObject({ net: 1400 + 2800 + 5600, said: ["place 6 wins $56"] });
  expect(after(7)).toMatchObject({ said: ["pass wins $10"], lit: [0] });
});

test("a random LCR rule comes back from its text", () => {
  const counts = fc.constantFrom(...Object.keys(COUNTS));
  const against = fc.oneof(
    fc.record({ other: fc.constant(""), number: fc.nat(12).map(String) }),
    fc.record({ other: counts, number: fc.integer({ min: -3, max: 4 }).map(String) }),
  );
  const comparison = fc
    .tuple(counts, fc.constantFrom(...Object.keys(SIGNS)), against)
    .map(([count, sign, rest]) => ({ count, sign, ...rest }));
  const rules = fc.record({
    comparisons: fc.array(comparison, { maxLength: 3 }),
    joiner: fc.constantFrom("and", "or"),
    chance: fc.constantFrom("", "0.5"),
  });
  const property = fc.property(rules, (rule) => {
    const settings = throughText(withRule({ game: "lcr", players: "5" }, rule));
    expect(refusalOf(() => load(settings))).toBeUndefined();
    expect(ruleIn(settings)).toEqual({ ...rule, joiner: rule.comparisons.length > 1 ? rule.joiner : "and" });
  });
  fc.assert(property, runs(100));
});

test.each([
  ["$10 on the pass line with double odds", "pass $10; odds pass 2x"],
  ["10 bucks on the pass line w/ double odds", "pass $10; odds pass 2x"],
  ["$25 don't pass with full lay odds", "dont-pass $25; odds dont-pass max"],
  ["$96 across, but skip the point", "across $96, but not on the point"],
  ["6 and 8 for 18 each press it once, then collect", "place 6 and 8 $18, press once, then collect"],
  ["$12 each on the 6 and 8", "place 6 and 8 $12"],
  ["$5 field, double after each loss, back to $5 after a win", "field $5, martingale"],
  ["Inside $44, press twice, then collect", "inside $44, press twice, then collect"],
])("%s is understood", (typed, meant) => {
  const start = { game: "craps", table: { max: "1000" } };
  const rows = sentencesTyped(typed).map((own) => rowOf(own, tableIn(start)));
  expect(rows.every(({ blanks }) => blanks)).toBe(true);
  expect(played(rewritten(withSystem(start, { rows, phases: [], resets: false })))).toEqual(
    played({ ...start, strategy: meant }),
  );
});

test("a press that is tapped in ends with its shooter, even on a number that was down at the seven-out", () => {
  const table = tableIn({});
  const plain = { ...choices.rowFor("place 6", table), exceptPoint: true };
  const pressed = choices.withUsualReset(plain, choices.withMove(plain, "onWin", 0, "press", table), table);
  const scenario = textOfSettings({ game: "craps", strategy: sentenceOf(pressed) });
  const rolls = [4, 6, 4, 6, 7].map((total): [number, number] => [1, total - 1]);
  expect(triedOut({ view: "build", scenario }, rolls)?.stakes).toEqual([["place 6", 1200]]);
  expect(choices.withUsualReset(pressed, choices.withMove(pressed, "onLoss", 0, "press", table), table).afresh).toBe(
    false,
  );
});

test("the system is read back with its conditions in the rows' words", () => {
  const phases = [
    { bets: ["field $5 when net >= 50"], until: "phase_wins >= 2" },
    { bets: ["come $10 when comes < 2"] },
  ];
  const settings = { game: "craps", strategy: { phases } };
  const said = describeStrategyOf(planOf(settings));
  expect(inRowWords(String(said), settings)).toMatch(
    /field \$5 while I am up by \$50 or more.*until 2 of them are on numbers/,
  );
  expect(inRowWords(String(said), settings)).toContain("until its bets have won 2 times");
});
