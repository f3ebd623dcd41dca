import { expect, test } from "vitest";
import { shortNames } from "../../../../src/games/lcr/lab/names.ts";

test("long names are cut where they are alike", () => {
  expect(shortNames(["Grandmother Wilma", "Grandmother Edith", "Bartholomew Jones", "Al"], 12)).toEqual([
    "Grandm…Wilma",
    "Grandm…Edith",
    "Bartholomew…",
    "Al",
  ]);
});
