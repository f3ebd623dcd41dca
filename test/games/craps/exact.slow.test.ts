import fc from "fast-check";
import { expect, test } from "vitest";
import { runs, sessions } from "../../support/arbitraries.ts";
import { expectAgreement } from "../../support/craps.ts";
import { solved } from "../../support/lab.ts";

const table = { game: "craps", bankroll: 500, table: { min: 10, max: 1000 } };

test.each(["three-point-molly", "iron-cross", "paroli"])("the dice agree with the solution of %s", (strategy) => {
  expect(expectAgreement({ ...table, strategy }, 500_000, "full")).toBe(true);
});

test("the dice agree with the solutions of generated strategies", () => {
  fc.assert(
    fc.property(sessions, (settings) => void expectAgreement(settings, 10_000)),
    runs(150, 2),
  );
});

test("what is too large is refused with its cause", () => {
  const why = (settings: object) => solved({ ...table, strategy: "three-point-molly", ...settings }).refusal;
  expect(why({ strategy: ["pass", "come", "odds come", "fire $1"] })).toContain("too many table states");
  expect(why({ bankroll: 10_000, stop: { shooters: 200 } })).toContain("too many for sessions this long");
});

test("the dice agree with optimal play from $200 to $1,000", () => {
  const settings = {
    game: "craps",
    strategy: "optimal",
    bankroll: 200,
    stop: { win: 800 },
    table: { min: 5, chip: 1 },
  };
  expect(expectAgreement(settings, 100_000)).toBe(true);
});
