// The kernels are second copies of the rules. These tests hold them to the first, game for game.

import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { kernelEngine } from "../../src/engine/contract/engines.ts";
import { Spares } from "../../src/engine/contract/spares.ts";
import { variantsOf } from "../../src/engine/scenario/resolve.ts";
import { loadVariant } from "../../src/engine/schedule/task-runner.ts";
import { partsOf } from "../../src/games/craps/kernel/parts.ts";
import { Layout } from "../../src/games/craps/session/layout.ts";
import type { Plan } from "../../src/games/craps/strategy/plan.ts";
import { times } from "../../src/lib/base/lists.ts";
import { keyOf } from "../../src/lib/dice/seed.ts";
import { Program } from "../../src/lib/wasm/program.ts";
import {
  conditions,
  firstGames,
  houseTables,
  lcrTables,
  runs,
  sessions,
  sharesOfTheMoney,
} from "../support/arbitraries.ts";
import { expectAgreement, playedOrFault } from "../support/engines.ts";
import { HARD_STRATEGIES } from "../support/hard-strategies.ts";
import { load, modelOf, player, playGames, playJob } from "../support/lab.ts";

const handedOver = (settings: object, seed: string, first: number, count: number) =>
  expectAgreement(modelOf(settings).job, seed, first, count).handedOver;

/** A kernel that handed every game over would agree too, so it must have played nearly all of them itself. */
function agreeOn(scenarios: fc.Arbitrary<object>, most: number, count: number) {
  const all = { games: 0, handedOver: 0 };
  const sizes = fc.integer({ min: 1, max: most });
  const property = fc.property(scenarios, fc.string({ minLength: 1 }), firstGames, sizes, (settings, ...range) => {
    const own = expectAgreement(modelOf(settings).job, ...range);
    all.games += own.games;
    all.handedOver += own.handedOver;
  });
  fc.assert(property, runs(count));
  expect(all.handedOver, "games that the kernel left to the reference engine").toBeLessThan(all.games / 50);
}

test("Craps decisions agree", () => agreeOn(fc.constant({ game: "craps" }), 9000, 30));
test("small LCR tables agree", () => agreeOn(lcrTables(8), 200, 60));
test("LCR tables with house rules agree", () => agreeOn(houseTables, 100, 50));
test("large LCR tables agree", () => agreeOn(lcrTables(100), 20, 12));
test("sessions agree, short bankrolls included", () => agreeOn(sessions, 150, 80));

test("sessions that the memo follows in parts agree", () => {
  const ladders = ["big 6", "big 8", "lay 5", "lay 9"].map((bet) => ({ bet, amount: [12, 18, 24, 12, 24, 18] }));
  const withLadders = sessions
    .filter(({ strategy }) => !strategy.phases && !/big|lay/.test(JSON.stringify(strategy)))
    .map((own) => ({ ...own, strategy: { ...own.strategy, bets: [...own.strategy.bets, ...ladders] } }));
  agreeOn(withLadders, 60, 20);
});

test("shares of the money agree, to the cent", () => agreeOn(sharesOfTheMoney, 60, 50));

test("written conditions agree, and so do their faults", () =>
  agreeOn(
    conditions.map((when) => ({ game: "lcr", chips: 5, strategy: { when } })),
    60,
    150,
  ));

test("so do conditions too many to write out at every seat", () => {
  const seats = fc.array(conditions, { minLength: 10, maxLength: 14 }).map((all) =>
    all.map((when, seat) => ({
      strategy: { when: `chips > 4 and ${when} or pot ** 2 % 7 == ${seat}`, chance: 1 - (seat % 2) / 2 },
    })),
  );
  agreeOn(
    seats.map((players) => ({ game: "lcr", players })),
    40,
    25,
  );
});

test("optimal play agrees", () => {
  const players = ["a", { strategy: "optimal" }, { strategy: "random" }, "d"];
  expect(handedOver({ game: "lcr", wilds: true, players }, "1", 1, 3000)).toBeLessThan(10);
});

