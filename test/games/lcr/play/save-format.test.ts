import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { freshGame, setsWon } from "../../../../src/games/lcr/play/play.ts";
import { looksSaved, parseSave, saveText } from "../../../../src/games/lcr/play/save-format.ts";
import type { LineUp } from "../../../../src/games/lcr/scenario/keys.ts";
import { runs } from "../../../support/arbitraries.ts";
import { refusalOf } from "../../../support/lab.ts";
import { playedOut } from "../../../support/play.ts";

const fixture = (name: string) => readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url), "utf8");
const [SAVE, SAVE_2] = [fixture("save-1.txt"), fixture("save-2.txt")];

/** As text, since a match has thousands of turns to compare. */
const turnsOf = (steps: ReturnType<typeof playedOut>) =>
  JSON.stringify(
    steps.map(({ state }) => [state.awaits.type === "rob" ? state.awaits : state.recent.at(-1), state.results]),
  );

test("saving and restoring at any turn or wild changes nothing that follows", () => {
  const player = fc.record({
    strategy: fc.constantFrom("never", "random", "finisher", { name: "own", when: "pot > 2", chance: 0.3 }),
    wildTarget: fc.constantFrom("richest", "poorest", "left", "right"),
    human: fc.boolean(),
    chips: fc.constantFrom(undefined, undefined, 1, 7),
  });
  const lineUps = fc.record({
    players: fc
      .array(player, { minLength: 2, maxLength: 6 })
      .map((all) => all.map((own, i) => ({ name: `"中" ${i}`, ...own }))),
    faces: fc.constantFrom("...LCR", "W..LCR", "WWLLCR"),
    chips: fc.integer({ min: 1, max: 6 }),
    pot: fc.constantFrom(0, 4),
    reverse: fc.boolean(),
    reversePrice: fc.constantFrom(3, 5),
    threeWilds: fc.constantFrom("win", "pot", "rob"),
    lastRoll: fc.boolean(),
    stake: fc.constantFrom(undefined, 0.07),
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
      const saveable = steps.filter(({ state }) => state.position.state.winner === undefined);
      const saved = saveable[at % saveable.length];
      const restored = parseSave(saveText(saved.state), "game.txt");
      expect(restored.lineUp).toEqual(lineUp);
      const rest = steps.slice(steps.indexOf(saved) + 1);
      expect(turnsOf(playedOut(restored).slice(1))).toEqual(turnsOf(rest));
    },
  );
  fc.assert(property, runs(100, 3));
});

test("each format is written back whole, in the newest", () => {
  for (const text of [SAVE, SAVE_2])
    expect(saveText(parseSave(text, "game.txt"))).toBe(text.replace('"format": 1', '"format": 2'));
});

test("a save of format 2 opens at its wild, and ends as it always did", () => {
  const steps = playedOut(parseSave(SAVE_2, "game.txt"));
  expect(steps[0].state.awaits.type).toBe("rob");
  expect(setsWon(steps[steps.length - 1].state)).toMatchInlineSnapshot(`
    [
      {
        "chips": 0,
        "winner": -1,
      },
      {
        "chips": 11,
        "winner": 0,
      },
      {
        "chips": 11,
        "winner": 1,
      },
    ]
  `);
});

describe("a bad save", () => {
  const edited = (edit: (file: any) => unknown, text = SAVE) => {
    const file = JSON.parse(text);
    edit(file);
    return JSON.stringify(file, null, 2);
  };

  test.each([
    ["the chips do not add up", edited((file) => file.pot++)],
    ["newer version", edited((file) => (file.format = 3))],
    ["without lastRoll every set has one", edited((file) => delete file.earlierSets[0].winner)],
    ["thrown does not fit", edited((file) => file.thrown.robbed.push(file.seatToPlay), SAVE_2)],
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
    const saves = fc.constantFrom(SAVE, SAVE_2);
    const pieces = fc.constantFrom("", "0", "9", "-1", "1e9", '"', "null", "[", "}", ",", "true", '"optimal"', "\n");
    const property = fc.property(saves, fc.nat(SAVE_2.length), fc.nat(12), pieces, (save, at, length, piece) => {
      const text = save.slice(0, at) + piece + save.slice(at + length);
      const refusal = refusalOf(() => expect(playedOut(parseSave(text, "game.txt")).length).toBeGreaterThan(1));
      expect(refusal ?? "game.txt:").toMatch(/^game\.txt:/);
    });
    fc.assert(property, runs(1000, 8));
  });
});
