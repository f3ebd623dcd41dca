import { expect, test } from "vitest";
import type { Table } from "../../../../src/games/lcr/rules/table.ts";
import { engines } from "../../../../src/games/lcr/simulation/worker.ts";
import { Policy, CHANCE_SCALE } from "../../../../src/games/lcr/strategy/policy.ts";
import { keyOf } from "../../../../src/lib/dice/seed.ts";
import { modelOf } from "../../../support/lab.ts";

test.each([
  {
    why: "over 255 chips in play",
    players: [{ strategy: "optimal", chips: 87 }, { chips: 87 }, { chips: 87 }],
    step: CHANCE_SCALE,
  },
  { why: "a mix in every state", players: [{ strategy: "optimal" }, "b", { strategy: "optimal" }], step: 997 },
])("both engines read a made-up policy alike, with $why", ({ players, step }) => {
  const table = modelOf({ game: "lcr", faces: "CCCLCR", players }).job.setup as Table;
  const { bytes, reverses } = new Policy(table);
  for (const [seat, chances = new Uint16Array()] of reverses.entries())
    for (let index = 0; index < chances.length; index++)
      chances[index] = Math.min(CHANCE_SCALE, ((index + seat) * step) % (CHANCE_SCALE + step));
  const made = engines(table, bytes);
  const [simd, reference] = (["simd", "reference"] as const).map((name) => {
    const engine = made.engine(name, keyOf("1"));
    const outcomes = engine.play(1, 200);
    return {
      rows: Array.from({ length: 200 }, (_, index) => made.row(outcomes, index)),
      handedOver: engine.handedOver,
    };
  });
  expect(simd.rows).toEqual(reference.rows);
  expect(simd.handedOver).toBeLessThan(20);
});
