import { expect, test } from "vitest";
import { statesOf } from "../../../../src/games/craps/rules/bet-states.ts";
import { spotsOf } from "../../../../src/games/craps/rules/bets.ts";
import type { Roll } from "../../../../src/games/craps/rules/events.ts";
import { STANDARD_TABLE } from "../../../../src/games/craps/rules/options.ts";
import type { Spot } from "../../../../src/games/craps/rules/spot.ts";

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
      .map((spot) => statesOf(spot, false).reads),
  ).toEqual([reads]);
});

const isPair = ({ total, low }: Pick<Roll, "total" | "low">) => total === 2 * low;
const spotWith = (parts: Partial<Spot>): Spot => ({
  name: "new",
  bet: "new",
  opens: "always",
  decide: ({ total }) => (total === 7 ? "loses" : total === 8 ? "wins" : "stays"),
  ratio: () => [1, 1],
  ...parts,
});

test.each<[string, Partial<Spot>, object]>([
  ["the total alone", {}, NEITHER],
  ["the faces, for its verdict", { decide: (roll) => (isPair(roll) ? "pushes" : "loses") }, FACES],
  ["the faces, for its payout", { ratio: (roll) => [isPair(roll) ? 2 : 1, 1] }, FACES],
  ["the faces, for its memory", { remember: (_, roll) => Number(isPair(roll)) }, FACES],
  [
    "the faces, but only from its fifth roll",
    {
      remember: (rolls) => Math.min(5, rolls + 1),
      ratio: (roll) => [roll.memory === 5 && isPair(roll) ? 2 : 1, 1],
    },
    FACES,
  ],
  ["the faces, but only on one point", { ratio: (roll) => [roll.point === 9 && isPair(roll) ? 2 : 1, 1] }, BOTH],
  ["the come-out", { ratio: ({ point }) => [point ? 2 : 1, 1] }, POINT],
])("a new bet that reads %s", (_, parts, reads) => expect(statesOf(spotWith(parts), false).reads).toEqual(reads));

test("a point of 12 is tried only where there is one", () => {
  const spot = spotWith({ ratio: ({ point }) => [point === 12 ? 2 : 1, 1] });
  expect([statesOf(spot, false).reads, statesOf(spot, true).reads]).toEqual([NEITHER, POINT]);
});
