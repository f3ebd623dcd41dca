// House rules on recorded dice: the events, and the words for them.
import { expect, test } from "vitest";
import { stepsOf } from "../../../../src/engine/play/machine.ts";
import { NEXT_TURN, replayLcr } from "../../../../src/games/lcr/play/replay.ts";
import { seatingOf } from "../../../../src/games/lcr/play/seating.ts";
import { replayFrames } from "../../../../src/games/lcr/terminal/replay.ts";
import { lineUpFor, replayEvents } from "../../../support/play.ts";

function replayed(settings: object, throws: string) {
  const dice = { file: "dice", text: throws.replaceAll(" ", "\n"), coins: "0" };
  const frames = [replayFrames(seatingOf(lineUpFor(settings)), dice, {})];
  for (const frame of frames) if (!frame.over) frames.push(frame.next());
  return {
    events: replayEvents({ game: "lcr", ...settings }, dice),
    printed: frames.flatMap(({ printed }) => printed()),
  };
}

test("if the last chip goes to the pot, nobody wins and the stakes come back", () => {
  const { events, printed } = replayed({ players: ["A", "B"], chips: 1, lastRoll: true, stake: 2 }, "C C");
  expect(events.at(-1)).toMatchObject({ winner: null, noWinner: true, nets: [0, 0] });
  expect(printed).toContain("  Only B has chips, and wins by a throw that loses none.");
  expect(printed.slice(-3, -1)).toEqual([
    "The last chip has gone to the pot, so nobody wins.",
    "Everyone has their stake back.",
  ]);
});

test("dice that run out are not a game that nobody won", () => {
  const { events } = replayed({ lastRoll: true, stake: 1 }, "ooo");
  expect(events.at(-1)).toEqual({ event: "end", first: 1, winner: null, turns: 1, throws: 1, jackpot: false });
});

test("three wilds take the pot, with the price of the reverse in it", () => {
  const players = [{ name: "A", chips: 6, strategy: "always" }, "B"];
  const { events, printed } = replayed({ players, pot: 2, wilds: true, threeWilds: "pot", reversePrice: 5 }, "WWW");
  expect(events[0]).toMatchObject({ chips: [8, 3], pot: 0, potTaken: 7 });
  expect(printed).toEqual(
    expect.arrayContaining([
      'A plays "always", robbing the richest.',
      "There are 2 players with 6 and 3 chips and 2 in the pot, the faces are W..LCR, and A starts.",
      "House rules: a reverse costs 5 chips; three wilds take the pot.",
      "Turn 1: A reverses, and pays 5 chips into the pot.",
      "  Three wilds take the pot: 7 chips!",
    ]),
  );
});

test("with a stake, a jackpot takes every chip", () => {
  const { events, printed } = replayed({ players: ["A", "B", "C"], wilds: true, stake: 0.25 }, "Coo WWW");
  expect(events.at(-1)).toMatchObject({ winner: 2, jackpot: true, nets: [-0.75, 1.5, -0.75] });
  expect(printed.slice(-3, -1)).toEqual([
    "Jackpot! B wins 9 chips: 3 in hand, 1 from the pot and 5 from the others.",
    "B is up $1.50; A and C are down $0.75 each.",
  ]);
});

test("any turn of a long game can be reached at once, and is the one that stepping reaches", () => {
  const machine = replayLcr(seatingOf(lineUpFor({ players: 30, strategy: "random" })), { seed: "1", game: 1 });
  const states = [...stepsOf(machine, NEXT_TURN)].map(({ state }) => state);
  expect(states.length).toBeGreaterThan(300);
  for (const turns of [0, 1, 127, 128, 129, 256, states.length - 1])
    expect(machine.after(turns)).toEqual(states[turns]);
  expect(machine.after(Infinity)).toEqual(states.at(-1));
});
