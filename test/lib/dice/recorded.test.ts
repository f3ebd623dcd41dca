import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readLog } from "../../../src/games/craps/logs/read.ts";
import { notationOf } from "../../../src/games/lcr/play/recorded.ts";
import { parseRecorded } from "../../../src/lib/dice/recorded/read.ts";
import { runs } from "../../support/arbitraries.ts";
import { dicelab, scratch } from "../../support/cli.ts";
import { refusalOf } from "../../support/lab.ts";
import { replayEvents } from "../../support/play.ts";

const LETTERS = notationOf("W..LCR");

/** As a log of Craps, unless it is given LCR's letters. */
function read(text: string, letters?: typeof LETTERS) {
  const source = { file: "dice.txt", text };
  const recorded = letters ? parseRecorded(source, letters) : readLog(source);
  const throws = Array.from({ length: recorded.count }, (_, index) => recorded.at(index));
  return throws.map((own) => ("total" in own ? (own.dice ?? [own.total]) : own).join("")).join(" ");
}

function fileOf(text: string | Buffer) {
  const file = join(scratch(), "dice.txt");
  writeFileSync(file, text);
  return file;
}

const replayer = (settings: object) => (text: string) => replayEvents(settings, { file: "dice.txt", text, coins: "0" });

describe("dice files", () => {
  test.each([
    "3 4\n6 1",
    " 3,4 \n\n6;1\n",
    "3\t4\n6 - 1",
    "3-4 # a natural\n// next\n6–1",
    '"3","4"\n,\n"6","1"',
    "Friday night\n3 4\n6 1",
    "die1,die2\n3.0,4.0\n06,1",
    "sep=;\nRoll;Die 1;Die 2;Bet\n1;3;4;1,50\n;;;\n2;6;1;",
    "Dice,,\n\nDIE_2,note,Die #1\n4,,3\nDIE_2,note,Die #1\n1,hot,6",
    '#,note,die1,die2\n1,"cold, then\nhot",3,4\n2,5" stack,6,1',
    "Roll Die 1 Die 2 Total\n1 3 4 7\n2  6  1  7",
    "n,die1,die2\n#REF!,3,4\n# 2,5,5\n3,6,1",
    "time\tdice\n21:04\t3-4\n21:05\t6-1",
  ])("%j", (text) => expect(read(text)).toBe("34 61"));

  test.each(["7\n12", "Total\n7\n12", "Totals\nroll,total\n1,7\n2,12", "roll\n7\n12"])("totals in %j", (text) =>
    expect(read(text)).toBe("7 12"),
  );

  test.each(["LC.\nw\nR o", "l c o\nW\nr,.", "4 5 2\n1\n6-2", "die1,die2,die3\nL,C,.\nW,,\nR,o"])("LCR in %j", (text) =>
    expect(read(text, LETTERS)).toBe("452 1 62"),
  );

  test.each([
    ["", "dice.txt: has no throws"],
    ["3 4\n\n3 7", 'dice.txt:3: a die is "7"; it must be 1 to 6'],
    ["-3 4", 'dice.txt:1: a die is "-3"'],
    ["7\n8\n34", 'dice.txt:3: the roll is "34"'],
    ["1 3 4", "add a header that names die1 and die2"],
    ["three four\n3 4", "dice.txt:1:"],
    ["roll,red\n1,5", "If this is a header, name the columns"],
    ["die1,die2,die 1\n1,2,3", "dice.txt:1: columns 1 and 3"],
    ["die1,die2\n3,4\n,4", "dice.txt:3: die1 is empty"],
    ["die1,die2\n3,\n4,", "dice.txt:2: die2 is empty"],
    ["n,die1,die2\n#1,3,4", "dice.txt:2: #1 may number this row or comment it out"],
    ["bet,die1,die2\n1,5,3,4", "dice.txt:2: this row has 4 cells"],
    ['note,die1,die2\nok,1,2\n"cold,3,4', "dice.txt:3: a quote is opened"],
  ])("%j is refused", (text, message) => expect(refusalOf(() => read(text))).toContain(message));

  test("more than ten million throws are refused", () => {
    expect(refusalOf(() => read("7\n".repeat(10_000_001)))).toContain("more than the limit of 10,000,000 throws");
  });

  test("any text gives dice or a refusal", () => {
    const pieces = '1|3|6|7|12|0|L|c|.|o|W|die1|Die 2|die3|total|dice|sep=|Night|#|//|"|,|;|\t| |-|\n|\n|\n|é|…'.split(
      "|",
    );
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: "max" }).map((parts) => parts.join(""));
    const heads = fc.constantFrom("", "die1,die2\n", "n;die1;die2;die3\n", "3 4\n");
    const property = fc.property(heads, texts, fc.constantFrom(undefined, LETTERS), (head, text, notation) => {
      const refusal = refusalOf(() => expect(read(head + text, notation)).toMatch(/^\d{1,3}( \d{1,3})*$/));
      expect(refusal ?? "dice.txt:").toMatch(/^dice\.txt:/);
    });
    fc.assert(property, runs(3000, 8));
  });
});

