import { expect, test } from "vitest";
import { wordFor } from "../../../src/lib/base/shell.ts";

// PowerShell expands `$10` between double quotes, and nothing between single ones.
test.each([
  ["iron-cross", "iron-cross"],
  ["my system", '"my system"'],
  ["pass $10", "'pass $10'"],
  ["Ann's $5", "'Ann''s $5'"],
])("on Windows, %s is written %s", (text, word) => {
  expect(wordFor({ program: "dicelab", windows: true }, text)).toBe(word);
});
