// What `exact` says of the figures that it cannot give.
import { expect, test } from "vitest";
import { summaryOf } from "../../../src/report/words/summary.ts";
import { solveText } from "../../support/in-thread.ts";

async function told(yaml: string) {
  const { answer, more } = summaryOf(await solveText(yaml));
  return [...answer, ...more].join("\n");
}

test("one variant that is too large costs the others nothing", async () => {
  const text = await told("game: lcr\nsweep: {players: [20, 3]}");
  expect(text).toContain("30.6843% with 3 players");
  expect(text).toMatch(/missing figures of players=20 were not worked out: 20 players .* "dicelab run" estimates/);
});

test("where nothing could be ranked, the best is not said to change", async () => {
  expect(await told("game: lcr\nreverse: true\ncompare: [never, always]\nsweep: {players: [3, 20]}")).toMatch(
    /^Wherever they can be ranked, "always"/,
  );
});

test("blanks beside the averages have their reason", async () => {
  expect(await told("game: craps\nstop: {shooters: 10}\ncompare: [pass, iron-cross]")).toMatch(
    /missing figures of iron-cross were not worked out: .*headline=ahead_rate/,
  );
});

test("a headline that needs the chance of each result gets it", async () => {
  const yaml = "game: craps\nstop: {shooters: 8}\nheadline: ahead_rate\ncompare: [pass, iron-cross]";
  expect(await told(yaml)).toMatch(/likeliest to leave ahead: [\d.]+%\.\nThen comes .*, at [\d.]+%/);
});

test("a table.max that is set is not asked for", async () => {
  await expect(solveText("game: craps\nstrategy: pass 10 * 2 ** losses\ntable: {max: 1000000000000}")).rejects.toThrow(
    /; lower table.max$/,
  );
});
