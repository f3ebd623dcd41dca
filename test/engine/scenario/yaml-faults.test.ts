import { expect, test } from "vitest";
import { sourceFromText } from "../../../src/engine/scenario/source.ts";

test.each([
  ["game: craps games: 10", "a second key follows on this line"],
  ["game: craps\n  games: 10", "a second key follows on this line"],
  ["game: craps\nstrategy: [pass, come", "is not closed"],
  ['game: craps\ndescription: "Mine', "a quotation mark before this is not closed"],
  ["game: craps\nstrategy: [pass,, come]", "a comma too many"],
  ["game: craps\nstop:\n\trolls: 5", "indent with spaces"],
  ["game: craps\ndescription: @home", "cannot start with this sign"],
])("%j is refused in plain words", (text, words) => {
  const read = () => sourceFromText(text, "s.yaml");
  expect(read).toThrow(words);
  expect(read).not.toThrow(/mapping|scalar|implicit|flow/i);
});
