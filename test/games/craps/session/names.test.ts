import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { diceFor } from "../../../../src/games/craps/rules/pass-line.ts";
import { Layout } from "../../../../src/games/craps/session/layout.ts";
import { Session } from "../../../../src/games/craps/session/session.ts";
import { runs } from "../../../support/arbitraries.ts";
import { planOf } from "../../../support/craps.ts";
import { expectAgreement } from "../../../support/engines.ts";
import { modelOf, playGames } from "../../../support/lab.ts";
import { NAME_CASES, namedSessions } from "../../../support/names.ts";

// A winner, a point of 4 that is made, a point of 6, a seven-out, and craps for the next shooter.
const TOTALS = [7, 4, 6, 4, 6, 7, 3];

test.each([
  ["point", [0, 4, 4, 0, 6, 0, 0]],
  ["last", TOTALS],
  ["seven_out", [0, 0, 0, 0, 0, 1, 0]],
  ["rail", [210, 200, 195, 210, 210, 215, 205]],
  ["net", [10, 10, 10, 20, 25, 15, 5]],
  ["shooter_net", [10, 10, 10, 20, 25, 0, -10]],
  ["shooter_rolls", [1, 2, 3, 4, 5, 0, 1]],
  ["points_made", [0, 0, 0, 1, 1, 0, 0]],
  ["comes", [0, 0, 1, 2, 1, 0, 0]],
  ["wins", [1, 1, 1, 2, 2, 0, 0]],
  ["losses", [0, 0, 0, 0, 0, 1, 2]],
  ['on("come")', [0, 0, 5, 10, 5, 0, 0]],
  ['won("come")', [0, 0, 0, 0, 1, 1, 0]],
  ['lost("pass", "come")', [0, 0, 0, 0, 0, 2, 1]],
  ['hits("pass")', [1, 1, 1, 2, 2, 0, 0]],
  ['made("come")', [0, 0, 1, 2, 2, 0, 0]],
  ['made("come 6")', [0, 0, 1, 1, 1, 0, 0]],
])("%s after each roll, with bets on the pass line and the come", (name, values) => {
  // The last rule is never reached. It is there to be asked.
  const strategy = [{ bet: "pass $10", when: "true" }, "come $5", { bet: "pass $10", when: `1 + ${name}` }];
  const layout = new Layout(planOf({ strategy, bankroll: 200 }));
  const session = new Session(layout);
  const seen = TOTALS.map((total) => {
    session.bet();
    session.roll(diceFor(total));
    return Number(layout.rules[2].when?.(session.state)) - 1;
  });
  expect(seen).toEqual(values);
});

describe("a bet sized by a name is played alike by both engines", () => {
  test.each(NAME_CASES)("$name at a $table table", ({ settings, without }) => {
    const model = modelOf(settings);
    const rowsOf = (own: object) => playGames(own, "1", "reference", 1, 60).rows;
    expect(rowsOf(settings), "the name must make a difference here; see test/support/names.ts").not.toEqual(
      rowsOf(without),
    );
    expect(expectAgreement(model.job, "1", 1, 100)).toEqual({ games: 100, handedOver: 0 });
  });

  test("and so are several names together", () => {
    let inKernel = 0;
    const property = fc.property(namedSessions, (settings) => {
      const { job } = modelOf(settings);
      const { games, handedOver } = expectAgreement(job, "1", 1, 40);
      inKernel += games - handedOver;
    });
    fc.assert(property, runs(20));
    expect(inKernel).toBe(40 * runs(20).numRuns);
  });
});
