import { expect, test } from "vitest";
import { covers, estimatesOf, expectCoverage, modelOf, player, simulated, solved } from "../support/lab.ts";

test.each([
  [{ game: "craps" }],
  [{ game: "lcr", wilds: true }],
  [{ game: "craps", strategy: "pass-odds", stop: { shooters: 2 } }],
])("over many seeds, intervals cover the truth as often as they claim: %j", (settings) => {
  // What cannot happen is always covered, net_sd has no interval, and those of quantiles are rounded outward.
  const values = solved(settings).values.filter(
    ({ metric, value }) => !metric.startsWith("net_") && !(metric.endsWith("_rate") && value === 0),
  );
  const model = modelOf(settings);
  const samples = Array.from({ length: 200 }, (_, seed) =>
    estimatesOf(model, player(settings, String(seed))(1, 1000)[0]),
  );
  const covered = values.map(({ metric, subject, value }) =>
    samples.map((rows) => covers(rows.filter((row) => row.metric === metric && row.subject === subject)[0], value)),
  );
  for (const own of covered) expectCoverage(own, 0.06);
  expectCoverage(covered.flat(), 0.025);
});

test("a side bet's interval covers the truth or is doubted, though the total is not", () => {
  const settings = { game: "craps", strategy: ["pass $25", "odds pass max", "fire $1"] };
  const [play, model] = [player(settings), modelOf(settings)];
  for (const games of [30, 100, 300, 1000]) {
    const misled = Array.from({ length: 200 }, (_, run) => play(run * 1e6 + 1, run * 1e6 + games)[0]).filter(
      (tally) => {
        const [fire] = estimatesOf(model, tally).filter(({ subject }) => subject === "fire");
        return !covers(fire, 0.207628) && !fire.doubt;
      },
    );
    expect(misled.length).toBeLessThanOrEqual(10);
  }
  expect(simulated(settings, 1000).warnings).toEqual([expect.stringMatching(/^fire gets .* interval of its edge/)]);
  expect(simulated(settings, 100_000).warnings).toEqual([]);
});
