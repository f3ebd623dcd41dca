import { expect, test } from "vitest";
import { stepsOf } from "../../../../src/engine/play/machine.ts";
import { currentGame, playDecisions, replayDecisions } from "../../../../src/games/craps/play/decisions.ts";
import { ROLL } from "../../../../src/games/craps/play/rolls.ts";
import { FAIR_SHOOTER } from "../../../../src/games/craps/rules/shooter.ts";
import { playGames } from "../../../support/lab.ts";
import { stored } from "../../../support/play.ts";

test("the n-th decision played is the engine's n-th game, also from stored states", () => {
  const first = { seed: "7", game: 5 };
  const machine = playDecisions({ shooter: FAIR_SHOOTER, crapless: false }, first);
  const ends: string[] = [];
  for (let { state } = machine.start; ends.length < 50; ) {
    const step = machine.act(stored(state), ROLL);
    ({ state } = step);
    expect(currentGame(first, state).game).toBe(5 + ends.length);
    for (const event of step.events) if (event.event === "end") ends.push(`${Number(event.win)} ${event.rolls}`);
  }
  const rows = playGames({ game: "craps" }, "7", "simd", 5, 50).rows.map((row) => row.split(","));
  expect(ends).toEqual(rows.map(([win, , rolls]) => `${win} ${rolls}`));
});

test("a file is played to its end, and no further", () => {
  const machine = replayDecisions(
    { shooter: FAIR_SHOOTER, crapless: false },
    { file: "dice.txt", text: "11\n4\n7\n6", coins: "0" },
  );
  const steps = [...stepsOf(machine, ROLL)];
  expect(steps.map(({ events }) => events)).toEqual([
    [],
    [
      { event: "throw", total: 11, point: 0 },
      { event: "end", win: true, rolls: 1 },
    ],
    [{ event: "throw", total: 4, point: 4 }],
    [
      { event: "throw", total: 7, point: 0 },
      { event: "end", win: false, rolls: 2 },
    ],
    [
      { event: "throw", total: 6, point: 6 },
      { event: "end", win: null, rolls: 1 },
    ],
  ]);
  expect(steps[4].state).toMatchObject({ wins: 1, losses: 1, over: true });
  expect(() => machine.act(steps[4].state, ROLL)).toThrow('does not await the action "roll"');
});
