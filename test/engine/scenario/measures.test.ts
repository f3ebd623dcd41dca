// Measures and endings, against outside figures, exact values and the rows of games.csv.

import { describe, expect, test } from "vitest";
import { find } from "../../../src/engine/contract/figures.ts";
import { simulate } from "../../../src/index.ts";
import { survivalOf } from "../../../src/report/charts/survival.ts";
import { answered } from "../../support/answers.ts";
import { errorsFrom, load, player, refusalOf, simulated, solved } from "../../support/lab.ts";

const PASS = { game: "craps", strategy: "pass $10", stop: { win: 40, loss: 40 } };

const exactly = (settings: object, measure: string) =>
  solved({ ...settings, measures: { own: measure } }).one("measure");

describe("the figures of test/reference", () => {
  test("a loss rebate", () => expect(exactly(PASS, "if(net < 0, 0.8 * net, net)")).toBeCloseTo(1.96567, 5));

  test("a match-play coupon", () =>
    expect(exactly({ ...PASS, stop: { decisions: 1 } }, "if(net > 0, net + 10, net) / 10")).toBeCloseTo(0.47879, 5));

  test("comps", () => {
    const settings = { game: "craps", strategy: "place 5 $10", stop: { when: 'decided("place 5") >= 40' } };
    expect(exactly(settings, "theo / 3")).toBeCloseTo(16 / 3, 8);
  });
});

/** The chance that a pass bettor is `up` bets ahead before being `down` bets behind: the gambler's ruin. */
const reaches = (up: number, down: number) => (1 - (251 / 244) ** down) / (1 - (251 / 244) ** (up + down));

test("the peak, as a gambler's ruin", () => {
  expect(exactly(PASS, "peak >= 20")).toBeCloseTo(reaches(2, 4), 10);
  expect(exactly(PASS, "peak > 20")).toBeCloseTo(reaches(3, 4), 10);
  expect(exactly(PASS, "peak")).toBeCloseTo(10 * (reaches(1, 4) + reaches(2, 4) + reaches(3, 4) + reaches(4, 4)), 9);
});

test.each([{ trailing: 30 }, { when: "peak - net >= 30" }])(
  "with %j, each new peak must come before a fall of three bets",
  (stop) => {
    const settings = { ...PASS, stop: { win: 50, ...stop } };
    const won = reaches(1, 3) ** 5;
    const expected = [won, 0, 0, ...("when" in stop ? [0, 1 - won] : [1 - won, 0]), 0];
    expect(solved(settings).all("ending_rate")).toEqual(expected.map((rate) => expect.closeTo(rate, 10)));
    expect(errorsFrom(simulated(settings, 20_000).one("ending_rate"), won)).toBeLessThan(4);
  },
);

const CRAPS = {
  game: "craps",
  params: { back: 0.2 },
  strategy: ["pass $10", "buy 4 $20"],
  table: { commission: "up-front" },
  bankroll: 70,
  stop: { win: 60, loss: 62, trailing: 70, when: "last == 12", rolls: 14 },
  measures: {
    rebate: "if(net < 0, (1 - back) * net, net)",
    "Up 20": "peak >= 20 and rail > 0",
    stopped: 'ended("trailing", "when") or ruin',
    mixed: 'rebate + theo / 3 + wagered_on("pass") / 100 - net_on("buy 4") + hours',
    cut: "short",
  },
};
const LCR = {
  game: "lcr",
  players: ["Ada", { name: "Bo", strategy: "always" }, "Cy"],
  wilds: true,
  lastRoll: true,
  stake: 0.25,
  measures: {
    ada: 'won("Ada")',
    purse: 'net("Bo") + minutes',
    long: "rounds > 8",
    seat: "winner + 2 * position - first + jackpot",
  },
};

describe.each([CRAPS, LCR])("in $game", (settings) => {
  test("each measure has an exact value that the dice bear out", () => {
    const [exact, rows] = [solved(settings).all("measure"), simulated(settings, 30_000).all("measure")];
    expect(exact).toHaveLength(Object.keys(settings.measures).length);
    for (const [at, row] of rows.entries()) expect(errorsFrom(row, exact[at]), row.subject ?? "").toBeLessThan(4);
  });

  test("both engines count alike, however the games are cut up", () =>
    expect(player(settings, "1", "simd")(1, 1501)).toEqual(player(settings, "1", "reference")(1, 1501)));
});

