import { expect, test } from "vitest";
import { spotsOf } from "../../../../src/games/craps/rules/bets.ts";
import { STANDARD_TABLE } from "../../../../src/games/craps/rules/options.ts";
import { readsOf } from "../../../../src/games/craps/rules/reads.ts";
import type { Roll, Spot } from "../../../../src/games/craps/rules/spot.ts";

const [NEITHER, FACES, POINT, BOTH] = [
  { faces: false, point: false },
  { faces: true, point: false },
  { faces: false, point: true },
  { faces: true, point: true },
];

test.each([
  ["hard 8", FACES],
  ["hop 2-3", FACES],
  // A total of 3 can be rolled in only one way, and so can each of the horn's.
  ["hop 1-2", NEITHER],
  ["horn", NEITHER],
  ["place 6", NEITHER],
  ["come 6", NEITHER],
  ["small", NEITHER],
  ["pass", POINT],
  ["odds pass", POINT],
  ["fire", POINT],
])("what %s reads", (name, reads) => {
  expect(
    spotsOf(STANDARD_TABLE)
      .filter((spot) => spot.name === name)
      .map((spot) => readsOf(spot, false)),
  ).toEqual([reads]);
});

const isPair = ({ total, low }: Pick<Roll, "total" | "low">) => total === 2 * low;
const spotWith = (parts: Partial<Spot>): Spot => ({
  name: "new",
  bet: "new",
  opens: "always",
  decide: ({ total }) => (total === 7 ? "loses" : total === 8 ? "wins" : "stays"),
  pay: (stake) => stake,
  ...parts,
});

test.each<[string, Partial<Spot>, object]>([
  ["the total alone", {}, NEITHER],
  ["the faces, for its verdict", { decide: (roll) => (isPair(roll) ? "pushes" : "loses") }, FACES],
  ["the faces, for its payout", { pay: (stake, roll) => (isPair(roll) ? 2 * stake : stake) }, FACES],
  ["the faces, for its memory", { remember: (_, roll) => Number(isPair(roll)) }, FACES],
  [
    "the faces, but only from its fifth roll",
    {
      remember: (rolls) => Math.min(5, rolls + 1),
      pay: (stake, roll) => (roll.memory === 5 && isPair(roll) ? 0 : stake),
    },
    FACES,
  ],
  ["the faces, but only on one point", { pay: (stake, roll) => (roll.point === 9 && isPair(roll) ? 0 : stake) }, BOTH],
  ["the come-out", { pay: (stake, { point }) => (point ? stake : 0) }, POINT],
  ["too many memories to try", { remember: (rolls) => rolls + 1 }, BOTH],
])("a new bet that reads %s", (_, parts, reads) => expect(readsOf(spotWith(parts), false)).toEqual(reads));

test("a point of 12 is tried only where there is one", () => {
  const spot = spotWith({ pay: (stake, { point }) => (point === 12 ? 0 : stake) });
  expect([readsOf(spot, false), readsOf(spot, true)]).toEqual([NEITHER, POINT]);
});
