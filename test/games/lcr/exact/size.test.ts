import { expect, test } from "vitest";
import { allowsBestReply, countMoves, whyTooLarge } from "../../../../src/games/lcr/exact/size.ts";
import type { Table } from "../../../../src/games/lcr/rules/table.ts";
import { modelOf, refusalOf } from "../../../support/lab.ts";

const tableOf = (settings: object) => modelOf({ game: "lcr", ...settings }).job.setup as Table;
const seats = (count: number, first: object) => [first, ...Array.from({ length: count - 1 }, () => ({}))];

test("the moves of two players with two chips each are counted", () => {
  // The mover holds 0 to 4 chips in 5, 4, 3, 2 and 1 ways. Four kinds of face make 1, 4, 10 and 20 throws.
  const [normal, reversed] = [5 * 1 + 4 * 4 + 3 * 10 + (2 + 1) * 20, (2 + 1) * 20];
  expect(countMoves(tableOf({ players: 2, chips: 2 }))).toBe(normal);
  expect(countMoves(tableOf({ players: 2, chips: 2, strategy: "always" }))).toBe(normal + reversed);
});

test.each([
  { players: 8 },
  { players: 8, wilds: true },
  { players: seats(8, { strategy: "always" }), first: 1 },
  { players: seats(7, { strategy: "always" }), wilds: true, threeWilds: "pot" },
  { players: seats(7, { strategy: "optimal" }) },
])("%j is within the limit", (settings) => {
  expect(whyTooLarge(tableOf(settings))).toBeUndefined();
});

test.each([
  [{ players: 9 }, "the limit is 85,000,000"],
  [{ players: 8, wilds: true, strategy: "random" }, "over 200,000,000 moves"],
  [{ players: seats(8, { strategy: "always" }) }, "12,000,000 with seats that differ"],
  [{ players: 8, wilds: true, threeWilds: "pot" }, "12,000,000 with threeWilds: pot"],
  [{ players: 8, faces: "W...LR" }, "12,000,000 with no C"],
  [{ players: seats(4, { chips: 85 }), chips: 20, faces: ".....C", first: 1 }, "the limit is 64,000,000"],
])("%j is past it", (settings, why) => {
  expect(whyTooLarge(tableOf(settings))).toContain(why);
});

test("eight players are too many for a best reply", () => {
  expect([7, 8].map((players) => allowsBestReply(tableOf({ players })))).toEqual([true, false]);
  const optimal = { players: seats(8, { strategy: "optimal" }), first: 1 };
  expect(refusalOf(() => tableOf(optimal))).toContain("12,000,000 with an optimal seat");
});
