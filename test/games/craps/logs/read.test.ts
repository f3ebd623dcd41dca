import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { written } from "../../../../src/games/craps/logs/notation.ts";
import { readLog } from "../../../../src/games/craps/logs/read.ts";
import { times } from "../../../../src/lib/base/lists.ts";
import type { DiceText } from "../../../../src/lib/dice/recorded/read.ts";
import { onTitles } from "../../../../src/report/words/skipped.ts";
import { runs } from "../../../support/arbitraries.ts";
import { refusalOf } from "../../../support/lab.ts";
import { replayEvents } from "../../../support/play.ts";

const logOf = (text: string, how: Partial<DiceText> = {}) => readLog({ file: "log", text, ...how });

function read(text: string, how: Partial<DiceText> = {}) {
  const log = logOf(text, how);
  return times(log.count, (index) => written(log.at(index)).replace(" ", "-")).join(" ");
}

describe("logs as people keep them", () => {
  test.each([
    "6 8 5 9 7\n4 7",
    "6,8,5,9,7,4,7",
    "6-8-5-9-7\n4-7",
    "[6,8,5]\n[9, 7, 4, 7]",
    "[[6,8,5,9,7],[4,7]]",
    "[\n 6,\n 8,\n 5,\n 9,\n 7,\n 4,\n 7\n]",
    "Friday\n6 8 5 9 7\n\nBob\n-----\nDay 2\n4 7",
    "12/25/2024\n6 8 5 9 7 # cold\nDec 26, 2024 at 9:30\n4 7",
    "6 8 5 9 7\nTotals\n4 7",
    "Ann: 6 8 5 9 7\nMay: 4 7",
    "Shooter 1: 6 8 5 9 7\nShooter 2:\n4 7",
    "March 3, 2024\n6\n8\n5\n9\n7\n4\n7",
    "$10 table, 3rd floor, 9 pm\n6 8 5 9 7, 4 7\nTotal 350",
    "Count,Total\n1,6\n2,8\n3,5\n4,9\n5,7\n1,4\n2,7",
    "Shooter 1: 6 8 5 9 7\nShooter #2: 4, 7",
    "roll 1,roll 2,roll 3,roll 4,roll 5\n6,8,5,9,7\n4,7,,,",
    "6\n8 5 9 7\n4\n7",
  ])("totals in %j", (text) => expect(read(text)).toBe("6 8 5 9 7 4 7"));

  test.each([
    "34 11 26",
    "34\n11\n26",
    "Friday\n34,11\nSaturday\n[26]",
    "dice\n34\n11\n26",
    "3-4 1-1\n2-6",
    "(3,4), (1,1), (2,6)",
    "[[3, 4], [1, 1], [2, 6]]",
    "[3,4]\n[1,1]\n[2,6]",
    '"[3, 4]",7\n"[1, 1]",2\n"[2, 6]",8',
    'dice,total\n"[3, 4]",7\n"[1, 1]",2\n"[2, 6]",8',
    'n,Roll,Sum\n1,"(3, 4)",7\n2,"(1, 1)",2\n3,"(2, 6)",8',
    "roll 1,roll 2\n3,4\n1,1\n2,6",
    "die1,die2,total\n3,4,7\n1,1,\n2,6,8",
    "die1,die2,total\n3,4,110\n1,1,100\n2,6,100",
    "3 4 = 7\n1 1 = 2\n2 6 = 8",
    "Roll 1  Roll 2\n3 4\n1 1\n2 6",
    "Right;Left;Total\n4;3;7\n1;1;2\n6;2;8",
  ])("faces in %j", (text) => expect(read(text)).toBe("3-4 1-1 2-6"));

  test.each([
    ["8H 6e 5 h10 7", "8H 6E 5 10H 7"],
    ["8h\n6E\n7", "8H 6E 7"],
    ["11\n12", "11 12"],
    ["[4,11,6,4]\n[5,6]", "4 11 6 4 5 6"],
    ["left,right,total\n10,25,7\n3,4,8", "7 8"],
  ])("%j is %s", (text, rolls) => expect(read(text)).toBe(rolls));

  test.each([
    ["3 4 7\n2 6 8", "two dice and their total"],
    ["1 3 4\n2 6 2\n3 5 5", "number the rows"],
    ["1 6 8 7\n2 5 7\n3 9 9 4 7", "number the rows"],
    ["10,3,4\n10,2,2\n5,6,3\n10,5,5\n5,2,6\n10,4,4", "two of the columns may be dice"],
    ["3 4 2 5 6 6", "single dice as well as totals"],
    ["11 12 11", "totals or pairs of digits"],
    ["6 8 5 9 7\n3 4", 'log:2: "3 4" may be two dice or two totals'],
    ["34 44 26 7", '"7" is not written like the other rolls'],
    ["34 44 8 7", "totals are mixed with pairs of digits"],
    ["6 8 3-4 9 7", '"3-4" is not written like the other rolls'],
    ["6 8 7\nAnn 5 9 7", 'log:2: "Ann" may or may not'],
    ["Annie 5 9 7\n6 8 7", 'log:1: "Annie" may or may not'],
    ["Total,Count\n2,1\n3,2\n4,3\n5,4\n6,5\n7,6\n8,5", "log:1: this looks like a tally"],
    ["Total,Count\n7,5\n6,3", "a tally"],
    ["Sum;Anzahl\n2;3\n3;2\n4;9\n5;4\n6;5\n7;16", "a tally"],
    ["die1,die2,times\n3,4,2\n1,1,5", "a tally"],
    ["2 3 4 5 6 7 8 9 10 11 12\n2 2 3 4 5 6 5 4 3 2 2", "may head a tally"],
    ["6 8 5 9 7 (5)", 'log:1: "6 8 5 9 7 (5)" sets 5 apart'],
    ["6 8 5 9 7 [5]", "sets 5 apart"],
    ["6 8 5 9 7 - 10", "sets 10 apart"],
    ["6 8 5 9 7, 5", "sets 5 apart"],
    ["6 8 5 9 7\t5", "sets 5 apart"],
    ["6 8 5 9 7 = 5", "sets 5 apart"],
    ["4 7 9\n2) 6 8 7", "sets 2 apart"],
    ["4 7 9\n2. 6 8 7", "sets 2 apart"],
    ["6 8 5 9 7\n(5)", "log:2:"],
    ["7\n8\n(5)", "log:3:"],
    ["6,8,5,9,7,5\n4,9,7,3", "may count the others"],
    ["6 8 5 9 7\nPoint 6\n8 7", 'log:2: "Point" may or may not'],
    ["Point 6\n8 5 9 7", 'log:1: "Point" may or may not'],
    ["CO: 6\n8 5 9 7", 'log:1: "CO:" may or may not'],
    ["6 8 7\nPoints: 6 8", 'log:2: "Points:" may or may not'],
    ["6,8,5,9,7\nTotal,5\n4,7", 'log:2: "Total" may or may not'],
    ["6 8 7\nboxcars\n9 7", 'log:2: "boxcars" may or may not'],
    ["6 8 9\nSeven out", "log:2:"],
    ["6 8 9\n7out", "log:2:"],
    ["#1 6 8 5\n9 8 7", "log:1: #1 may number this row"],
    ["3 4\n#2 5 5", "log:2: #2 may number this row"],
    ["10-11-12\n6 8 5 9 7", 'log:1: "10-11-12" may be a date'],
    ["6-8-7\n11-12-24\n6-8-5-9-7", 'log:2: "11-12-24" may be a date'],
    ["11-12\n6 8 5 9 7", "a date"],
    ["Number,Total\n2,3\n3,5\n4,8\n5,9\n6,11\n7,12\n8,11", "a tally"],
    ["Face,Total\n1,8\n2,9\n3,11\n4,11\n5,8\n6,6", "a tally"],
    ["Shooter,Total\nAnn,5\nBob,3\nCy,12\nDi,8", "a tally"],
    ["Ann: 6 8 5 9 7\nBob: 4 10 7\nHard ways: 4 6 8", "log:3:"],
    ["Ann: 6 8 5 9 7\nLucky: 6 8 9\nBob: 4 10 7", 'log:2: "6 8 9" has no 7'],
    ["Ann: 6 8 5 9 7\nCy: 8", '"Ann: [8]"'],
    ["6 8 5 9 7 // 4 10 7 // 5 5 6 7", "log:1: // starts a comment"],
    ["10-11\n6-8-5-9-7\n4-10-7", 'log:1: "10-11" has no 7'],
    ['6\n8\n"\n4\n10\n7', "log:3: a ditto mark"],
    ["id,value\n1,3\n2,5", "--column NAME"],
    ["bet,point,value\n5,6,8\n10,4,7", "--column NAME"],
    ["3 4\n5\n2 2", "log:2: this roll is one number"],
  ])("%j could mean two things, even with --skip-bad", (text, cause) => {
    for (const skipBad of [false, true]) expect(refusalOf(() => read(text, { skipBad }))).toContain(cause);
  });

  test("--column picks one column, or one for each die", () => {
    const text = 'Values for Friday\nid,Value,red,green,hand\n1,7,3,4,"6 8 7"\n2,12,6,6,"9 7"';
    expect(read(text, { column: "value" })).toBe("7 12");
    expect(read(text, { column: "red,green" })).toBe("3-4 6-6");
    expect(read(text, { column: "hand" })).toBe("6 8 7 9 7");
    expect(read("x\n7", { column: "x" })).toBe("7");
    expect(refusalOf(() => read(text, { column: "valeu" }))).toContain('did you mean "Value"');
    expect(refusalOf(() => read("7", { column: "x" }))).toContain("it has no header");
  });

  test.each([
    ["7\n1\n8\noff the table\n9", "7 8 9", [2, 4]],
    ["6,#REF!,8,7\n5,NaN,7", "6 8 7 5 7", [1, 2]],
    ["6 1 8 7\n5 7H 7", "6 8 7 5 7", [1, 2]],
    ["6 8 5 9 7 -10", "6 8 5 9 7", [1]],
    ["Point 6\n7\n8", "7 8", [1]],
    ["3/4\n6 8 7", "6 8 7", [1]],
    ["n,total\n1,7\n2,8\nAverage,7", "7 8", [4]],
    ["n,total\n1,7\n2,4\n,11", "7 4", [4]],
    ["who,die1,die2\nMax,3,4\nMax,2,2\nTotal,5,6", "3-4 2-2", [4]],
    ["die1,die2,total\n3,4,7\n2,2,5", "3-4", [3]],
    ["left,right,total\n3,4,7\n2,2,5\n6,6,12", "3-4 6-6", [3]],
    ["dice,total\n3-4,7\n2-2,5", "3-4", [3]],
    ["die1,die2\n3,4\n,4\n0,0\n2,2", "3-4 2-2", [3, 4]],
    ['"[2, 5]",7\n"[2, 5]",8\n"[1, 1]",2', "2-5 1-1", [2]],
  ])("--skip-bad counts what it skips of %j", (text, rolls, lines) => {
    expect(refusalOf(() => read(text))).toMatch(new RegExp(`^log:${lines[0]}: .*--skip-bad`));
    expect(read(text, { skipBad: true })).toBe(rolls);
    expect(logOf(text, { skipBad: true }).skipped).toEqual({ count: lines.length, lines });
  });

  test("a shooter's only roll goes in brackets", () => expect(read("Ann: 6 8 9 7\nCy: [8]")).toBe("6 8 9 7 8"));

  test("it says which lines were titles", () => {
    const titlesOf = (text: string) => onTitles(logOf(text).skipped).join();
    expect(titlesOf("Friday\n6 8 7\n# cold\n\nBob\n9 8 7")).toBe("Lines 1 and 5 were taken as titles.");
    expect(titlesOf("Friday\ndie1,die2\n3,4")).toBe("Line 1 was taken as a title.");
    expect(titlesOf("12/25/2024\n3 4")).toBe("Line 1 was taken as a title.");
    expect(titlesOf("Bob\n6 8 7 9\n".repeat(12))).toMatch(/ 19 and 2 more were/);
    expect(titlesOf("total\n7")).toBe("");
  });

  test("--skip-bad does not make a log of the wrong column", () => {
    expect(refusalOf(() => read("1 7\n2 8\n3 4\n4 11", { skipBad: true }))).toContain("leave out 3 entries and keep 1");
  });

  test("marks settle a hard way, if every roll of its number has one", () => {
    const replay = (text: string) =>
      replayEvents(
        { game: "craps", strategy: { bet: "hard 8", amount: 1, working: true } },
        { file: "log", text, coins: "0" },
      );
    expect(replay("6 8H 8e 9").at(-1)).toMatchObject({ net: 9 - 1 });
    expect(refusalOf(() => replay("6 8H 8 9"))).toContain("it takes the faces to settle hard 8");
  });
});

