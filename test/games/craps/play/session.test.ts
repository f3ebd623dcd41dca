import { expect, test } from "vitest";
import { stepsOf } from "../../../../src/engine/play/machine.ts";
import { ROLL } from "../../../../src/games/craps/play/rolls.ts";
import { betsUp, sessionMachine } from "../../../../src/games/craps/play/session.ts";
import { planOf } from "../../../support/craps.ts";
import { replayEvents, stored } from "../../../support/play.ts";

const BUYING = { strategy: ["pass $10", "come $10", "odds come 2x", "buy 4 $25"], table: { commission: "up-front" } };

test("a roll gives its bets, its dice and its payouts, and the state has no bet of the next roll", () => {
  const plan = planOf({ strategy: ["pass $10", "field $5"], bankroll: 100 });
  const machine = sessionMachine({ plan, stopGiven: true }, { file: "dice.txt", text: "1 3\n3 4", coins: "0" });
  const { state, events } = machine.act(machine.start.state, ROLL);
  expect(events).toEqual([
    { event: "bet", bet: "pass", from: 0, to: 10, fee: 0 },
    { event: "bet", bet: "field", from: 0, to: 5, fee: 0 },
    { event: "throw", dice: [1, 3], total: 4, net: 5, point: 4, rail: 95 },
    { event: "decided", bet: "field", result: "won", stake: 5, net: 5 },
  ]);
  expect(betsUp(machine.layout, state.table)).toEqual([{ bet: "pass", stake: 1000, off: false }]);
  const end = machine.act(state, ROLL);
  expect(end.events.at(-1)).toEqual({ event: "end", net: -10, rolls: 2, wagered: 20, ending: null });
  expect(() => machine.act(end.state, ROLL)).toThrow("does not await");
});

test("any earlier state, stored or not, goes on as it did", () => {
  const plan = planOf({ ...BUYING, stop: { shooters: 3 } });
  const machine = sessionMachine({ plan, stopGiven: true }, { seed: "42", game: 5 });
  const steps = [...stepsOf(machine, ROLL)];
  const earlier = steps.slice(0, -1);
  expect(earlier.length).toBeGreaterThan(10);
  expect(earlier.map(({ state }) => machine.act(state, ROLL))).toEqual(steps.slice(1));
  expect(earlier.map(({ state }) => machine.act(stored(state), ROLL))).toEqual(steps.slice(1));
});

test("a session's payouts and commissions add up to its net", () => {
  const events = replayEvents({ game: "craps", ...BUYING }, { seed: "42", game: 5 });
  const total = events.reduce(
    (sum, { event, net, fee }) => sum + (event === "decided" ? net : event === "bet" ? -fee : 0),
    0,
  );
  expect(total).toBeCloseTo(events.at(-1)?.net, 6);
  expect(events.map(({ event }) => event)).toContain("moved");
});
