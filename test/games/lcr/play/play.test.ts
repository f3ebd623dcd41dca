import { describe, expect, test } from "vitest";
import { stepsOf } from "../../../../src/engine/play/machine.ts";
import { freshGame, type PlayAction, playLcr, setsWon, takenOver } from "../../../../src/games/lcr/play/play.ts";
import { NEXT_TURN, replayLcr } from "../../../../src/games/lcr/play/replay.ts";
import { seatingOf } from "../../../../src/games/lcr/play/seating.ts";
import { describeChampions } from "../../../../src/games/lcr/play/words/ending.ts";
import { playGames } from "../../../support/lab.ts";
import { lineUpFor, plainAction, playedOut, stored } from "../../../support/play.ts";

const ADA = { name: "Ada", human: true };

test.each([
  {},
  { reversePrice: 4, threeWilds: "pot", faces: "WW.LCR" },
  { lastRoll: true, reverse: false, threeWilds: "rob", pot: 2, players: [{ chips: 1 }, { chips: 0 }, "C", "D"] },
])("the sets of a match are the engine's games: %j", (rules) => {
  const settings = { game: "lcr", players: 4, wilds: true, strategy: "random", match: true, ...rules };
  const steps = playedOut(freshGame(lineUpFor(settings), { seed: "9", game: 3 }));
  const rows = playGames(settings, "9", "simd", 3, 4).rows.map((row) => row.split(",").map(Number));
  const ends = steps.flatMap(({ events }) => events).filter(({ event }) => event === "end");
  expect(ends).toMatchObject(rows.map(([first, winner, , turns]) => ({ first, winner: winner || null, turns })));
  expect(setsWon(steps[steps.length - 1].state).map(({ winner }) => winner + 1)).toEqual(rows.map((row) => row[1]));
  expect(steps.filter(({ state }) => state.awaits.type === "next set")).toHaveLength(3);
});

test("any earlier state, stored or not, goes on as it did", () => {
  const lineUp = lineUpFor({ players: [ADA, "B", { strategy: "random" }], faces: "WW.LCR", match: true });
  const start = freshGame(lineUp, { seed: "1", game: 1 });
  const steps = playedOut(start);
  const earlier = steps.slice(0, -1).map(({ state }) => state);
  expect(new Set(earlier.map(({ awaits }) => awaits.type))).toEqual(
    new Set(["next turn", "choose", "rob", "next set"]),
  );
  const machine = playLcr(seatingOf(lineUp), start);
  expect(earlier.map((state) => machine.act(state, plainAction(state)))).toEqual(steps.slice(1));
  expect(earlier.map((state) => machine.act(stored(state), plainAction(state)))).toEqual(steps.slice(1));
});

describe("a person's turn", () => {
  /** Ada is about to throw two wilds and a dot. */
  function beforeTwoWilds(chips: number[]) {
    const lineUp = lineUpFor({ players: [ADA, "B", "C"], faces: "WWW...", first: 1 });
    for (let game = 1; ; game++) {
      const fresh = freshGame(lineUp, { seed: "1", game });
      const position = { ...fresh.position, state: { ...fresh.position.state, chips } };
      const machine = playLcr(seatingOf(lineUp), { ...fresh, position });
      const { awaits, recent } = machine.act(machine.start.state, { type: "choose", reverse: false }).state;
      const turn = awaits.type === "rob" ? awaits.wild.turn : recent.at(-1);
      if (
        turn?.effects
          .map(({ face }) => face)
          .join("")
          .startsWith("WW") &&
        !turn.after.state.jackpot
      )
        return machine;
    }
  }

  test("waits for each wild's victim, and tells of the throw once it is whole", () => {
    const machine = beforeTwoWilds([3, 3, 3]);
    const thrown = machine.act(machine.start.state, { type: "choose", reverse: true });
    expect(thrown).toMatchObject({ events: [], state: { awaits: { wild: { openDice: [0, 1], victims: [1, 2] } } } });
    const first = machine.act(thrown.state, { type: "rob", seat: 2 });
    expect(first).toMatchObject({ events: [], state: { awaits: { wild: { openDice: [1], chips: [1, 3, 2] } } } });
    const { state, events } = machine.act(first.state, { type: "rob", seat: 1 });
    expect(events).toMatchObject([{ event: "throw", seat: 1, reverse: true, chips: [2, 2, 2], pot: 3, turn: 1 }]);
    expect(state.awaits.type).toBe("next turn");
  });

  test("does not ask when only one opponent is left to rob", () => {
    const machine = beforeTwoWilds([3, 1, 5]);
    const thrown = machine.act(machine.start.state, { type: "choose", reverse: false });
    expect(machine.act(thrown.state, { type: "rob", seat: 1 }).events).toMatchObject([{ chips: [5, 0, 4] }]);
  });

  test("takes no action but one that is awaited and within the rules", () => {
    const machine = beforeTwoWilds([2, 3, 4]);
    const choosing = machine.start.state;
    const robbing = machine.act(choosing, { type: "choose", reverse: false }).state;
    const wrong: [typeof choosing, PlayAction][] = [
      [choosing, { type: "choose", reverse: true }],
      [choosing, { type: "next turn" }],
      [choosing, { type: "next set" }],
      [choosing, { type: "rob", seat: 1 }],
      [robbing, { type: "rob", seat: 0 }],
      [robbing, { type: "choose", reverse: false }],
    ];
    for (const [state, action] of wrong) expect(() => machine.act(state, action)).toThrow("does not await");
  });
});

test("whoever takes over at any turn, and chooses as the seat did, has the replay's game", () => {
  const lineUp = lineUpFor({ players: ["A", ADA, "C"], match: true });
  const game = { seed: "4", game: 2 };
  const replay = replayLcr(seatingOf(lineUp), game);
  for (const { state } of [...stepsOf(replay, NEXT_TURN)].slice(0, -1)) {
    const states = playedOut(takenOver(lineUp, game, state.position)).map((step) => step.state);
    const asked = states.filter(({ awaits }) => awaits.type === "choose").map(({ position }) => position.state.mover);
    expect(asked.filter((mover) => mover !== state.position.state.mover)).toEqual([]);
    expect(states.at(-1)?.position).toEqual(replay.outcome.end);
  }
});

test.each([
  [[0, 0, 1], [3, 3, 9], "Overall winner: A, with 2 sets and 6 chips."],
  [[0, 1, 2], [3, 9, 4], "Overall winner: B, with 1 set and 9 chips (level on sets, ahead on chips)."],
  [[-1, -1, 2], [0, 0, 9], "Overall winner: C, with 1 set and 9 chips."],
  [[-1, -1, -1], [0, 0, 0], "Nobody won a set, so the match has no winner."],
  [[0, 1, 2], [9, 3, 9], "Overall winners: A and C share the match, with 1 set and 9 chips each."],
])("sets won by %j for %j", (winners, chips, verdict) => {
  const results = winners.map((winner, set) => ({ winner, chips: chips[set] }));
  expect(describeChampions(["A", "B", "C"], results)).toBe(verdict);
});