test("games with a rejected word agree", () => {
  // Seed 42 rejects a word in Craps game 221,229 and in LCR game 1,612. Only the decision kernel cannot draw again.
  expect(handedOver({ game: "craps" }, "42", 221_000, 500)).toBe(1);
  expect(handedOver({ game: "craps", strategy: "three-point-molly" }, "42", 221_200, 50)).toBe(0);
  expect(handedOver({ game: "lcr", players: 14, wilds: true, strategy: "random" }, "42", 1600, 50)).toBe(0);
  // Three million decisions meet about forty more, on later rolls too.
  expect(player({ game: "craps" }, "7", "simd")(1, 3e6)).toEqual(player({ game: "craps" }, "7", "reference")(1, 3e6));
});

test("a pile too large for a byte lane is handed over, and agrees", () => {
  const { job } = modelOf({ game: "lcr", faces: "..LLRC", players: Array(4).fill({ chips: 100 }) });
  expect(expectAgreement(job, "1", 1, 100).handedOver).toBeGreaterThan(0);
});

test("just the games too long for a 16-bit lane are handed over, and they agree", () => {
  const slow = { game: "lcr", players: 3, faces: "CCCCCC", strategy: { chance: 0.9999 } };
  const long = playGames(slow, "1", "simd", 1, 20).rows.filter((row) => Number(row.split(",")[3]) >= 2 ** 15);
  expect(long.length).toBeGreaterThan(0);
  expect(handedOver(slow, "1", 1, 20)).toBe(long.length);
});

test.each(Object.entries(HARD_STRATEGIES))("sessions %s agree, and none is handed over", (_, settings) => {
  const { job } = modelOf({ game: "craps", stop: { shooters: 3 }, ...settings });
  expect(expectAgreement(job, "1", 1, 800)).toEqual({ games: 800, handedOver: 0 });
});

test("sessions with a huge stake are handed over, and agree", () => {
  const strategy = { bet: "field", amount: "if(last == 12, 10 ** 8, 5)" };
  const some = handedOver({ game: "craps", strategy, table: { max: 1e9 }, stop: { rolls: 20 } }, "1", 1, 50);
  expect(some).toBeGreaterThan(0);
  expect(some).toBeLessThan(50);
});

test("each session that asks for the same endless stake is handed over", () => {
  const { job } = modelOf({
    game: "craps",
    strategy: "field 10 ** (16 + last)",
    table: { max: 50 },
    stop: { rolls: 1 },
  });
  expect(expectAgreement(job, "1", 1, 5).handedOver).toBe(5);
});

test("sessions that win too much for the kernel's shares are handed over, and agree", () => {
  const played = (field: string) =>
    handedOver(
      { game: "craps", strategy: ["twelve 400000", field], table: { max: 1e6 }, stop: { rolls: 3 } },
      "1",
      1,
      100,
    );
  expect(played("field 5")).toBe(0);
  expect(played("field 5 + net / 1000")).toBeGreaterThan(0);
});

test("sessions whose theo outgrows a double are handed over", () => {
  expect(handedOver({ game: "craps", strategy: "field 4000001", stop: { rolls: 50 } }, "1", 1, 5)).toBe(5);
});

test("no engine works out the bet that would have followed the last", () => {
  const { job } = modelOf({ game: "craps", bankroll: 100, strategy: "field 5 + 0 / (last == 0)", stop: { rolls: 1 } });
  expect(expectAgreement(job, "1", 1, 5)).toEqual({ games: 5, handedOver: 0 });
});

test("a kernel that hands nearly every game over is soon left out", () => {
  const outcomes: number[] = [];
  const handOvers = { settle: (_: unknown, count: number, play: (index: number) => void) => times(count - 1, play) };
  const run = vi.fn();
  const engine = kernelEngine((game) => outcomes.push(game), { run, outcomes, handOvers } as never);
  for (const first of [1, 101, 201]) engine.play(first, 100);
  expect(run).toHaveBeenCalledOnce();
  expect(outcomes).toEqual(times(300, (index) => index + 1).filter((game) => game !== 100));
});

