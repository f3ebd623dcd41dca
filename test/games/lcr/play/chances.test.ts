import { expect, test } from "vitest";
import { bestFor, Forecaster, type MoveChances } from "../../../../src/games/lcr/play/chances.ts";
import { freshGame, playLcr } from "../../../../src/games/lcr/play/play.ts";
import { judge, type Judged, mistakesIn } from "../../../../src/games/lcr/play/review.ts";
import { seatingOf } from "../../../../src/games/lcr/play/seating.ts";
import { openingOf } from "../../../../src/games/lcr/play/turns.ts";
import { describeReview } from "../../../../src/games/lcr/play/words/chances.ts";
import { sum } from "../../../../src/lib/base/lists.ts";
import { solved } from "../../../support/lab.ts";
import { lineUpFor, plainAction, playedOut } from "../../../support/play.ts";

const ADA = { name: "Ada", human: true };

function atStart(settings: object, playing = true) {
  const seating = seatingOf(lineUpFor({ first: 1, ...settings }));
  return new Forecaster(seating, playing ? seating.lineUp : undefined).at(openingOf(seating.table, 0)) as MoveChances[];
}
const closeTo = (rates: number[]) => rates.map((rate) => expect.closeTo(rate, 7));
const exactly = (settings: object) => closeTo(solved({ game: "lcr", first: 1, ...settings }).all("win_rate_by_player"));

test("in a replay, the chances at the start are the exact win rates of the strategies", () => {
  expect(atStart({ players: [ADA, "B", "C"] }, false)[0].wins).toEqual(exactly({ players: 3 }));
});

test("a person is taken to play optimally afterwards", () => {
  const best = bestFor(0, atStart({ players: [ADA, "B", "C"], strategy: "random" }));
  expect(best.wins).toEqual(exactly({ players: [{ strategy: "optimal" }, "B", "C"], strategy: "random" }));
});

test("several people are taken to play an equilibrium, wilds and all", () => {
  const best = { strategy: "optimal", wildTarget: "optimal" };
  const { wins } = bestFor(0, atStart({ players: [ADA, { human: true }, "C"], wilds: true }));
  expect(wins).toEqual(exactly({ players: [best, best, "C"], wilds: true }));
});

test("without reverses there is one prospect, and with a last roll it leaves room for nobody", () => {
  const rules = { reverse: false, lastRoll: true };
  const [only, ...others] = atStart({ players: [ADA, "B"], ...rules });
  expect({ wins: only.wins, others }).toEqual({ wins: exactly({ players: 2, ...rules }), others: [] });
  expect(sum(only.wins)).toBeLessThan(0.9);
});

test.each([
  [
    4,
    [
      [0, 2],
      [0, 2],
      [0, 2],
    ],
  ],
  [5, [[0], [2], [0]]],
])("at a table of %i, these people play their best after seats 1, 2 and 4", (count, best) => {
  const seating = seatingOf(lineUpFor({ players: [ADA, "B", { human: true }, "D", "E"].slice(0, count) }));
  const forecaster = new Forecaster(seating, seating.lineUp);
  expect([0, 1, 3].map((mover) => forecaster.playingBest(openingOf(seating.table, mover)))).toEqual(best);
});

test("a table that is too large says so", () => {
  expect(atStart({ players: 9 })).toMatchObject({ why: "too large" });
});

test("at a wild, each victim has the chances of the position that robbing them leaves", () => {
  const lineUp = lineUpFor({ players: [ADA, "B", "C"], wilds: true, reverse: false, first: 1 });
  const seating = seatingOf(lineUp);
  const forecaster = new Forecaster(seating, lineUp);
  const start = freshGame(lineUp, { seed: "2", game: 1 });
  const machine = playLcr(seating, start);
  const { state } = machine.act(machine.start.state, plainAction(machine.start.state));
  if (state.awaits.type !== "rob") throw new Error("this seed throws a wild");
  const prospects = forecaster.at(state.awaits.wild) as MoveChances[];
  const left = prospects.map(
    ({ move }) => (forecaster.at(machine.act(state, move).state.position) as MoveChances[])[0],
  );
  expect(prospects.map(({ wins }) => wins)).toEqual(left.map(({ wins }) => closeTo(wins)));
  expect(prospects[0].wins).not.toEqual(prospects[1].wins);
});

test("the review prices each choice, and tells the dearest first", () => {
  const lineUp = lineUpFor({ players: [ADA, "B", "C"], wilds: true, first: 1, match: true });
  const { choices } = playedOut(freshGame(lineUp, { seed: "2", game: 1 })).at(-1)!.state;
  const forecaster = new Forecaster(seatingOf(lineUp), lineUp);
  const judged = choices.map((choice) => judge(forecaster, choice) as Judged);
  const [normal, reverse] = atStart({ players: [ADA, "B", "C"], wilds: true }).map(({ wins }) => wins[0]);
  expect(judged[0]).toMatchObject({ set: 1, best: { reverse: true }, chance: normal, cost: reverse - normal });
  expect(new Set(judged.map(({ set }) => set)).size).toBe(3);

  const costs = mistakesIn(judged).map(({ cost }) => cost);
  expect(costs[0]).toBe(Math.max(...judged.map(({ cost }) => cost)));
  const lines = describeReview(["Ada", "B", "C"], true, judged, choices.length);
  expect(lines[0]).toContain(`Ada chose best in ${judged.length - costs.length} of ${judged.length} choices`);
  expect(lines[3]).toMatch(new RegExp(`^Set \\d, turn \\d+: Ada .* cost ${(100 * costs[0]).toFixed(2)} `));
});

test("at a table of five people, all play their best", () => {
  const seating = seatingOf(lineUpFor({ players: Array(5).fill({ human: true }) }));
  expect(new Forecaster(seating, seating.lineUp).playingBest(openingOf(seating.table, 3))).toEqual([0, 1, 2, 3, 4]);
});

test("before the mover has chosen, the chances are those of the mover's own strategy", () => {
  const seating = seatingOf(lineUpFor({ players: 3, strategy: "random" }));
  expect(new Forecaster(seating).winsAt(openingOf(seating.table, 0))).toEqual(
    exactly({ players: 3, strategy: "random" }),
  );
});
