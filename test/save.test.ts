import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { LineUp } from "../src/core/games/lcr/schema.ts";
import { seat } from "../src/node/screens/lcr/line-up.ts";
import { looksSaved, parseSave, type Saved, saveText } from "../src/node/screens/lcr/save-format.ts";
import { computerTurn, cupOf, openingOf } from "../src/node/screens/lcr/turns.ts";
import { dicelab, scratch } from "./support/cli.ts";
import { refusalOf } from "./support/lab.ts";

/** Written by version 1.0.0. Every later release must go on opening it, so it is never written again. */
const SAVE = readFileSync(new URL("fixtures/save-1.txt", import.meta.url), "utf8");
const SETUP = "m,3,n,h,Ada,c,c,q";

function folderWith(text?: string) {
  const cwd = scratch();
  if (text !== undefined) writeFileSync(join(cwd, "game.txt"), text);
  return {
    cwd,
    play: (answers: string, ...flags: string[]) =>
      dicelab(["play", "lcr", "--seed", "6", ...flags], { cwd, input: `${answers.replaceAll(",", "\n")}\n` }),
    read: (file = "game.txt") => readFileSync(join(cwd, file), "utf8"),
  };
}

function turnsFrom({ lineUp, seed, game, position }: Saved) {
  const seating = seat(lineUp);
  const cup = cupOf(seating.table, seed, game, position.turns);
  const turns = [computerTurn(seating, position, cup.draw())];
  while (turns[0].after.state.winner === undefined) turns.unshift(computerTurn(seating, turns[0].after, cup.draw()));
  return turns.reverse();
}

test("saving and restoring at any turn changes nothing that follows", () => {
  const player = fc.record({
    strategy: fc.constantFrom("never", "random", "finisher", { name: "own", when: "pot > 2", chance: 0.3 }),
    wildTarget: fc.constantFrom("richest", "poorest", "left", "right"),
    human: fc.boolean(),
  });
  const lineUps = fc.record({
    players: fc
      .array(player, { minLength: 3, maxLength: 8 })
      .map((all) => all.map((own, i) => ({ name: `"中" ${i}`, ...own }))),
    faces: fc.constantFrom("...LCR", "W..LCR", "WWLLCR"),
    chips: fc.integer({ min: 3, max: 5 }),
    first: fc.constantFrom("random", 2),
    match: fc.boolean(),
  }) as fc.Arbitrary<LineUp>;
  const games = fc.integer({ min: 1, max: 1e13 });
  const property = fc.property(
    lineUps,
    fc.string({ minLength: 1, unit: "binary" }),
    games,
    fc.nat(),
    (lineUp, seed, game, at) => {
      const { table } = seat(lineUp);
      const start = { lineUp, seed, game, results: [], position: openingOf(table, cupOf(table, seed, game).starter) };
      const turns = turnsFrom(start);
      const rest = turns.slice(at % turns.length);
      const restored = parseSave(saveText({ ...start, position: rest[0].before }), "game.txt");
      expect(restored.lineUp).toEqual(lineUp);
      expect(turnsFrom(restored)).toEqual(rest);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 100 });
});

test("a match saved in its second set goes on screen for screen as it would have", () => {
  const whole = folderWith().play(SETUP + ",n".repeat(200)).stdout;
  const folder = folderWith();
  const choices = whole.slice(0, whole.indexOf("Set: 2/3")).split("[N]ormal").length - 1;
  expect(folder.play(`${SETUP}${",n".repeat(choices)},q,y`).stdout).toContain("Saved in game.txt");
  const [, rest] = folder.play(`y${",n".repeat(200)}`).stdout.split("[N]o? y\n");
  expect(rest).toMatch(/^\n=.*\nSet: 2\/3[^]*Overall winner/);
  expect(whole.slice(-rest.length)).toBe(rest);
});

test("a save of format 1 still opens, and ends as it always did", () => {
  const { stdout } = folderWith(SAVE).play(`y${",n,2,3".repeat(100)}`);
  expect(stdout).toContain("Ada, Computer 1 and Computer 2, in round 1 of set 2/3");
  expect(stdout).toContain("Overall winner: Computer 1, with 2 sets and 24 chips.");
});

describe("a bad save", () => {
  const edited = (edit: (file: any) => unknown) => {
    const file = JSON.parse(SAVE);
    edit(file);
    return JSON.stringify(file, null, 2);
  };

  test.each([
    ["the chips do not add up", edited((file) => file.pot++)],
    ["newer version", edited((file) => file.format++)],
    ["ends too early", SAVE.slice(0, SAVE.indexOf('"pot"'))],
    ["pot is missing", edited((file) => delete file.pot)],
    ["round is 9", edited((file) => (file.round = 9))],
    ["seatToPlay is 7", edited((file) => (file.seatToPlay = 7))],
    ["set is 3", edited((file) => file.set++)],
    ["winner is 4", edited((file) => (file.earlierSets[0].winner = 4))],
    ["a single game has no earlier sets", edited((file) => (file.match = false))],
    ["wilds is false", edited((file) => (file.wilds = false))],
    ["two players are named", edited((file) => (file.players[1].name = "Ada"))],
  ])("is ours, and refused because %s", (reason, text) => {
    expect(looksSaved(text)).toBe(true);
    expect(refusalOf(() => parseSave(text, "game.txt"))).toContain(reason);
  });

  test("is left untouched", () => {
    const text = edited((file) => file.pot++);
    const folder = folderWith(text);
    expect(folder.play("y")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/game\.txt:\d+:\d+: the chips do not add up/),
    });
    expect(folder.read()).toBe(text);
  });

  test("of any kind is refused or can be played", () => {
    const pieces = fc.constantFrom("", "0", "9", "-1", "1e9", '"', "null", "[", "}", ",", "true", '"optimal"', "\n");
    const property = fc.property(fc.nat(SAVE.length), fc.nat(12), pieces, (at, length, piece) => {
      const text = SAVE.slice(0, at) + piece + SAVE.slice(at + length);
      const refusal = refusalOf(() => expect(turnsFrom(parseSave(text, "game.txt")).length).toBeGreaterThan(0));
      expect(refusal ?? "game.txt:").toMatch(/^game\.txt:/);
    });
    fc.assert(property, { seed: 8, numRuns: 1000 });
  });
});

describe("saving loses nothing", () => {
  test("someone else's game.txt is only overwritten after a yes", () => {
    const folder = folderWith("my high scores");
    const { stdout } = folder.play(`${SETUP},q,y,n,other.txt`);
    expect(stdout).toContain("game.txt is not a saved game");
    expect(folder.read()).toBe("my high scores");
    expect(looksSaved(folder.read("other.txt"))).toBe(true);
    folder.play(`${SETUP},q,y,y`);
    expect(folder.read()).toBe(folder.read("other.txt"));
  });

  test("after a failed save the game goes on", () => {
    const folder = folderWith();
    const { status, stdout } = folder.play(`${SETUP},q,y,,b,n`, "--save", "nowhere/game.txt");
    expect(status).toBe(0);
    expect(stdout).toMatch(/could not be saved in nowhere\/game.txt: no such file or folder[^]*Ada throws/);
    expect(existsSync(join(folder.cwd, "game.txt"))).toBe(false);
  });
});
