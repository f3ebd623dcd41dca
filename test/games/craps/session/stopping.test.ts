import { expect, test } from "vitest";
import { afterRolls } from "../../../support/craps.ts";

test.each([
  [{ win: 20, rolls: 9 }, "7 7 7", "win", 2],
  [{ loss: 20, rolls: 9 }, "2 2 2", "loss", 2],
  [{ shooters: 2 }, "4 7 7 2 5 7 7", "shooters", 6],
  [{ rolls: 3 }, "7 2 7 7", "rolls", 3],
  [{ loss: 10, shooters: 1 }, "4 7 7", "loss", 2],
  [{ shooters: 1, rolls: 2 }, "4 7 7", "shooters", 2],
])("the pass line for ten dollars stops at %j", (stop, totals, ending, rolls) => {
  expect(afterRolls({ strategy: "pass", stop }, totals).session).toMatchObject({ ending, rolls });
});

test("the drawdown is the largest fall from a peak, and the first peak is 0", () => {
  const drawdown = (totals: string) => afterRolls({ strategy: "pass" }, totals).session.drawdown;
  expect([drawdown("7 7"), drawdown("2 2 7"), drawdown("7 7 2 7 2 2 2 7")]).toEqual([0, 2000, 3000]);
});

test("the player's own numbers are left alone in the run-out, where they could only fail", () => {
  const strategy = { vars: { odd: { next: "1 / (last - 4)" } }, bets: ["pass"] };
  expect(afterRolls({ strategy, stop: { rolls: 1 } }, "5 4 5")).toMatchObject({ net: 10, rolls: 3 });
  expect(() => afterRolls({ strategy }, "5 4 5")).toThrow("division by zero");
});