describe("replaying them", () => {
  test("Craps goes on to the end of a file, here of totals in UTF-16", () => {
    const file = fileOf(Buffer.from("\ufeff3\r\n11\r\n10\r\n9\r\n4\r\n10\r\n10\r\n9\r\n7\r\n6\r\n", "utf16le"));
    const lines = dicelab(["replay", "craps", "--dice", file, "--json"]).stdout.trim().split("\n");
    const events = lines.map((line) => JSON.parse(line));
    expect(events[0]).toEqual({ event: "throw", total: 3, point: 0 });
    const ends = events.filter(({ event }) => event === "end").map(({ win, rolls }) => `${win} ${rolls}`);
    expect(ends).toEqual(["false 1", "true 1", "true 4", "false 3", "null 1"]);
  });

  test("totals are refused among dice, and where a bet needs the faces", () => {
    const replay = replayer({ game: "craps", strategy: ["pass $10", "hard 8 $5"] });
    expect(refusalOf(() => replay("3 4\n5"))).toContain("dice.txt:2: this roll is one number");
    expect(refusalOf(() => replay("8\n8"))).toContain("it takes the faces to settle hard 8");
  });

  test("a session stops with the file, with bets at cost and no new ones", () => {
    const replay = replayer({
      game: "craps",
      strategy: ["pass $10", "buy 4 $20"],
      table: { commission: "up-front" },
    });
    // Twelve shooters, then a point of 6 and a winning buy bet that does not go up again.
    const end = replay(`${"5\n7\n".repeat(12)}6\n4`).at(-1);
    expect(end).toMatchObject({ event: "end", net: -12 * 31 - 1 + 40, rolls: 26, ending: null });
  });

  test("a stop rule that is given still holds", () => {
    const replay = replayer({ game: "craps", strategy: "pass", stop: { win: 20 } });
    expect(replay("7\n7\n7").at(-1)).toMatchObject({ net: 20, rolls: 2, ending: "win", unused: 1 });
  });

  test("LCR starts at seat 1, has no line for a turn without chips, and may be left unfinished", () => {
    const replay = replayer({ game: "lcr", players: 3 });
    expect(replay("CCC\nCC.\n...\nCLR").slice(-2)).toMatchObject([
      { event: "throw", seat: 2, dice: [5], reverse: false, chips: [0, 0, 3], pot: 6 },
      { event: "end", first: 1, winner: 3, turns: 5, throws: 4, jackpot: false },
    ]);
    expect(replay("CCC").at(-1)).toMatchObject({ winner: null, turns: 1 });
    expect(refusalOf(() => replay("CCC\nLR"))).toContain(
      "dice.txt:2: this throw has 2 dice, but Player 2 holds 3 chips",
    );
    expect(refusalOf(() => replay("W.."))).toContain("--set wilds=true");
  });
});