describe("fuzzing", () => {
  const die = fc.integer({ min: 1, max: 6 });
  const hands = fc.array(fc.array(fc.tuple(die, die), { minLength: 1, maxLength: 12 }), { minLength: 1, maxLength: 8 });

  test("lists are read as they were written or else refused, and long ones are read", () => {
    const spellings = [
      ([a, b]: number[]) => `${a + b}`,
      ([a, b]: number[]) => `${a}${b}`,
      ([a, b]: number[]) => `${a}-${b}`,
    ];
    const style = fc.record({
      spelling: fc.nat(2),
      between: fc.constantFrom(" ", ",", ", ", "\t", ";"),
      brackets: fc.boolean(),
      title: fc.constantFrom("", "Next shooter\n", "Night 2\n", "2024-03-12\n"),
    });
    const property = fc.property(hands, style, (lines, { spelling, between, brackets, title }) => {
      const rows = lines.map((rolls) => rolls.map(spellings[spelling]).join(between));
      // With nothing but these, a log has always been one roll to a line.
      fc.pre(spelling === 2 || lines.some((rolls) => rolls.length > 2));
      const text = rows.map((row) => title + (brackets ? `[${row}]` : row)).join("\n");
      const rolls = lines.flat().map(spellings[spelling === 0 ? 0 : 2]);
      const refusal = refusalOf(() => expect(read(text)).toBe(rolls.join(" ")));
      if (spelling > 0 && new Set(rolls).size > 20 && brackets) expect(refusal).toBeUndefined();
    });
    fc.assert(property, runs(300, 8));
  });

  test("any text gives rolls that read back the same, or a refusal that names the file", () => {
    const pieces =
      '1|3|6|7|11|34|8H|e|[|]|(|)|:|/|left|roll 2|right|value|total|Shooter|May|#|"|,|;|\t| | |-|\n|\n|é'.split("|");
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: "max" }).map((parts) => parts.join(""));
    const heads = fc.constantFrom("", "left,right,total\n", "n,value\n", "6 8 9 7\n", "34 26\n");
    const how = fc.record({
      skipBad: fc.boolean(),
      column: fc.constantFrom(undefined, undefined, "value", "left,right"),
    });
    const property = fc.property(heads, texts, how, (head, text, own) => {
      let rolls = "7";
      expect(refusalOf(() => (rolls = read(head + text, own))) ?? "log:").toMatch(/^log:/);
      expect(read(rolls.replaceAll(" ", "\n"))).toBe(rolls);
    });
    fc.assert(property, runs(1000, 8));
  });
});
