import { test } from "vitest";
import { outlookOf, nextPrecisionTest } from "../../src/engine/schedule/precision.ts";
import { addTally, emptyTally } from "../../src/lib/tally/tally.ts";
import { covers, estimatesOf, expectCoverage, load, player } from "../support/lab.ts";

test.each([
  [{ game: "craps", precision: 0.005 }, 244 / 495, "win_rate", 300],
  [{ game: "craps", strategy: "fire $1", stop: { shooters: 2 }, precision: 0.2 }, 0.207628, "house_edge", 100],
])("runs that stop at a precision cover the truth as often as they claim: %j", (settings, truth, metric, count) => {
  const [combination] = load(settings).combinations;
  const play = player(settings);
  const covered = Array.from({ length: count }, (_, run) => {
    // Games far apart in one seed are as independent as other seeds, and need no new kernel.
    const [tally, start] = [emptyTally(), run * 1e9];
    do addTally(tally, play(start + tally.games + 1, start + nextPrecisionTest(tally.games + 1))[0]);
    while (!outlookOf(combination, settings.precision, [tally]).met);
    return covers(estimatesOf(combination.variants[0].model, tally).filter((row) => row.metric === metric)[0], truth);
  });
  expectCoverage(covered, 0.055);
});
