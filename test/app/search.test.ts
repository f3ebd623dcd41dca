// Searches, against exact values and figures worked out by hand.

import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { replay, search, simulate } from "../../src/index.ts";
import { chartsOf } from "../../src/report/charts/all.ts";
import { specOf } from "../../src/report/charts/chart.ts";
import { packed, unpacked } from "../../src/report/packed.ts";
import { exportsOf, searchOf } from "../support/in-thread.ts";
import { refusalOf, solved } from "../support/lab.ts";

async function searched(settings: object) {
  const result = await searchOf({ seed: 1, games: 4000, ...settings }).find();
  const { record, tables, summary } = exportsOf(result);
  const file = (name: string) => Buffer.from(tables.find((own) => own.name === name)?.content ?? "").toString();
  return { result, record, file, first: summary.answer[0], all: [...summary.answer, ...summary.more].join("\n") };
}

const WIN = 244 / 495;
/** The gambler's ruin: the chance to win `up` bets before losing `down`. */
const reaches = (up: number, down: number) => (1 - (1 / WIN - 1) ** down) / (1 - (1 / WIN - 1) ** (up + down));

const GOAL = {
  game: "craps",
  bankroll: 100,
  params: { base: 10 },
  strategy: "pass base",
  table: { min: 10, max: 60 },
  stop: { win: 100, loss: 100 },
  headline: "goal_kept_rate",
  sweep: { "params.base": [5, 10, 20, 25, 50, 100], "stop.loss": [50, 100] },
};

describe("a search for the best way to a goal", async () => {
  const { result, record, file, first, all } = await searched({ ...GOAL, games: 2000 });

  test("finds the boldest stake that the table takes, and says so", () => {
    expect(record.search).toMatchObject({
      candidates: 12,
      skipped: 4,
      best: { variant: "params.base=50 stop.loss=100", values: { "params.base": 50, "stop.loss": 100 } },
    });
    expect(first).toContain(
      `with params.base at 50 and a loss limit of $100: the chance to leave with the goal is ${(100 * reaches(2, 2)).toFixed(2)}% (exact`,
    );
    for (const words of [
      "The bets are pass $50.",
      "No choice here changes the cost of a dollar bet: the house keeps 1.41% of it.",
      `The winner is better by ${(100 * (reaches(2, 2) - reaches(10, 10))).toFixed(2)} points (exact).`,
      "stop.loss is best at 100, the highest value tried",
      "2 such as this: pass for $5 is below the table's min of $10",
      "2 such as this: pass for $100 is above the table's max of $60",
    ])
      expect(all).toContain(words);
  });

  test("reports only games that the race never used, which best.yaml and run.json play again", async () => {
    const winner = record.rows
      .filter(({ variant }) => variant === record.search?.best.variant)
      .map(({ estimate }) => estimate);
    const { rows } = await simulate(parse(file("best.yaml")), { threads: 1 });
    expect(rows.map(({ estimate }) => estimate)).toEqual(winner);
    expect((await simulate(record, { threads: 1 })).rows).toEqual(record.rows);
    const raced = result.search?.candidates.find(({ status }) => status === "winner");
    expect(raced?.values[0]).not.toBe(rows.find(({ metric }) => metric === "goal_kept_rate")?.estimate);
    expect(await replay(record, { variant: record.search?.best.variant, game: "best" })).not.toHaveLength(0);
  });

  test("lists every candidate, and draws the same charts in the page", () => {
    const lines = file("candidates.csv").trim().split("\n");
    expect(lines[0]).toMatch(
      /^params.base,stop.loss,status,games,meets,goal_kept_rate,goal_kept_rate stderr,expected_net,.*,why$/,
    );
    expect(
      lines
        .slice(1)
        .map((line) => line.split(",")[2])
        .sort()
        .join(),
    ).toMatch(/^(dropped,){3}(finalist,){4}(skipped,){4}winner$/);
    const specs = (own: Parameters<typeof chartsOf>[0]) =>
      chartsOf(own)
        .slice(0, 2)
        .map((chart) => [chart.name, specOf(own, chart, 800)]);
    expect(specs(result).map(([name]) => name)).toEqual(["trade-off", "keys"]);
    expect(specs(unpacked(packed(result)))).toEqual(specs(result));
  });

  test("gives the same on any threads and engine, and again from its own record", async () => {
    const again = await search(record, { threads: 2, engine: "reference" });
    expect([again.rows, again.search, again.scenario]).toEqual([record.rows, record.search, record.scenario]);
  });
});

test("a requirement rules out the best, and an impossible one gives the nearest", async () => {
  // With n bets to win or to lose, a session has about n² decisions of 3.4 rolls.
  const long = await searched({ ...GOAL, require: "hours >= 0.7" });
  expect(long.record.search?.best).toMatchObject({ meets: true, values: { "params.base": 20, "stop.loss": 100 } });
  expect(long.all).toMatch(/The average session is 0\.8\d hours.*, which meets "hours >= 0.7"\./);
  const cheap = await searched({ ...GOAL, require: ["cost under $0.10"] });
  expect(cheap.record.search?.best).toMatchObject({ meets: false, values: { "params.base": 50, "stop.loss": 50 } });
  expect(cheap.first).toContain(
    "None of the 12 candidates was found to meet the requirement that the expected cost is under $0.10.",
  );
  expect(cheap.all).not.toMatch(/winner is|may be better still/);
  expect(long.all).toContain("As the scenario is written, the chance to leave with the goal is");
});

