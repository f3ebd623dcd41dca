import { expect, test } from "vitest";
import { editionOf, firstDraft, lineUpFrom, withEdition, withHuman } from "../../../../src/games/lcr/play/draft.ts";
import { lineUpOf, person } from "../../../../src/games/lcr/play/entrants.ts";
import { describePlayerFaults } from "../../../../src/games/lcr/play/words/setup.ts";

test.each(["classic", "wild", "full"] as const)("the form's %s game is that of the terminal's questions", (edition) => {
  const draft = withEdition(firstDraft(), edition);
  expect(editionOf(draft)).toBe(edition);
  expect(lineUpFrom(draft)).toEqual(lineUpOf(draft.players, { edition, match: false, chips: 3, wilds: false }));
});

test("typed answers are read as a scenario's, and all their faults are told", () => {
  const full = withEdition(firstDraft(), "full");
  expect(lineUpFrom({ ...full, stake: " $0.25", chips: "", faces: "..cclr", wilds: true, first: "2" })).toMatchObject({
    stake: 0.25,
    chips: 3,
    faces: "W.CCLR",
    first: 2,
  });
  expect(() => lineUpFrom({ ...full, chips: "0", reversePrice: "2", first: "9" })).toThrow(
    /^chips is .*\nreversePrice is .*\nfirst is 9/,
  );
});

test("a strategy that the form hides is not held against the game", () => {
  const players = firstDraft().players.map((own) => ({ ...own, strategy: "optimal" as const, human: false }));
  const draft = { ...firstDraft(), chips: "20", players };
  expect(() => lineUpFrom(withEdition(draft, "full"))).toThrow("optimal cannot be solved here");
  expect(lineUpFrom(draft).chips).toBe(20);
});

test("a seat that changes hands keeps a typed name, and renews any other", () => {
  const players = firstDraft().players.with(0, person("Ada"));
  expect(withHuman(players, 0, false)[0]).toMatchObject({ name: "Ada", human: false, strategy: "random" });
  expect(withHuman(players, 2, true)[2]).toEqual(person("Player 3"));
});

test("names must differ, unless a scenario gave them", () => {
  const players = [person("Ada"), person("ada")];
  expect(describePlayerFaults(players)).toEqual([
    'Seat 2: "ada" is playing already. Please type another name.',
    "LCR needs at least 3 players, and there are 2 so far.",
  ]);
  expect(describePlayerFaults(players, players)).toEqual([]);
  expect(describePlayerFaults(players, [person("Bo"), players[1]])).toEqual([expect.stringMatching(/^Seat 1: /)]);
});