test("games.csv has each session's ending and measures, which add up to the summary", async () => {
  const games: Record<string, unknown>[] = [];
  const { rows } = await simulate(
    { ...CRAPS, seed: 1, games: 3000 },
    { threads: 1, onGames: (own) => void games.push(...own) },
  );
  const estimate = (metric: string, subject: string) =>
    rows.find((row) => row.metric === metric && row.subject === subject)?.estimate;
  for (const kind of ["win", "ruin", "loss", "trailing", "when", "time"]) {
    expect(estimate("ending_rate", kind)).toBeGreaterThan(0);
    expect(estimate("ending_rate", kind)).toBe(games.filter(({ ending }) => ending === kind).length / 3000);
  }
  for (const { net, rebate } of games) expect(rebate).toBeCloseTo(Number(net) * (Number(net) < 0 ? 0.8 : 1), 6);
  expect(estimate("measure", "Up 20")).toBe(games.filter((game) => game["Up 20"] === 1).length / 3000);
});

test("a measure leads the findings, in dollars or as a share, and is compared on the same dice", async () => {
  const measures = { rebate: "if(net < 0, 0.8 * net, net)", up: "peak >= 20" };
  const { answer } = await answered({ ...PASS, measures, headline: "up" });
  expect(answer[0]).toMatch(/^Your measure "up", peak >= 20, holds in 64\.76% of sessions \(exact; /);
  expect(answer[1]).toMatch(/^Your measure "rebate", .* averages \$1\.97 a session/);
  const { result } = await answered({ game: "craps", stop: PASS.stop, compare: ["pass", "pass $10"], measures });
  const differences = result.comparisons.filter(({ figure }) => figure.metric === "measure");
  expect(differences.map(({ estimate, stderr, exact }) => [estimate, stderr, exact])).toEqual([
    [0, 0, 0],
    [0, 0, 0],
  ]);
});

test("the survival curve, and the words on length, follow the lengths of sessions", async () => {
  const { result, all } = await answered({ ...PASS, table: { rollsPerHour: 10 }, stop: { win: 10, loss: 10 } });
  const [variant] = result.variants;
  // A third of decisions end on the come-out.
  expect(survivalOf(variant)[1]).toEqual({ x: 0.1, y: expect.closeTo(2 / 3, 1) });
  expect(find(variant, "rolls_quantile", "0.5")?.estimate).toBe(2);
  expect(all).toContain("Half of sessions are over within 12 minutes (2 rolls), 1 in 10 within 6 minutes");
});

test.each(["simd", "reference"] as const)("on the %s engine, a measure without a value names its game", (engine) =>
  expect(() => player({ ...PASS, measures: { odd: "1 / (net - 40)" } }, "1", engine)(1, 100)).toThrow(
    /game \d+: division by zero in the measure odd/,
  ),
);

test.each<[object, string]>([
  [{ ...PASS, measures: { a: "nett" } }, 'did you mean "net"?'],
  [{ ...PASS, measures: { net: "net" } }, "already has a column named net"],
  [{ ...PASS, measures: { a: 'ended("luck")' } }, "the endings are win, ruin"],
  [{ ...PASS, measures: { "=a": "net" } }, "starting with a letter"],
  [{ ...PASS, measures: { a: "net" }, headline: "measure b" }, 'has no subject "b"'],
  [{ game: "craps", measures: { a: "net" } }, "measures needs a strategy"],
  [{ game: "lcr", measures: { a: 'net("Player 1")' } }, "net needs a stake"],
  [{ game: "lcr", measures: { a: 'won("Di")' } }, 'no player is named "di"'],
])("%j is refused", (settings, why) => expect(refusalOf(() => load(settings))).toContain(why));

test("a measure ranks highest first, unless the headline says lowest", async () => {
  const settings = {
    game: "craps",
    games: 500,
    bankroll: 100,
    compare: ["pass $5", "pass $50"],
    measures: { broke: "ruin" },
  };
  expect((await answered({ ...settings, headline: "broke" })).first).toContain('is highest with "pass $50"');
  expect((await answered({ ...settings, headline: "lowest broke" })).first).toContain('is lowest with "pass $5"');
});
