import { expect, test } from "vitest";
import { ReplayCursor } from "../../../src/engine/play/machine.ts";

test("a cursor reaches any step in any order, stops at the end, and never plays far to go back", () => {
  let played = 0;
  const cursor = new ReplayCursor({ step: 0, over: false }, ({ step }) => {
    played++;
    return { step: step + 1, over: step + 1 === 50_000 };
  });
  expect([7, 3, 128, 0, 30_000, Infinity].map((step) => cursor.at(step).step)).toEqual([7, 3, 128, 0, 30_000, 50_000]);
  played = 0;
  expect(cursor.at(20_001).step).toBe(20_001);
  expect(played).toBeLessThan(200);
});
