import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Layout } from "../../../src/games/craps/session/layout.ts";
import { Session } from "../../../src/games/craps/session/session.ts";
import { sum } from "../../../src/lib/base/lists.ts";
import { FAIR_DICE } from "../../../src/lib/dice/chances.ts";
import { keyOf } from "../../../src/lib/dice/seed.ts";
import { Stream } from "../../../src/lib/dice/stream.ts";
import { runs, sessions } from "../../support/arbitraries.ts";
import { afterRolls, planOf } from "../../support/craps.ts";
import { errorsFrom, playGames, simulated } from "../../support/lab.ts";

test("after the stop, contracts and their odds run out, and the rest comes down", () => {
  const stopped = afterRolls(
    { strategy: ["pass $10", "odds pass $10", "place 6 $12"], stop: { rolls: 2 } },
    "4 5 6 7 7",
  );
  expect(stopped).toMatchObject({ net: -20, wagered: 20, rolls: 4 });
});

test("of rules met together, win comes first, then an empty rail", () => {
  const ending = (settings: object, rolls: string) =>
    afterRolls({ strategy: "pass", ...settings }, rolls).session.ending;
  expect(ending({ stop: { rolls: 1, win: 10 } }, "7 7")).toBe("win");
  expect(ending({ stop: { rolls: 1, loss: 10 }, bankroll: 10 }, "2 7")).toBe("ruin");
  expect(ending({ stop: { rolls: 1, loss: 10 }, bankroll: 15 }, "2 7")).toBe("loss");
});

describe("a player with no money is ruined, whatever the amount asks for", () => {
  test.each(["simd", "reference"] as const)("as with a plain amount, on the %s engine", (engine) => {
    const ruins = (amount: string) =>
      playGames(
        { game: "craps", bankroll: 100, stop: { shooters: 50 }, strategy: { bet: "pass", amount } },
        "1",
        engine,
        1,
        300,
      ).rows.map((row) => row.split(",").slice(0, 5));
    expect(ruins("min(rail, 25)")).toEqual(ruins("25"));
  });

  test("in bold play", () => {
    const bold = { bankroll: 60, stop: { win: 40 }, strategy: { bet: "pass", amount: "min(rail, 40 - net)" } };
    expect(errorsFrom(simulated({ game: "craps", ...bold }, 2e5).one("ruin_rate"), 0.40944298)).toBeLessThan(4);
  });

  test("below a minimum that binds every bet, but not otherwise", () => {
    const ending = (other: unknown) =>
      afterRolls({ bankroll: 30, table: { min: 10 }, strategy: ["pass min(rail, 25)", other] }, "2 4").session.ending;
    expect(ending("odds pass")).toBe("ruin");
    expect(ending({ bet: "yo $1", when: "point" })).toBeUndefined();
  });
});

test("money is conserved, in whole cents, and the rail never goes below zero", () => {
  const property = fc.property(sessions, fc.integer({ min: 1, max: 1e6 }), (settings, game) => {
    const plan = planOf(settings);
    const [session, dice] = [new Session(new Layout(plan)), new Stream(keyOf("1"), 0).open(game)];
    for (; session.bet(); session.roll(dice.throw(FAIR_DICE))) {
      const { net, stakes, onTable } = session.state;
      expect([sum(session.books.net) + 0, sum(stakes), Number.isInteger(net)]).toEqual([net + 0, onTable, true]);
      expect(plan.bankroll + net - onTable).toBeGreaterThanOrEqual(0);
    }
    expect([session.state.onTable, session.state.net + 0]).toEqual([0, sum(session.books.net) + 0]);
  });
  fc.assert(property, runs(200));
});
