// Engines and solvers must take the dice from `Chances`, and from nowhere else.

import { expect, test } from "vitest";
import type { Model } from "../../../src/engine/contract/game.ts";
import { chooseEngines } from "../../../src/engine/schedule/engines.ts";
import type { Table } from "../../../src/games/lcr/rules/table.ts";
import type { LineUp } from "../../../src/games/lcr/scenario/keys.ts";
import { modelOf as lcrModelOf } from "../../../src/games/lcr/simulation/model.ts";
import { type Chances, FAIR_DICE } from "../../../src/lib/dice/chances.ts";
import { exactValuesOf, expectAgreement, expectSolved } from "../../support/engines.ts";
import { modelOf, playJob } from "../../support/lab.ts";

/** Seven twice in five, and a 2, a hard 4 and a 5 once each. */
const LOADED: Chances = {
  throws: [
    [3, 4, 1],
    [6, 1, 5],
    [1, 1, 4],
    [2, 2, 6],
    [4, 1, 5],
  ],
};

function loaded(settings: object, chances = LOADED): Model {
  const model = modelOf(settings);
  const { kind, setup } = model.job;
  const dice = kind === "lcr" ? { chances } : { shooter: { comeOut: chances, onPoint: chances } };
  return {
    ...model,
    job: { ...model.job, setup: { ...(setup as object), ...dice } },
  };
}

const exact = ({ job }: Model, metric: string, subject: string | null = null) =>
  exactValuesOf(job).find((own) => own.metric === metric && own.subject === subject)?.value;

test("a decision on loaded dice", () => {
  const model = loaded({ game: "craps" });
  // 2/5 at once, and each of two points is set one time in five and made one time in three.
  expect(exact(model, "win_rate")).toBeCloseTo(8 / 15, 12);
  expect(expectSolved(model, "reference", 10_000)).toContain("win_rate");
});

test("a session on loaded dice, which the casino pays as if they were fair", () => {
  const model = loaded({
    game: "craps",
    strategy: ["pass", "odds pass $10", "hard 4", "field"],
    stop: { shooters: 2 },
  });
  const edge = (bet: string) => exact(model, "house_edge_by_bet", bet);
  expect(edge("pass")).toBeCloseTo(1 - 2 * (8 / 15), 12);
  // Both points are as likely, and are made one time in three. One pays 2, and the other 3:2.
  expect(edge("odds pass")).toBeCloseTo(2 / 3 - (2 + 1.5) / 2 / 3, 12);
  expect(edge("hard 4")).toBeCloseTo(2 / 3 - 7 / 3, 12);
  expect(edge("field")).toBeCloseTo(3 / 5 - 2 / 5 - 1 / 5, 12);
  expect(expectAgreement(model.job, "1", 1, 300)).toEqual({ games: 300, handedOver: 0 });
  expect(expectSolved(model, "simd", 20_000)).toEqual(expect.arrayContaining(["net", "rolls"]));
});

test("odds on loaded dice are not taken to be a fair bet", () => {
  const strategy = ["pass", "odds pass $10", { bet: "field", when: "shooter_net < 20" }];
  const settings = { game: "craps", strategy, stop: { shooters: 2 } };
  expect(exact(modelOf(settings), "house_edge_by_bet", "odds pass")).toBe(0);
  expect(exact(loaded(settings), "house_edge_by_bet", "odds pass")).not.toBe(0);
});

const LCR = { game: "lcr", players: 3, first: 1, strategy: "threshold" };

test("LCR dice that show a 4 for every 2 are fair dice with another L", () => {
  const twosAsFours = { throws: FAIR_DICE.throws.map((dice) => dice.map((pips) => (pips === 2 ? 4 : pips))) };
  const truths = exactValuesOf(modelOf({ ...LCR, faces: "WL.LCR" }).job);
  expect(exactValuesOf(loaded({ ...LCR, faces: "W..LCR" }, twosAsFours).job)).toEqual(
    truths.map((truth) => ({ ...truth, value: expect.closeTo(truth.value, 11) })),
  );
});

test("LCR on three dice that are loaded differently", () => {
  expect(expectSolved(loaded({ ...LCR, faces: "W.CLCR" }), "reference", 5000)).toContain("turns");
});

test("other dice are kept from the kernels that throw only fair ones", () => {
  const { job, playing } = loaded(LCR);
  const variant = {
    label: "loaded",
    contender: undefined,
    model: lcrModelOf(job.setup as Table, false, playing as LineUp, []),
  };
  expect(chooseEngines({ combinations: [{ variants: [variant] }] } as never, "auto").get(variant)).toBe("reference");
  expect(() => chooseEngines({ combinations: [{ variants: [variant] }] } as never, "simd")).toThrow("only fair dice");
  for (const own of [job, loaded({ game: "craps" }).job])
    expect(() => playJob(own, "1", "simd", 1, 10)).toThrow("only fair dice");
});
