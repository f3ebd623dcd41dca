import fc from "fast-check";
import { expect, test } from "vitest";
import { replaySteps } from "../../../src/games/replays.ts";
import { keyOf } from "../../../src/lib/dice/seed.ts";
import { DICE_LANE, Stream } from "../../../src/lib/dice/stream.ts";
import { answered } from "../../support/answers.ts";
import { firstGames, runs, sessions } from "../../support/arbitraries.ts";
import { planOf } from "../../support/craps.ts";
import { expectAgreement, expectSolved } from "../../support/engines.ts";
import { errorsFrom, load, modelOf, playGames, reference, refusalOf, simulated, solved } from "../../support/lab.ts";

test("the weighted draw gives the reference bounds and rolls", () => {
  for (const { dice, bounds, games } of JSON.parse(reference("weighted-dice.json"))) {
    const { onPoint } = planOf({ strategy: "pass", dice }).shooter;
    expect(onPoint.weighted?.bounds).toEqual(bounds);
    for (const { seed, game, rolls } of games) {
      const stream = new Stream(keyOf(seed), DICE_LANE).open(game);
      expect(rolls.map(() => stream.throw(onPoint))).toEqual(rolls);
    }
  }
});

// These agree with Jerry Stickman's article 49778 in Casino City Times.
test.each([
  [6.5, 0.001327280624, 0.036231884058],
  [7, 0.01746031746, 0.083333333333],
  ["1:8", 0.05017423415, 0.166666666667],
])("one 7 in %s rolls gives the player the published advantage", (srr, pass, place) => {
  const edge = (settings: object) => solved({ game: "craps", dice: { srr }, ...settings }).one("house_edge");
  expect(edge({})).toBeCloseTo(-pass, 11);
  expect(edge({ strategy: "pass", stop: { shooters: 1 } })).toBeCloseTo(-pass, 11);
  expect(edge({ strategy: "place 6 $6", stop: { shooters: 1 } })).toBeCloseTo(-place, 11);
});

test.each<[object, string, number]>([
  // 6 ways against 5, paid 7:6.
  [{ totals: { 7: 5, 6: 6 } }, "place 6 $6", -2 / 11],
  // The pair has a fifth of the 6's 2.5 ways, and is paid 9 to 1.
  [{ totals: { 6: "5/2" } }, "hard 6 $1", 1 - (10 * 0.5) / 8.5],
  [{ faces: [1, 1, 1, 1, 1, 2] }, "twelve $1", 1 - (31 * 4) / 49],
  // The come-out wins 8 and loses 4 in 36. A point of w ways is then made w times in w + 5.
  [{ srr: 7, comeOut: "fair" }, "pass", 1 - (2 * (8 + (2 * 9) / 8 + (2 * 16) / 9 + (2 * 25) / 10)) / 36],
])("with %j, %s has an edge of %d, exactly and in theo", (dice, strategy, edge) => {
  const settings = { game: "craps", dice, strategy, stop: { shooters: 1 } };
  expect(solved(settings).one("house_edge")).toBeCloseTo(edge, 11);
  expect(simulated(settings, 200).one("expected_edge").estimate).toBeCloseTo(edge, 6);
});

const weight = fc.constantFrom(1, 1, 2, 0.37, 5.5);
const weightings = fc
  .tuple(
    fc.oneof(
      fc.record({ srr: fc.constantFrom(2, 6, 6.37, 12) }),
      fc.record({ faces: fc.tuple(weight, weight, weight, weight, fc.constantFrom(0, 1), weight) }),
      fc.record({
        totals: fc.record({
          2: fc.constantFrom(0, 0.001),
          6: weight,
          7: fc.constantFrom(3, 7.5),
          12: fc.constantFrom(0, 2),
        }),
      }),
    ),
    fc.constantFrom(undefined, "fair"),
  )
  .map(([dice, comeOut]) => ({ ...dice, comeOut }));

test("the kernels play weighted dice as the rules do", () => {
  const decisions = fc.boolean().map((crapless) => ({ game: "craps", table: { crapless } }));
  const property = fc.property(weightings, decisions, sessions, firstGames, (dice, plain, session, first) => {
    fc.pre(!refusalOf(() => load({ ...session, dice })));
    expect(expectAgreement(modelOf({ ...plain, dice }).job, "1", first, 1500)).toEqual({ games: 1500, handedOver: 0 });
    expectAgreement(modelOf({ ...session, dice }).job, "1", first, 60);
  });
  fc.assert(property, runs(20));
  // Enough rolls to meet words that the first look-up leaves open.
  const molly = modelOf({ game: "craps", strategy: ["pass", "come", "hardways"], dice: { srr: 7.3, comeOut: "fair" } });
  expect(expectAgreement(molly.job, "1", 1, 300)).toEqual({ games: 300, handedOver: 0 });
});