test("a search for the lowest cost skips those that never bet, and names the compared strategy", async () => {
  const { record, file, all } = await searched({
    game: "craps",
    params: { base: 5 },
    compare: ["any-seven base", "dont-pass base", "field base"],
    sweep: { "params.base": [0, 5] },
  });
  expect(record.search?.best.variant).toBe("dont-pass base params.base=5");
  expect(parse(file("best.yaml"))).toMatchObject({ strategy: "dont-pass base", params: { base: 5 } });
  expect(all).toMatch(/It does not beat the house[^]*3 such as this: it makes no bet/);
});

test("an LCR rule is judged at its worst", async () => {
  const opponents = ["never", "always"];
  const rule = { name: "rule", when: "1 * left + right >= 0 * pot + least" };
  const { record, file, all } = await searched({
    game: "lcr",
    players: 3,
    games: 30_000,
    params: { least: 1 },
    compare: ["never", rule],
    sweep: { "params.least": [1, 4, 7] },
    worstCase: { strategy: opponents },
  });
  const worstOf = (least: number) =>
    Math.min(
      ...opponents.map((strategy) =>
        solved({ game: "lcr", params: { least }, strategy, players: [{ name: "A", strategy: rule }, "B", "C"] }).one(
          "win_rate_by_player",
          "A",
        ),
      ),
    );
  const [least] = [1, 4, 7].sort((a, b) => worstOf(b) - worstOf(a));
  expect(record.search?.best.values).toEqual({ "params.least": least });
  expect(all).toContain(`${(100 * worstOf(least)).toFixed(2)}% (exact`);
  expect(all).toContain(`Player 1 reverses when left + right >= ${least}.`);
  expect(parse(file("best.yaml")).players[0].strategy).toMatchObject(rule);
  expect(solved(parse(file("best.yaml"))).one("win_rate_by_player", "Player 1")).toBeCloseTo(worstOf(least), 9);
});

test("candidates that play alike are a tie", async () => {
  const { first, all } = await searched({ ...GOAL, sweep: { "table.max": "100..900 by 100" } });
  expect(first).toMatch(/^It is a tie/);
  expect(all).toContain(
    "8 other candidates played every one of their shared sessions just as the winner did: such as with table.max at 200;",
  );
});

test("a search that is stopped goes on from its rounds to the same result", async () => {
  const [settings, stop] = [{ ...GOAL, seed: 1, games: 8000, sweep: { "params.base": "10..60" } }, new Error("stop")];
  let tasks = 0;
  const stopped = searchOf(settings, {
    onTried() {
      if (++tasks === 4) throw stop;
    },
  });
  await expect(stopped.find()).rejects.toBe(stop);
  const counts = [0, 0];
  const [resumed, whole] = await Promise.all(
    [JSON.parse(JSON.stringify(stopped.rounds)), undefined].map((earlierRounds, at) =>
      searchOf(settings, { earlierRounds, onTried: () => counts[at]++ }).find(),
    ),
  );
  expect(resumed.search).toEqual(whole.search);
  expect(counts[0]).toBeLessThanOrEqual(counts[1] - 4);
});

test.each<[object, string]>([
  [{ sweep: undefined }, "a search needs candidates"],
  [
    { sweep: { "params.base": "1..2000", bankroll: "1..501" } },
    "this makes 1,002,000 candidates; the limit is 1,000,000",
  ],
  [{ sweep: { "params.bsae": "1..9" } }, 'nothing uses the param bsae; did you mean "base"?'],
  [{ strategy: "pas base" }, 'unknown bet "pas base"'],
  [{ strategy: undefined, compare: ["pass base", "feild base"] }, 'unknown bet "feild base"'],
  [{ sweep: { strategy: ["pass base", "iron-cros"] } }, 'did you mean "iron-cross"?'],
  [{ require: "ruin_rate" }, 'as in "ruin_rate < 10%"'],
  [{ require: "ruin < 10" }, "ruin is a share; write 10%"],
  [{ require: "ruin < 0.5" }, "ruin is a share; write 0.5% or 50%"],
  [{ require: "expected_net < 2" }, 'write "cost < 2"'],
  [{ require: "hours > 1 and ruin < 5%" }, "write each by itself"],
  [{ headline: "lowest expected_net" }, "the highest expected_net is the best"],
  [{ headline: "highest cost" }, "the lowest cost is the best"],
  [{ headline: "hours" }, "a session's length is rolls"],
  [{ require: "riun_rate < 10%" }, 'require has "riun_rate", which is no metric'],
  [{ require: "ruin_rate < 10%", bankroll: undefined }, "ruin_rate can only be 0 without a bankroll"],
  [{ worstCase: { "stop.loss": [1, 2] } }, "is swept twice"],
  [{ precision: 0.01 }, "set games instead of precision"],
  [{ games: 10 }, "a search needs 100 games or more"],
])("a search with %j is refused", (change, why) =>
  expect(refusalOf(() => searchOf({ ...GOAL, ...change }))).toContain(why),
);

test("an LCR search needs an aim", () =>
  expect(refusalOf(() => searchOf({ game: "lcr", sweep: { chips: [2, 3] } }))).toContain("a search needs an aim"));
