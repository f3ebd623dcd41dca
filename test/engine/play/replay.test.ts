import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RunError } from "../../../src/lib/base/errors.ts";
import { firstGames, lcrTables, runs, sessions } from "../../support/arbitraries.ts";
import { modelOf, playGames, refusalOf } from "../../support/lab.ts";
import { replayEvents } from "../../support/play.ts";

/** The kernel's row of games.csv, by column; undefined if the scenario is refused or the game fails. */
function kernelRow(settings: object, game: number) {
  if (refusalOf(() => modelOf(settings))) return undefined;
  const {
    outline: { perGame },
  } = modelOf(settings);
  try {
    const [row] = playGames(settings, "42", "simd", game, 1).rows;
    return Object.fromEntries(row.split(",").map((cell, column) => [perGame[column], Number(cell)]));
  } catch (error) {
    if (error instanceof RunError) return undefined;
    throw error;
  }
}

function agrees(scenarios: fc.Arbitrary<object>, keys: string[]) {
  const property = fc.property(scenarios, firstGames, (settings, game) => {
    const row = kernelRow(settings, game);
    fc.pre(row !== undefined);
    const end = replayEvents(settings, { seed: "42", game }).at(-1);
    expect(keys.map((key) => Number(end?.[key]))).toEqual(keys.map((key) => row?.[key]));
  });
  fc.assert(property, runs(25, 3));
}

describe("a replay is the very game that the kernel counts", () => {
  test("LCR", () => agrees(lcrTables(5), ["first", "winner", "turns", "throws", "jackpot"]));
  test("LCR with an optimal seat", () =>
    agrees(fc.constant({ game: "lcr", players: [{ strategy: "optimal" }, "B", "C"] }), ["winner", "turns"]));
  test("Craps", () => agrees(fc.constant({ game: "craps" }), ["win", "rolls"]));
  test("sessions", () => agrees(sessions, ["net", "rolls", "wagered"]));
});
