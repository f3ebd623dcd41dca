import { expect, test } from "vitest";
import { Reel, STEPS_KEPT } from "../../../src/engine/play/reel.ts";
import { times } from "../../../src/lib/base/lists.ts";

test("a reel stops at both ends, and owns up to the steps that it has let go", () => {
  const reel = new Reel(times(STEPS_KEPT + 5, (step) => step));
  const after = (move: "forward" | "back", steps: number) => {
    reel[move](steps);
    return [reel.current, reel.isAtCut];
  };
  expect(after("forward", 3)).toEqual([3, false]);
  expect(after("back", 9)).toEqual([0, false]);
  expect(after("forward", Infinity)).toEqual([STEPS_KEPT + 4, false]);
  expect(after("back", Infinity)).toEqual([5, true]);
  expect(after("forward", 1)).toEqual([6, false]);
});
