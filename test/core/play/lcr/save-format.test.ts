import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { LineUp } from "../../../../src/core/games/lcr/schema.ts";
import { freshGame } from "../../../../src/core/play/lcr/play.ts";
import { looksSaved, parseSave, saveText } from "../../../../src/core/play/lcr/save-format.ts";
import { runs } from "../../../support/arbitraries.ts";
import { refusalOf } from "../../../support/lab.ts";
import { playedOut } from "../../../support/play.ts";

const SAVE = readFileSync(new URL("../../../fixtures/save-1.txt", import.meta.url), "utf8");

/** As text, since a match has thousands of turns to compare. */
const turnsOf = (steps: ReturnType<typeof playedOut>) =>
  JSON.stringify(steps.map(({ state }) => [state.awaits.type === "rob" ? state.awaits : state.latest, state.results]));

test("saving and restoring at any turn changes nothing that follows", () => {
  const player = fc.record({
    strategy: fc.constantFrom("never", "random", "finisher", { name: "own", when: "pot > 2", chance: 0.3 }),
    wildTarget: fc.constantFrom("richest", "poorest", "left", "right"),
    human: fc.boolean(),
  });
  const lineUps = fc.record({
    players: fc
      .array(player, { minLength: 3, maxLength: 8 })
      .map((all) => all.map((own, i) => ({ name: `"中" ${i}`, ...own }))),
    faces: fc.constantFrom("...LCR", "W..LCR", "WWLLCR"),
    chips: fc.integer({ min: 3, max: 5 }),
    first: fc.constantFrom("random", 2),
    match: fc.boolean(),
  }) as fc.Arbitrary<LineUp>;
  const games = fc.integer({ min: 1, max: 1e13 });
  const property = fc.property(
    lineUps,
    fc.string({ minLength: 1, unit: "binary" }),
    games,
    fc.nat(),
    (lineUp, seed, game, at) => {
      const steps = playedOut(freshGame(lineUp, { seed, game }));
      const saveable = steps.filter(({ state }) => ["next turn", "choose"].includes(state.awaits.type));
      const saved = saveable[at % saveable.length];
      const restored = parseSave(saveText(saved.state), "game.txt");
      expect(restored.lineUp).toEqual(lineUp);
      const rest = steps.slice(steps.indexOf(saved) + 1);
      expect(turnsOf(playedOut(restored).slice(1))).toEqual(turnsOf(rest));
    },
  );
  fc.assert(property, runs(100, 3));
});

describe("a bad save", () => {
  const edited = (edit: (file: any) => unknown) => {
    const file = JSON.parse(SAVE);
    edit(file);
    return JSON.stringify(file, null, 2);
  };

  test.each([
    ["the chips do not add up", edited((file) => file.pot++)],
    ["newer version", edited((file) => file.format++)],
    ["ends too early", SAVE.slice(0, SAVE.indexOf('"pot"'))],
    ["pot is missing", edited((file) => delete file.pot)],
    ["round is 9", edited((file) => (file.round = 9))],
    ["seatToPlay is 7", edited((file) => (file.seatToPlay = 7))],
    ["set is 3", edited((file) => file.set++)],
    ["winner is 4", edited((file) => (file.earlierSets[0].winner = 4))],
    ["a single game has no earlier sets", edited((file) => (file.match = false))],
    ["wilds is false", edited((file) => (file.wilds = false))],
    ["two players are named", edited((file) => (file.players[1].name = "Ada"))],
  ])("is ours, and refused because %s", (reason, text) => {
    expect(looksSaved(text)).toBe(true);
    expect(refusalOf(() => parseSave(text, "game.txt"))).toContain(reason);
  });

  test("of any kind is refused or can be played", () => {
    const pieces = fc.constantFrom("", "0", "9", "-1", "1e9", '"', "null", "[", "}", ",", "true", '"optimal"', "\n");
    const property = fc.property(fc.nat(SAVE.length), fc.nat(12), pieces, (at, length, piece) => {
      const text = SAVE.slice(0, at) + piece + SAVE.slice(at + length);
      const refusal = refusalOf(() => expect(playedOut(parseSave(text, "game.txt")).length).toBeGreaterThan(1));
      expect(refusal ?? "game.txt:").toMatch(/^game\.txt:/);
    });
    fc.assert(property, runs(1000, 8));
  });
});
