// What the chain takes for granted about a turn.

import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import {
  diceCount,
  mayReverse,
  NOBODY,
  opening,
  ROBBERS,
  SIMPLE_TARGETS,
  STANDARD_RULES,
  type State,
  stateAfter,
  THREE_WILDS,
} from "../../../../src/games/lcr/rules/turn.ts";
import { runs } from "../../../support/arbitraries.ts";
import { solved } from "../../../support/lab.ts";

vi.mock(import("../../../../src/games/lcr/rules/turn.ts"), async (original) => {
  const rules = await original();
  return { ...rules, stateAfter: vi.fn(rules.stateAfter) };
});
afterEach(() => void vi.mocked(stateAfter).mockReset());

test.each(["never", "optimal"])("a rule that let the pot shrink would stop the solver, for %s", (strategy) => {
  const turn = vi.mocked(stateAfter).getMockImplementation() ?? stateAfter;
  vi.mocked(stateAfter).mockImplementation((rules, before, ...rest) => {
    const after = turn(rules, before, ...rest);
    const { chips, pot } = after;
    // Whoever is out of chips takes one from the pot.
    if (diceCount(before) > 0 || pot === 0) return after;
    return { ...after, chips: chips.with(before.mover, chips[before.mover] + 1), pot: pot - 1 };
  });
  expect(() => solved({ game: "lcr", players: [{ strategy }, "b", "c"] })).toThrow("left the pot smaller");
});

const turns = fc
  .record({
    chips: fc.array(fc.nat(5), { minLength: 2, maxLength: 5 }),
    pot: fc.nat(4),
    rules: fc
      .record({ threeWilds: fc.constantFrom(...THREE_WILDS), lastRoll: fc.boolean() })
      .map((own) => ({ ...STANDARD_RULES, faces: "WW.LCR", ...own })),
    reverse: fc.boolean(),
    target: fc.constantFrom(...SIMPLE_TARGETS),
    dice: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 3, maxLength: 3 }),
  })
  .map(({ chips, pot, rules, reverse, target, dice }) => {
    const state = opening(chips, pot, 0);
    const after = (from: typeof state, thrown: number[]) =>
      stateAfter(rules, from, reverse && mayReverse(rules, state), ROBBERS[target], thrown);
    return { state, dice: dice.slice(0, diceCount(state)), after };
  });

test("the order of the dice makes no difference, as distinctThrows in lcr/exact/throws.ts assumes", () => {
  const property = fc.property(turns, ({ state, dice, after }) => {
    for (const order of [dice.toReversed(), dice.toSorted((a, b) => a - b)])
      expect(after(state, order)).toEqual(after(state, dice));
  });
  fc.assert(property, runs(500));
});

test("a turn is the same from every seat, and passes to the left, as lcr/exact/chain.ts and forward.ts assume", () => {
  const property = fc.property(turns, ({ state, dice, after }) => {
    const turned = ({ chips, mover, winner, ...rest }: State) => ({
      ...rest,
      chips: [...chips.slice(-1), ...chips.slice(0, -1)],
      mover: (mover + 1) % chips.length,
      winner: winner === undefined || winner === NOBODY ? winner : (winner + 1) % chips.length,
    });
    expect(after(turned(state), dice)).toEqual(turned(after(state, dice)));
    expect(after(state, dice).mover).toBe(1);
  });
  fc.assert(property, runs(500));
});

test("a state has nothing that ChipStates in lcr/exact/states.ts leaves out", () => {
  expect(Object.keys(opening([3, 3], 0, 0)).sort()).toEqual(["chips", "jackpot", "mover", "pot", "winner"]);
});
