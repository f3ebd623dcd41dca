import fc from "fast-check";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { callOf } from "../../../src/games/craps/rules/pass-line.ts";
import {
  mayReverse,
  opening,
  ROBBERS,
  SIMPLE_TARGETS,
  STANDARD_RULES,
  takeTurn,
} from "../../../src/games/lcr/rules/turn.ts";
import { sum } from "../../../src/lib/base/lists.ts";
import { runs } from "../../support/arbitraries.ts";
import { reference } from "../../support/lab.ts";

const tables = JSON.parse(reference("lcr-exact.json"));
type Turn = Parameters<typeof takeTurn> extends [unknown, ...infer Rest] ? Rest : never;
const taken = (faces: string, ...turn: Turn) => takeTurn({ ...STANDARD_RULES, faces }, ...turn);
const after = (faces: string, ...turn: Turn) => taken(faces, ...turn).state;
const state = (chips: number[], pot = 0) => opening(chips, pot, 0);

test("a reverse pays three, then takes only what is there", () => {
  expect(after("...LCR", state([3, 1, 2, 0]), true, ROBBERS.left, [4, 4, 6])).toMatchObject({
    chips: [1, 0, 2, 0],
    pot: 3,
  });
  expect(after("...LCR", state([3, 1, 2, 0]), true, ROBBERS.left, [5, 5, 1])).toMatchObject({
    chips: [2, 1, 2, 0],
    pot: 1,
  });
});

test("wilds rob afresh, after the other dice, and only then is the end checked", () => {
  expect(after("W..LCR", state([2, 2, 2]), false, ROBBERS.richest, [1, 1, 1]).chips).toEqual([4, 1, 1]);
  expect(after("W..LCR", state([2, 0, 1]), false, ROBBERS.left, [1, 4, 1])).toMatchObject({
    chips: [2, 0, 1],
    winner: undefined,
  });
  expect(after("W..LCR", state([3, 4, 1]), true, ROBBERS.left, [1, 1, 1])).toMatchObject({
    winner: 0,
    jackpot: true,
    pot: 3,
  });
});

test.each([
  ["richest", 2],
  ["poorest", 5],
  ["left", 1],
  ["right", 6],
] as const)("a wild aimed at the %s passes over the mover and the empty, and ties go left", (target, victim) => {
  const chips = [9, 2, 3, 0, 3, 1, 1, 0];
  expect(ROBBERS[target](chips, 0)).toBe(victim);
  expect(ROBBERS[target]([...chips.slice(3), ...chips.slice(0, 3)], 5)).toBe((victim + 5) % 8);
});

test("a turn tells what each die did, and passes to the left", () => {
  const last = { ...state([0, 1, 3], 1), mover: 2 };
  expect(taken("W..LCR", last, false, ROBBERS.right, [4, 5, 2])).toEqual({
    state: { chips: [1, 1, 1], pot: 2, mover: 0, winner: undefined, jackpot: false },
    effects: [
      { face: "L", moved: true, other: 0 },
      { face: "C", moved: true },
      { face: ".", moved: false },
    ],
  });
  expect(taken("W..LCR", last, true, ROBBERS.right, [4, 6, 1])).toEqual({
    state: { chips: [0, 0, 1], pot: 4, mover: 0, winner: 2, jackpot: false },
    effects: [
      { face: "L", moved: false, other: 0 },
      { face: "R", moved: true, other: 1 },
      { face: "W", moved: false },
    ],
  });
  // A player who has paid in the last chips can still rob.
  expect(taken("W..LCR", state([3, 0, 1]), true, ROBBERS.left, [1, 2, 2]).effects[0]).toEqual({
    face: "W",
    moved: true,
    other: 2,
  });
});

test("a reverse needs three chips, and a jackpot robs no one", () => {
  expect([2, 3, 4].map((chips) => mayReverse(STANDARD_RULES, state([chips, 1, 1])))).toEqual([false, true, true]);
  expect(after("W..LCR", state([3, 4, 1]), false, ROBBERS.left, [1, 1, 1]).chips).toEqual([3, 4, 1]);
});

test("chips are conserved, and never go negative", () => {
  const die = fc.integer({ min: 1, max: 6 });
  const turns = fc.array(fc.tuple(fc.boolean(), fc.constantFrom(...SIMPLE_TARGETS), die, die, die), { size: "medium" });
  const property = fc.property(
    fc.integer({ min: 3, max: 9 }),
    fc.constantFrom("...LCR", "W..LCR", "WWLRRC"),
    turns,
    (players, faces, moves) => {
      let now = opening(Array(players).fill(4), 0, 0);
      for (const [reverse, target, ...dice] of moves) {
        if (now.winner !== undefined) break;
        now = after(faces, now, reverse && mayReverse(STANDARD_RULES, now), ROBBERS[target], dice);
        expect(sum(now.chips) + now.pot).toBe(4 * players);
        expect(Math.min(now.pot, ...now.chips)).toBeGreaterThanOrEqual(0);
      }
    },
  );
  fc.assert(property, runs(100));
});

test("the rules give the same figures on an unrelated generator", () => {
  const random = seedrandom("unrelated");
  const die = () => 1 + Math.floor(6 * random());
  const games = 40_000;
  const wins = [0, 0, 0, 0];
  let passes = 0;
  for (let game = 0; game < games; game++) {
    let now = opening([3, 3, 3, 3], 0, 0);
    while (now.winner === undefined) now = after("...LCR", now, false, ROBBERS.left, [die(), die(), die()]);
    wins[now.winner]++;
    const point = die() + die();
    let call = callOf(0, point);
    while (call === "point" || call === "again") call = callOf(point, die() + die());
    if (call === "win") passes++;
  }
  const truths = [...tables[3].win, 244 / 495];
  for (const [index, won] of [...wins, passes].entries())
    expect(Math.abs(won / games - truths[index])).toBeLessThan(4 * Math.sqrt(0.25 / games));
});
