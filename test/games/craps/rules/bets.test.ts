// The terms of each bet, from docs/bets.md. They change no edge, so no figure would show a wrong one.

import { expect, test } from "vitest";
import { oddsStake, spotsOf } from "../../../../src/games/craps/rules/bets.ts";
import { STANDARD_TABLE } from "../../../../src/games/craps/rules/options.ts";

test.each([
  ["pass", "come-out", "contract minimum"],
  ["dont-pass", "come-out", "contract minimum"],
  ["come", "point on", "contract minimum"],
  ["dont-come 5", "never", "contract minimum"],
  ["odds come 5", "behind its bet", "off"],
  ["odds dont-come 5", "behind its bet", ""],
  ["place 5", "always", "minimum off"],
  ["buy 5", "always", "minimum off"],
  ["lay 5", "always", "minimum"],
  ["big 6", "always", "minimum"],
  ["field", "always", "minimum"],
  ["hard 6", "always", ""],
  ["horn", "always", ""],
  ["fire", "new shooter", "contract"],
  ["tall", "after a 7", "contract"],
])("%s opens: %s; and its terms are: %s", (name, opens, terms) => {
  const spot = spotsOf(STANDARD_TABLE).find((own) => own.name === name);
  const held = [spot?.contract && "contract", spot?.hasMinimum && "minimum", spot?.offOnComeOut && "off"];
  expect([spot?.opens, held.filter(Boolean).join(" ")]).toEqual([opens, terms]);
});

test("a crapless table has four more numbers, and no don't bets", () => {
  const names = spotsOf({ ...STANDARD_TABLE, crapless: true }).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["come 2", "odds come 3", "place 11", "buy 12", "all"]));
  expect(names.filter((name) => /dont/.test(name))).toEqual([]);
});

test("3-4-5x odds are three, four and five times the line bet, and six times on the don't side", () => {
  const odds = (dont: boolean, ...numbers: number[]) =>
    numbers.map((number) => oddsStake(1000, "3-4-5x", number, dont, 100));
  expect(odds(false, 2, 3, 4, 5, 6, 8, 9, 10)).toEqual([3000, 3000, 3000, 4000, 5000, 5000, 4000, 3000]);
  expect(odds(true, 4, 5, 6)).toEqual([6000, 6000, 6000]);
});