test("the solvers and theo follow a fair come-out, with a bankroll too", () => {
  const dice = { srr: 9, comeOut: "fair" };
  const session = { game: "craps", dice, strategy: ["pass $5", "field $5"], bankroll: 20, stop: { rolls: 6 } };
  expect(expectSolved(modelOf({ game: "craps", dice }), "simd", 200_000)).toContain("win_rate");
  expect(expectSolved(modelOf(session), "simd", 50_000)).toEqual(expect.arrayContaining(["net", "ruin_rate"]));
  expect(errorsFrom(simulated(session, 50_000).one("expected_net"), solved(session).one("net"))).toBeLessThan(4);
});

test.each([[{}], [{ strategy: "pass-odds" }]])("a replay has the run's dice: %j", (settings) => {
  const weighted = { game: "craps", dice: { srr: 12, comeOut: "fair" }, ...settings };
  playGames(weighted, "5", "simd", 1, 8).rows.forEach((row, index) => {
    const end = [...replaySteps(modelOf(weighted), { seed: "5", game: index + 1 })].at(-1)?.events.at(-1);
    expect(end).toMatchObject({ rolls: Number(row.split(",")[2]) });
  });
});

test.each<[object, string]>([
  [{ dice: { totals: { 7: 0 } }, strategy: "pass" }, "a session could never end: they never show a 7"],
  [{ dice: { faces: [1, 0, 0, 0, 0, 0] }, strategy: "pass" }, "a session could never end"],
  [{ dice: { srr: 1 }, strategy: "pass" }, "they never set a point"],
  [{ dice: { totals: { 7: 0 } }, strategy: "fire $1", stop: { rolls: 10 } }, "fire may stay up for ever"],
  [{ dice: { totals: { 7: 0, 4: 0 }, comeOut: "fair" } }, "a point of 4 can be set, but then neither"],
  [{ dice: { totals: { 7: 0.1 } }, strategy: "pass" }, "less than once in 50 rolls"],
  [{ dice: { faces: [0, 0, 0, 0, 0, 0] } }, "no way to fall"],
  [{ dice: { srr: 7, faces: [1, 1, 1, 1, 1, 1] } }, "keep one"],
  [{ dice: { comeOut: "fair" } }, "dice needs srr, totals or faces"],
  [{ dice: { totals: { 13: 1 } } }, 'unknown key "13"'],
  [{ dice: { faces: [1, 1, 1, 1, 1, -1] } }, "it must be 0, or a number"],
])("%j is refused", (settings, why) => expect(refusalOf(() => load({ game: "craps", ...settings }))).toContain(why));

test("dice with no 7 are solved where the game ends all the same", () => {
  const noSevens = { game: "craps", dice: { totals: { 7: 0 } } };
  expect(solved(noSevens).one("win_rate")).toBeCloseTo(26 / 30, 12);
  expect(solved({ ...noSevens, strategy: "pass $30", stop: { decisions: 1 } }).one("net")).toBeCloseTo(22, 9);
});

test("findings say that the player has the edge, and that the dice are an assumption", async () => {
  for (const settings of [{}, { strategy: "place-6-8" }, { compare: ["any-seven", "pass"] }]) {
    const { all } = await answered({ game: "craps", dice: { srr: 9 }, ...settings });
    expect(all).toContain("The player has the edge");
    expect(all).toContain("These dice are an assumption");
  }
  expect((await answered({ game: "craps" })).all).not.toContain("assumption");
});

test("a sweep of the ratio says where each breaks even", async () => {
  const compare = ["place 6 $6", "field", "any-craps", "dont-pass"];
  const { all } = await answered({
    game: "craps",
    games: 200,
    compare,
    stop: { shooters: 1 },
    sweep: { "dice.srr": [5, 6, 6.5, 7] },
  });
  // Five ways at 7:6 match a 7 with 35/6 ways, against 30 for the rest: one roll in 43/7.
  expect(all).toContain('"place 6 $6" breaks even at about one 7 in 6.14 rolls, and wins with fewer sevens.');
  expect(all).toContain('"field" breaks even at about one 7 in 7.00 rolls, and wins with fewer sevens.');
  expect(all).toMatch(/"dont-pass" breaks even at about one 7 in 5\.\d\d rolls, and wins with more sevens/);
  expect(all).toContain('"any-craps" loses all the way from one 7 in 5 rolls to one in 7.');
});