test.each<[object, object]>([
  [
    {
      game: "craps",
      params: { a: 10, b: 2 },
      strategy: [
        "pass a when net > -20 * a",
        "odds pass a * b",
        "field rail / (50 * b)",
        { bet: "place 6", amount: 12, onWin: "press by (a)" },
      ],
    },
    { "params.a": [5, 25], "params.b": [1, 3], bankroll: [90, 400], "stop.win": [30, 200], "stop.rolls": [9, 80] },
  ],
  [
    { game: "lcr", params: { a: 1, b: 1 }, strategy: { when: "chips >= a and left / b < 1.5" } },
    { "params.a": [1, 2, 4], "params.b": [1, 2, 3] },
  ],
])("variants that differ only in numbers share one kernel, whatever came before: %j", (settings, sweep) => {
  const [spares, built] = [new Spares(), vi.spyOn(Program.prototype, "start")];
  const jobs = variantsOf(load({ ...settings, sweep })).map(({ model }) => model.job);
  const tallies = jobs.map((job) => {
    spares.releaseAll();
    const loaded = loadVariant({ job, engine: "simd", prepared: undefined, rowStart: undefined }, keyOf("1"), spares);
    loaded.counter.add(loaded.engine.play(1, 60), 1, 60);
    expect(loaded.engine.handedOver).toBe(0);
    return loaded.counter.take();
  });
  // LCR's counter is a kernel too.
  expect(built.mock.calls.length).toBeLessThanOrEqual(2);
  built.mockRestore();
  expect(tallies).toEqual(jobs.map((job) => playJob(job, "1", "reference", 1, 60).tally));
});

const LADDERS = [
  { bet: "place 4 5 9 10", amount: [10, 15, 25, 40, 60] },
  { bet: "place 6 8", amount: [12, 18, 30, 48, 72] },
];

test.each<[object, object?]>([
  [LADDERS],
  [LADDERS, { bankroll: 150, short: "all-in", stop: { win: 150, trailing: 120, rolls: 150 } }],
  [
    [...LADDERS, "pass $10 when net < 40", "odds pass 2x", { bet: "hard 6 $5", working: true, onWin: "parlay" }],
    { table: { max: 50 } },
  ],
  [[...LADDERS, { bet: "buy 4 10", amount: [20, 40, 60] }], { table: { commission: "up-front" }, bankroll: 300 }],
  [[...LADDERS, 'field $5 when made("place 6") > 1'], { stop: { when: 'hits("place 8") >= 3', rolls: 150 } }],
  [
    {
      phases: [
        { bets: LADDERS, until: "phase_rolls >= 9" },
        { bets: ["field $5"], until: "last == 7" },
      ],
    },
  ],
  [[...LADDERS, "small $1", "come $5", "odds come 2x"], { stop: { decisions: 20 } }],
])("a strategy that the memo follows in parts plays as the rules do: %j %j", (strategy, more) => {
  const { job } = modelOf({ game: "craps", strategy, ...more });
  expect(partsOf(new Layout(job.setup as Plan)).length).toBeGreaterThan(1);
  expect(expectAgreement(job, "1", 1, 150).handedOver).toBe(0);
});

test.each([
  "pass max(5, floor(rail / 50))",
  { bet: "place 6 rail / 70", proper: true },
  "pass $10 when abs(net) < 30 or net % 20 == 0",
  "field if(net * net > 900, 5, 10) when net != 10",
  "pass 5 + floor(1000 / rail)",
  "pass $10 when net > peak - 40",
  "field $10 when shooter_net <= 0 and net - rail < 0 and last_hand_net >= -5",
])("the memo tells apart the nets at which %j differs", (rule) => {
  const settings = { game: "craps", strategy: [rule, "place 8 $12"], bankroll: 700, table: { min: 10, chip: 0.01 } };
  expect(expectAgreement(modelOf(settings).job, "1", 1, 250).handedOver).toBe(0);
});

test.each(["simd", "reference"] as const)("on the %s engine a fault names its game", (engine) => {
  const fails = (settings: object) => playedOrFault(modelOf({ game: "lcr", ...settings }).job, "42", engine, 5, 20);
  expect(fails({ faces: "CCCCCC", strategy: "always" })).toMatch(/^game 5: still not over after 100,000 turns/);
  expect(fails({ strategy: { when: "1 / pot" } })).toBe('game 5: division by zero in "1 / pot"');
  expect(fails({ game: "craps", strategy: "pass 0", stop: { win: 1, loss: 1 } })).toMatch(
    /^game 5: still not over after 1,010,000 rolls/,
  );
  expect(fails({ game: "craps", strategy: "field 10 ** 14" })).toMatch(/^game 5: the money passed the limit/);
});
