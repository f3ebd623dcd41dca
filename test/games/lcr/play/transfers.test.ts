import { expect, test } from "vitest";
import { stepsOf } from "../../../../src/engine/play/machine.ts";
import { NEXT_TURN, replayLcr } from "../../../../src/games/lcr/play/replay.ts";
import { seatingOf } from "../../../../src/games/lcr/play/seating.ts";
import { transfersOf } from "../../../../src/games/lcr/play/transfers.ts";
import type { State } from "../../../../src/games/lcr/rules/turn.ts";
import { lineUpFor } from "../../../support/play.ts";

const holdings = ({ chips, pot }: State): Record<string, number> =>
  Object.fromEntries([...chips.entries(), ["pot", pot]]);

test.each([2, 5])("with %i players, the transfers of each turn make its chips and its pot", (players) => {
  const seating = seatingOf(
    lineUpFor({ players, faces: "WW.LCR", threeWilds: "pot", strategy: "random", reversePrice: 4 }),
  );
  const turns = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((game) =>
    [...stepsOf(replayLcr(seating, { seed: "1", game }), NEXT_TURN)].flatMap(({ state }) => state.recent.slice(-1)),
  );
  expect(turns.some(({ reverse }) => reverse)).toBe(true);
  for (const turn of turns) {
    const held = holdings(turn.before.state);
    for (const { from, to, chips } of transfersOf(seating.table, turn)) {
      held[from] -= chips;
      held[to] += chips;
    }
    expect(held).toEqual(holdings(turn.after.state));
  }
});

test("chips that go the same way are one transfer, and an open wild has yet to move one", () => {
  const seating = seatingOf(lineUpFor({ wilds: true }));
  const [turn] = replayLcr(seating, { file: "dice", text: "LWL", coins: "0" }).after(1).recent;
  const toTheLeft = { from: 0, to: 1, chips: 2 };
  expect(transfersOf(seating.table, turn)).toEqual([toTheLeft, { from: 1, to: 0, chips: 1 }]);
  expect(transfersOf(seating.table, turn, [1])).toEqual([toTheLeft]);
});
