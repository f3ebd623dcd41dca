import { expect, test } from "vitest";
import { chooseEngines } from "../../../src/engine/schedule/engines.ts";
import { load } from "../../support/lab.ts";

test.each([
  ["auto", { games: 10 }, "reference"],
  ["simd", { games: 10 }, "simd"],
  ["auto", { games: 200 }, "simd"],
  ["auto", { games: 10, stop: { rolls: 100_000 } }, "simd"],
  ["auto", { games: 10, stop: { win: 500, loss: 500 } }, "simd"],
] as const)("%s plays %j on the %s engine", (choice, settings, engine) => {
  expect([...chooseEngines(load({ game: "craps", strategy: "pass", ...settings }), choice).values()]).toEqual([engine]);
});
