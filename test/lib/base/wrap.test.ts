import { expect, test } from "vitest";
import { wrap, type Wrapping } from "../../../src/lib/base/words.ts";

test.each<[Partial<Wrapping>, string[]]>([
  [{}, ["one two", "three", "seventeen", "ten"]],
  [{ gap: "; " }, ["one", "two", "three", "seventeen", "ten"]],
  [{ mostLines: 2 }, ["one two", "three seventeen ten"]],
  [{ begin: (word, row) => [row > 0 ? `  ${word}` : word] }, ["one two", "  three", "  seventeen", "  ten"]],
  [{ begin: (word) => word.match(/.{1,7}/g) ?? [] }, ["one two", "three", "sevente", "en ten"]],
])("words are wrapped by their measure: %#", (own, lines) => {
  expect(wrap("one two three seventeen ten".split(" "), { width: 7, measure: (line) => line.length, ...own })).toEqual(
    lines,
  );
});
