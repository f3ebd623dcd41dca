import fc from "fast-check";
import { expect, test } from "vitest";
import { runs, sessions } from "../../support/arbitraries.ts";
import { covers, estimatesOf, modelOf, player, solved } from "../../support/lab.ts";

test("theo's intervals cover the exact values of generated strategies", () => {
  const covered = fc.sample(sessions, runs(25)).flatMap(({ strategy, table }) => {
    const settings = { game: "craps", strategy, table, stop: { shooters: 2 } };
    if (JSON.stringify(strategy).match(/rail|losses|shooter_net|\bnet\b/)) return [];
    const [exact, play, model] = [solved(settings), player(settings), modelOf(settings)];
    if (exact.refusal || !exact.one("wagered")) return [];
    return Array.from({ length: 25 }, (_, run) => estimatesOf(model, play(run * 1e6 + 1, run * 1e6 + 400)[0])).flatMap(
      (rows) =>
        Object.entries({ expected_net: "net", expected_edge: "house_edge" }).map(([sharp, plain]) =>
          covers(rows.filter(({ metric }) => metric === sharp)[0], exact.one(plain)),
        ),
    );
  });
  expect(covered.length).toBeGreaterThan(200);
  expect(covered.filter(Boolean).length / covered.length).toBeGreaterThan(0.92);
});
