import { expect, test } from "vitest";
import type { Advice } from "../../../../src/games/lcr/exact/advice.ts";
import { onAdvice } from "../../../../src/games/lcr/report/advice.ts";
import { SIMPLE_TARGETS } from "../../../../src/games/lcr/rules/turn.ts";
import { solveText } from "../../../support/in-thread.ts";
import { errorsFrom, playGames, simulated, solved } from "../../../support/lab.ts";

const everyone = { game: "lcr", strategy: "optimal", first: 1 };
/** Small, and still a table at which best replies cycle. */
const MIXING = { ...everyone, players: 4, lastRoll: true };

// From a solver written apart from dicelab.
test.each([
  [{ players: 3 }, [0.2929318275, 0.313447007, 0.3936211655]],
  [{ players: 3, wilds: true }, [0.3408729417, 0.3043568612, 0.3547701971]],
  [{ players: 4 }, [0.2225148966, 0.2152158354, 0.2814607046, 0.2808085634]],
])("when everyone is optimal, %j has the reference chances", (table, truth) => {
  const exact = solved({ ...everyone, ...table });
  for (const [at, chance] of exact.all("win_rate_by_position").entries())
    expect(Math.abs(chance - truth[at])).toBeLessThan(1e-9);
  expect(exact.one("best_reply_gain")).toBeLessThan(1e-5);
});

test.each([
  MIXING,
  { ...everyone, players: 3, faces: "WW.LCR", threeWilds: "pot", wildTarget: "optimal", first: "random" },
  { game: "lcr", wilds: true, players: [{ strategy: "optimal" }, { strategy: "random", wildTarget: "optimal" }, "c"] },
])("both engines play the same games at %j", (table) => {
  const [simd, reference] = (["simd", "reference"] as const).map((engine) => playGames(table, "1", engine, 1, 2000));
  expect(simd.rows).toEqual(reference.rows);
  expect(simd.handedOver).toBeLessThan(200);
});

test("a mixed choice is in policy.csv, is no better either way, and is played with its chance", async () => {
  const [{ policy }] = (await solveText(JSON.stringify(MIXING))).variants;
  const rows = new TextDecoder()
    .decode(policy)
    .split("\n")
    .map((line) => line.split(","));
  expect(rows[0].slice(4).join()).toBe("pot,choice,gain,mover,reverse_chance,wilds,victim");
  const row = (rows.find((cells) => cells[5] === "mix") ?? []).map(Number);
  expect(Math.abs(row[6])).toBeLessThan(1e-5);

  const position = { ...MIXING, players: row.slice(0, 4).map((chips) => ({ chips })), pot: row[4], first: row[7] };
  expect(playGames(position, "1", "simd", 1, 2000).rows).toEqual(playGames(position, "1", "reference", 1, 2000).rows);
  const [exact, run] = [solved(position), simulated(position, 200_000)];
  for (const [seat, own] of run.all("win_rate_by_player").entries())
    expect(errorsFrom(own, exact.all("win_rate_by_player")[seat])).toBeLessThan(4);
});

test.each([{}, { threeWilds: "rob", lastRoll: true }, { threeWilds: "pot" }])(
  "an optimal target beats every other, and wins what its solver expects, with %j",
  (rules) => {
    const robbing = (wildTarget: string) =>
      solved({
        game: "lcr",
        faces: "WW.LCR",
        first: 1,
        ...rules,
        players: [{ strategy: "optimal", wildTarget }, "b", "c"],
      });
    const best = robbing("optimal");
    const wins = best.one("win_rate_by_player");
    for (const target of SIMPLE_TARGETS) expect(robbing(target).one("win_rate_by_player")).toBeLessThan(wins);
    // The position is worked backwards through the waiting turns, and the win rate forwards by the rules alone.
    const { normal = 0, reverse = 0 } = (best.advice as Advice).position?.chances ?? {};
    expect(Math.max(normal, reverse)).toBeCloseTo(wins, 8);
  },
);

test("for a position, exact says what the mover should do, and by how much", () => {
  // On six Cs, Ada's normal throw loses at once. A reverse costs her nothing, and then Bo throws his last chip away.
  const players = [
    { name: "Ada", chips: 3 },
    { name: "Bo", chips: 1 },
  ];
  const position = { game: "lcr", faces: "CCCCCC", players, pot: 2 };
  const advice = (first: number) => onAdvice(solved({ ...position, first }).advice as Advice);
  expect(advice(1)[0]).toMatch(
    /^Ada should reverse now, by 100.00 points: that wins 100.00%, and a normal throw 0.00%/,
  );
  expect(advice(2)).toEqual(["Bo moves first, but has too few chips to reverse."]);
});
