// The first sentence answers the question that the scenario asks.
import { expect, test } from "vitest";
import { answered } from "../../support/answers.ts";

const craps = (settings: object) => answered({ game: "craps", ...settings });
const lcr = (settings: object) => answered({ game: "lcr", ...settings });

test("boldly or timidly is answered by the chance to leave with the goal", async () => {
  const strategy = ["pass $5", { name: "bold", bets: [{ bet: "pass", amount: "min(rail, 100 - net)" }] }];
  for (const how of [{ compare: strategy }, { sweep: { strategy } }]) {
    const { first } = await craps({ bankroll: 100, stop: { win: 100 }, ...how });
    expect(first).toMatch(/^"bold" is likeliest to leave with the goal: (49|50|48)\./);
  }
});

test("one system: the goal that is kept, the cost an hour, and ruin as what it is", async () => {
  const { first, all } = await craps({
    strategy: "three-point-molly",
    bankroll: 500,
    stop: { shooters: 10, win: 100 },
  });
  expect(first).toMatch(/^You leave with your goal of \$100 up in 3\d\.\d+% .* You reach it in 6\d\./);
  expect(all).toMatch(/cannot cover the next bet.*/);
  expect(all).toContain("As the dice fell");
  expect(all).not.toContain("broke");
  // 36 rolls an hour on a field that loses 1 in 36.
  const hourly = await craps({ strategy: "field $5", stop: { hours: 2 }, table: { rollsPerHour: 36 } });
  expect(hourly.first).toMatch(/^A session costs \$10\.00.* or \$5\.00 an hour\.$/);
});

test("a gap that is all but zero is no reason to play more sessions", async () => {
  const { first, all } = await craps({ bankroll: 500, compare: ["iron-cross", "pass", "pass-odds"] });
  expect(first).toMatch(/^"pass(-odds)?" and "pass(-odds)?" cost least, all but equally: \$3\.5/);
  expect(all).not.toContain("settle");
});

test("a small bet with a large edge is not called the best", async () => {
  const { answer } = await craps({ compare: ["pass $25", "fire $1"] });
  expect(answer[0]).toMatch(/^"fire \$1" costs least: .*, but only because less is wagered\.$/);
  expect(answer[1]).toMatch(/20\.76\d*% with "fire \$1", and 1\.414% with "pass \$25"/);
});

test.each([
  ["ahead_rate", "martingale"],
  ["ruin_rate", "pass"],
  ["max_drawdown", "pass"],
  ["net_quantile 0.95", "martingale"],
])("the headline %s ranks in its own direction", async (headline, best) => {
  const { first, table } = await craps({ bankroll: 500, compare: ["pass", "martingale"], headline });
  expect(first).toContain(`"${best}"`);
  expect(table?.rows[0][0]).toBe(best);
});

test("a headline that no sentence has gets its own, first", async () => {
  const { first } = await craps({ strategy: "pass", stop: { rolls: 1 }, headline: "bankroll_needed 0.9" });
  expect(first).toBe("The bankroll that covers every bet in 90% of sessions is $10.");
});

test("swept bankrolls are told by ruin, in dollars", async () => {
  const { first } = await craps({ strategy: "martingale", sweep: { bankroll: [100, 1000] } });
  expect(first).toMatch(/^The chance of being unable to cover the next bet falls from 7\d\..* \$100 to .* \$1,000\.$/);
});

test("a swept key of one player is told by that player's wins", async () => {
  const players = [{ name: "Ada" }, "Bo", "Cy"];
  const { first, table } = await lcr({
    players,
    wilds: true,
    sweep: { "players.0.wildTarget": ["poorest", "richest"] },
  });
  expect(first).toMatch(/^Ada's win rate is highest with Ada robbing the (richest|poorest): .*\(exact; /);
  expect(table?.header[2]).toBe("Ada's win rate");
});

test("with compare, a swept strategy is the opponents'", async () => {
  const { all, table } = await lcr({
    players: 3,
    compare: ["never", "always"],
    sweep: { strategy: ["never", "always"] },
  });
  expect(table?.header.slice(0, 2)).toEqual(["Opponents' strategy", "Strategy"]);
  expect(all).toMatch(/^With opponents playing "always", "always" wins most often/m);
});

test("a sweep of tables tells their length, and wins against a fair share", async () => {
  const { answer } = await lcr({ sweep: { players: [3, 4] } });
  expect(answer[0]).toMatch(/^The starter's win rate .* 0\.92 times a fair share \(exact; .*\) with 3 players/);
  expect(answer[1]).toMatch(/^The number of turns in a game rises from .* with 3 players to .* with 4 players\.$/);
});

test("no one is singled out among many who are close", async () => {
  const { all } = await lcr({ players: 12, games: 100_000 });
  expect(all).toContain("too many are close to name a best or a worst");
  expect(all).not.toMatch(/wins? (most|least|only)/);
});

test("the spread is ranked by its interval, like any other figure", async () => {
  const firstOf = async (compare: unknown[]) => (await craps({ compare, headline: "net_sd", games: 3000 })).first;
  expect(await firstOf(["three-point-molly", "pass"])).toMatch(/is lowest with "pass"/);
  const twins = ["place 6", "place 8"].map((bet) => ({ bet, amount: "6 + 6 * (net > 0)" }));
  const { first } = await craps({
    compare: twins,
    headline: "net_sd",
    games: 3000,
    bankroll: 5000,
    stop: { rolls: 900 },
  });
  expect(first).toMatch(/cannot tell .* apart/);
});

test("another player's figure says whose strategy changes", async () => {
  const { first } = await lcr({
    players: ["Ada", "Bo", "Cy"],
    compare: ["never", "always"],
    headline: "win_rate_by_player Cy",
  });
  expect(first).toMatch(/^When Ada plays each strategy against .* Cy's win rate is highest/);
});

test("stakes that cost least only by ending the session sooner are said to", async () => {
  // A walk of n bets up or down takes about n² decisions: 100 at $10, and 4 at $50.
  const settings = { game: "craps", games: 2000, stop: { win: 100, loss: 100 }, headline: "expected_net" };
  const { first, all } = await answered({ ...settings, compare: ["pass $10", "pass $50"] });
  expect(first).toContain("only because its sessions are shorter");
  const sentence =
    /an average session lasts only 8 minutes, at \$20.95 an hour.*it lasts 3.\d hours, at \$4.19 an hour/;
  expect(all).toMatch(sentence);
  expect((await answered({ ...settings, strategy: "pass", sweep: { unit: [10, 50] } })).all).toMatch(sentence);
});
