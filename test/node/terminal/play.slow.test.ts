// `play` through a pipe. After a deliberate change to a screen, `vitest -u` records transcripts/ again.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { streamRolls } from "../../../src/games/craps/play/rolls.ts";
import { Forecaster } from "../../../src/games/lcr/play/chances.ts";
import { seatingOf } from "../../../src/games/lcr/play/seating.ts";
import { openingOf } from "../../../src/games/lcr/play/turns.ts";
import { boardView } from "../../../src/games/lcr/terminal/board.ts";
import { FAIR_DICE } from "../../../src/lib/dice/chances.ts";
import { widthOf } from "../../../src/node/terminal/layout.ts";
import { dicelab, scratch } from "../../support/cli.ts";
import { playGames } from "../../support/lab.ts";
import { lineUpFor } from "../../support/play.ts";
import { diceIn, releasedScreens } from "../../support/released.ts";

function play(command: string, answers: string, cwd = scratch()) {
  const input = answers && `${answers.replaceAll(",", "\n")}\n`;
  const { status, stdout, stderr } = dicelab(["play", ...command.split(" ").filter(Boolean)], { input, cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).not.toContain("\x1b");
  return stdout;
}

function matchOf(count: number) {
  const players = Array.from({ length: count }, (_, i) => ({
    name: `${"名前".repeat(i % 9)}Computer ${i + 1}`,
  }));
  return seatingOf(lineUpFor({ players, first: 1, match: true }));
}

describe("Craps", () => {
  test.each([
    [[3], "3 is craps. You lose.", -1],
    [[11], "11 is a natural. You win!", 1],
    [[10, 9, 4, 10], "The point 10 is made. You win!", 1],
    [[10, 9, 7], "Seven out. You lose.", -1],
  ])("%j ends with %s", (totals, message, score) => {
    const opens = (game: number) => {
      const rolls = streamRolls({ seed: "1", game });
      let used = rolls.start;
      return totals.every((total) => {
        const [roll, after] = rolls.next(used, FAIR_DICE);
        used = after;
        return roll.total === total;
      });
    };
    let game = 1;
    while (!opens(game)) game++;
    const shown = play(`craps --seed 1 --game ${game}`, `${"r,".repeat(totals.length)}q`);
    expect([...shown.matchAll(/Rolled . \+ . = (\d+)/g)].map((roll) => Number(roll[1]))).toEqual(totals);
    expect(shown).toContain(message);
    expect(shown).toContain(`Score: ${score} after 1 decision`);
    expect(shown.includes("( ON )")).toBe(totals.length > 1);
  });

  test("a sitting, with a bad answer", () => {
    expect(play("craps --seed 1", "R,x,,roll,EXIT")).toBe(releasedScreens("craps"));
  });

  test("the n-th decision is the n-th game, and the end of input is an exit", () => {
    const { rows } = playGames({ game: "craps" }, "7", "simd", 1, 20);
    const rolls = rows.reduce((total, row) => total + Number(row.split(",")[2]), 0);
    const wins = rows.filter((row) => row.startsWith("1")).length;
    expect(play("--seed 7", `craps${",r".repeat(rolls)}`)).toContain(
      `after 20 decisions (${wins} won, ${20 - wins} lost)`,
    );
  });

  test("a strategy plays its session a roll at a time", () => {
    const cwd = scratch();
    const placed = Object.entries({ 5: 20, 6: 24, 8: 24 }).map(([number, amount]) => ({
      bet: `place ${number}`,
      amount,
      when: `point and point != ${number}`,
    }));
    const strategy = { name: "iron-cross", bets: ["pass", "odds pass 2x", ...placed, { bet: "field", when: "point" }] };
    writeFileSync(join(cwd, "s.json"), JSON.stringify({ game: "craps", strategy, bankroll: 80, stop: { rolls: 4 } }));
    const shown = play("s.json --seed 1", "r,r,r,r", cwd);
    expect(shown).toBe(releasedScreens("craps-session").replace("$10 when point.", "$10 while a point is on."));
  });
});

describe("LCR", () => {
  test("setup asks again for the chips, a name and a third player; a wild asks whom to rob", async () => {
    const shown = play("lcr --seed 2", "Full,Single,7,3,Y,h,,Ada,q,c,c,q,c,r,1,c,computer 2,q,n");
    expect(shown).toContain("Please answer 3, 4 or 5.");
    expect(shown).toContain("LCR needs at least 3 players");
    expect(shown).toContain("Wild: takes a chip from Computer 2.");
    await expect(shown).toMatchFileSnapshot("transcripts/lcr.txt");
  });

  test("the full game has the dice of the first release", () => {
    const shown = play("lcr --seed 2", "f,Single,7,3,Y,h,,Ada,q,c,c,q,c,r,1,computer 2,q,n");
    expect(diceIn(shown)).toEqual(diceIn(releasedScreens("lcr")));
  });

  test("reverse is not on offer with fewer than three chips", () => {
    const asked = play("lcr --seed 3", `f,s,3,n,h,A,h,B,h,C,q${",n,n,n,n,r".repeat(4)}`);
    expect(asked).toMatch(/Reverse costs 3 chips, and you have only [12]\. Please answer Enter, N, C or Q\./);
  });

  test("classic LCR has no reverse and no wild, Enter throws, and the winner is framed", () => {
    const shown = play("lcr --seed 3", `c,s,3,h,A,c,c,q,r${",".repeat(40)}`);
    expect(shown).toContain("No one may reverse in this game. Please answer Enter, T, C or Q.");
    expect(shown).not.toMatch(/reverses|Wild:|Review/);
    expect(shown).toMatch(/^\*{20,}\n.*\n\* .* wins 9 chips.* \*\n.*\n\*{20,}$/m);
  });

  test("in LCR Wild, three wilds take the pot; its choices can be reviewed", () => {
    const shown = play("lcr --seed 1 --game 6", `w,s,3,h,A,h,B,h,D,q${",t,1,2,3,y".repeat(150)}`);
    expect(shown).toContain("Three wilds take the pot");
    expect(shown).toMatch(/Review the choices that cost most.* y\n[^]*A chose best in \d+ of/);
  });

  test("three wilds are a jackpot, at a table where computers are said to play every seat", () => {
    const shown = play("lcr --seed 1 --set faces=WWWWWW --set first=2 --set strategy=always", "");
    expect(shown).toContain("Computers play every seat");
    expect(shown).toContain("Jackpot! Player 2 wins 3 chips: 0 in hand and 3 from the pot.");
  });

  test("a whole match has the winners that a run counts", () => {
    const shown = play("lcr --seed 9", "f,m,4,y,c,c,c,q");
    const settings = { game: "lcr", players: 3, chips: 4, wilds: true, strategy: "random" };
    const winners = playGames(settings, "9", "simd", 1, 3).rows.map((row) => row.split(",")[1]);
    expect([...shown.matchAll(/^ {2}\d {3}Computer (\d) +\d+$/gm)].map((row) => row[1])).toEqual(winners);
    expect(shown).toContain("Set: 3/3");
    expect(shown).toContain(`Winners: 1. Computer ${winners[0]} (12 chips), 2. Computer ${winners[1]} (12 chips)\n`);
    expect(shown).toContain("Overall winner");
  });

  test("rules in the current folder replace the bundled ones, and neither they nor a name steer the terminal", () => {
    const cwd = scratch();
    writeFileSync(join(cwd, "LCRDiceRules.txt"), "House rules\x1b[2J\r\n");
    const shown = play("lcr", "f,s,3,n,h,\x1b[31mEve", cwd);
    expect(shown).toContain("House rules\\u001b[2J\n");
    expect(shown).toContain("Seat 1: \\u001b[31mEve");
    expect(dicelab(["play", "lcr", "--rules", "lost.txt"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("lost.txt: cannot be read"),
    });
  });

  test.each([3, 10, 11, 25, 40, 100])("the last set of a match of %i fits 80x24, and shows the mover", (count) => {
    const seating = matchOf(count);
    const results = seating.names.slice(1).map((_, winner) => ({ winner, chips: 3 * count }));
    const scene = { seating, source: { seed: "1", game: count }, results, forecaster: new Forecaster(seating) };
    const lines = boardView(scene, { start: openingOf(seating.table, count - 1), stage: () => Array(7).fill("-") })({
      columns: 80,
      rows: 22,
    });
    expect(lines.length).toBeLessThanOrEqual(22);
    expect(Math.max(...lines.map((line) => widthOf(line)))).toBeLessThanOrEqual(80);
    expect(lines.join("\n")).toMatch(new RegExp(`> ?${count}\\b`));
  });
});

test("plain Craps says when its dice are weighted", () => {
  expect(play("craps --seed 1 --set dice.srr=8", "q")).toContain("The dice are weighted: one 7 in 8 rolls.");
});
