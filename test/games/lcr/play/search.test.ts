import { expect, test } from "vitest";
import { describeFind } from "../../../../src/app/replay.ts";
import type { GameSearch } from "../../../../src/engine/play/game-search.ts";
import { searchLcr } from "../../../../src/games/lcr/play/search.ts";
import { replay, simulate } from "../../../../src/index.ts";
import { times } from "../../../../src/lib/base/lists.ts";
import { refusalOf } from "../../../support/lab.ts";
import { lineUpFor, replayEvents } from "../../../support/play.ts";

function found(settings: object, sought: GameSearch["sought"], games: number, mostWork?: number) {
  const search = searchLcr(lineUpFor(settings), { sought, seed: "1", games }, mostWork);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

/** From the events alone: the winner's turns, less the winner's throws. */
function satOutIn(settings: { players: number }, game: number): number {
  const events = replayEvents({ game: "lcr", ...settings }, { seed: "1", game });
  const { first, winner, turns } = events[events.length - 1];
  const own = times(turns, (turn) => ((first - 1 + turn) % settings.players) + 1).filter((seat) => seat === winner);
  return own.length - events.filter(({ seat }) => seat === winner).length;
}

test.each([{ players: 4 }, { players: 3, lastRoll: true, wilds: true, strategy: "random" }])(
  "the comeback is the first of the games whose winner sat out most: %j",
  (settings) => {
    const satOut = times(150, (i) => satOutIn(settings, i + 1));
    for (const games of [20, 60, 150]) {
      const most = Math.max(...satOut.slice(0, games));
      expect(found(settings, "comeback", games)).toMatchObject({
        game: satOut.indexOf(most) + 1,
        find: { searched: games, satOut: most },
      });
    }
  },
);

test("a search that stops short says how far it came", () => {
  const { game, find } = found({}, "comeback", 1e9, 1);
  expect(describeFind(game, find!)).toMatch(/of games 1 to 4,095: .* short of all 1,000,000,000\./);
});

test.each([
  [{}, "jackpot", "the dice have no wild"],
  [{ wilds: true, threeWilds: "pot" }, "jackpot", "threeWilds is pot"],
  [{ wilds: true, players: 2, chips: 1 }, "jackpot", "none of games 1 to 500 was won by three wilds"],
  [{ players: 2 }, "comeback", "none of games 1 to 500 has a winner who sat out"],
] as const)("%j has no %s", (settings, sought, reason) => {
  expect(refusalOf(() => found(settings, sought, 500))).toContain(reason);
});

test("the library searches the games that a run played, and further without one", async () => {
  const scenario = { game: "lcr", seed: 1, wilds: true, games: 5 };
  const ends = times(6, (i) => replayEvents(scenario, { seed: "1", game: i + 1 }).at(-1));
  expect(ends.findIndex((end) => end?.jackpot)).toBe(5);
  expect((await replay(scenario, { game: "jackpot" })).at(-1)).toEqual(ends[5]);
  const run = await simulate(scenario, { threads: 1 });
  await expect(replay(run, { game: "jackpot" })).rejects.toThrow("none of games 1 to 5 was won");
  const { game } = found({ wilds: true }, "comeback", 5);
  expect((await replay(run, { game: "comeback" })).at(-1)).toEqual(ends[game - 1]);
});
