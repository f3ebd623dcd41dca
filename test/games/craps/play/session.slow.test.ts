import { expect, test } from "vitest";
import { stepsOf } from "../../../../src/engine/play/machine.ts";
import { ROLL } from "../../../../src/games/craps/play/rolls.ts";
import { sessionMachine } from "../../../../src/games/craps/play/session.ts";
import { planOf } from "../../../support/craps.ts";
import { playGames } from "../../../support/lab.ts";

test("a game that never ends is an error that names it", () => {
  const plan = planOf({ strategy: "field $5", stop: { win: 1e9 } });
  const steps = stepsOf(sessionMachine({ plan, stopGiven: true }, { seed: "1", game: 8 }), ROLL);
  let count = 0;
  expect(() => {
    for (const _ of steps) count++;
  }).toThrow("game 8: still not over after 1,010,000 rolls");
  expect(count).toBe(1_010_001);
});

test("the longest session that a stop rule may ask for is played to its end", () => {
  const { tally } = playGames({ game: "craps", strategy: "pass", stop: { rolls: 1_000_000 } }, "1", "simd", 1, 8);
  expect(tally.extremes.get("longest")?.score).toBeGreaterThan(1_000_000);
});
