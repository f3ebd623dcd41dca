// The kernels are the only second copy of the rules. These tests hold them to the first, game for game.

import fc from "fast-check";
import { expect, test } from "vitest";
import { RunError } from "../../../src/core/base/errors.ts";
import { keyOf } from "../../../src/core/dice/seed.ts";
import type { Table } from "../../../src/core/games/lcr/table.ts";
import { engines } from "../../../src/core/games/lcr/worker.ts";
import { conditions, firstGames, lcrTables, runs, sessions } from "../../support/arbitraries.ts";
import { modelOf, player, playGames } from "../../support/lab.ts";

function outcome(...args: Parameters<typeof playGames>) {
  try {
    return playGames(...args);
  } catch (error) {
    if (error instanceof RunError) return error.message;
    throw error;
  }
}

function expectAgreement(settings: object, seed: string, first: number, count: number) {
  expect(outcome(settings, seed, "simd", first, count)).toEqual(outcome(settings, seed, "reference", first, count));
}

const agreeOn = (scenarios: fc.Arbitrary<object>, most: number, count: number) =>
  fc.assert(
    fc.property(scenarios, fc.string({ minLength: 1 }), firstGames, fc.integer({ min: 1, max: most }), expectAgreement),
    runs(count),
  );

test("Craps decisions agree", () => agreeOn(fc.constant({ game: "craps" }), 9000, 30));
test("small LCR tables agree", () => agreeOn(lcrTables(8), 200, 60));
test("large LCR tables agree", () => agreeOn(lcrTables(100), 20, 12));
test("sessions agree, short bankrolls included", () => agreeOn(sessions, 150, 120));

test("written conditions agree, and so do their faults", () =>
  agreeOn(
    conditions.map((when) => ({ game: "lcr", chips: 5, strategy: { when } })),
    60,
    150,
  ));

test("so do conditions too many to write out at every seat", () => {
  const seats = fc.array(conditions, { minLength: 10, maxLength: 14 }).map((all) =>
    all.map((when, seat) => ({
      strategy: { when: `chips > 4 and ${when} or pot ** 2 % 7 == ${seat}`, chance: 1 - (seat % 2) / 2 },
    })),
  );
  agreeOn(
    seats.map((players) => ({ game: "lcr", players })),
    40,
    25,
  );
});

test("optimal play agrees", () => {
  expectAgreement(
    { game: "lcr", wilds: true, players: ["a", { strategy: "optimal" }, { strategy: "random" }, "d"] },
    "1",
    1,
    3000,
  );
});

test("games with a rejected word agree", () => {
  // Seed 42 rejects a word in Craps game 221,229 and in LCR game 1,612.
  expectAgreement({ game: "craps" }, "42", 221_000, 500);
  expectAgreement({ game: "craps", strategy: "three-point-molly" }, "42", 221_200, 50);
  expectAgreement({ game: "lcr", players: 14, wilds: true, strategy: "random" }, "42", 1600, 50);
  // Three million decisions meet about forty more, on later rolls too.
  expect(player({ game: "craps" }, "7", "simd")(1, 3e6)).toEqual(player({ game: "craps" }, "7", "reference")(1, 3e6));
});

test("a pile too large for a byte lane agrees", () => {
  // No known dice build such a pile from 5 chips each, so this table is dealt more than a scenario allows.
  const table = { ...(modelOf({ game: "lcr", faces: "..LLRC" }).job.setup as Table), chips: 111 };
  const [simd, reference] = (["simd", "reference"] as const).map((engine) =>
    engines(table).engine(engine, keyOf("1")).play(1, 100).turns.slice(0, 100),
  );
  expect(simd).toEqual(reference);
});

test("games too long for a 16-bit lane agree", () => {
  const slow = { game: "lcr", players: 3, faces: "CCCCCC", strategy: { chance: 0.9999 } };
  expect(playGames(slow, "1", "simd", 1, 20).tally.extremes.get("longest")?.score).toBeGreaterThan(2 ** 15);
  expectAgreement(slow, "1", 1, 20);
});

test.each(["simd", "reference"] as const)("on the %s engine a fault names its game", (engine) => {
  const fails = (settings: object) => outcome({ game: "lcr", ...settings }, "42", engine, 5, 20);
  expect(fails({ faces: "CCCCCC", strategy: "always" })).toMatch(/^game 5: still not over after 100,000 turns/);
  expect(fails({ strategy: { when: "1 / pot" } })).toBe('game 5: division by zero in "1 / pot"');
  expect(fails({ game: "craps", strategy: "pass 0", stop: { win: 1, loss: 1 } })).toMatch(
    /^game 5: still not over after 1,000,000 rolls/,
  );
  expect(fails({ game: "craps", strategy: "field 10 ** 14" })).toMatch(/^game 5: the money passed the limit/);
});
