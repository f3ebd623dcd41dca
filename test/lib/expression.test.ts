import { describe, expect, test } from "vitest";
import { formulaOf, valueWith } from "../../src/lib/expression/evaluate.ts";
import { parseExpression } from "../../src/lib/expression/parse.ts";
import { refusalOf } from "../support/lab.ts";

describe("expressions", () => {
  const value = (source: string) => formulaOf(parseExpression(source, { names: ["a"] }), () => () => 4)(null);
  test.each([
    ["1 + 2 * 3 - 4 / 8", 6.5],
    ["2 ** 3 ** 2", 512],
    ["-2 ** 2", -4],
    ["2 ** -2", 0.25],
    ["10 - 3 - 2", 5],
    ["7 % a + -7 % a", 0],
    ["not a > 5 and a == 4", 1],
    ["0 && 1 || !0", 1],
    ["MIN(9, a, 5) + max(1, 2) + floor(-0.5)", 5],
    ["(a > 3) + true", 2],
    ["if(a - 4, 1 / (a - 4), $7)", 7],
    ["a == 4 or 1 / 0", 1],
  ])("%s is %d", (source, expected) => expect(value(source)).toBe(expected));

  test.each([
    ["a = 4", 'did you mean "=="?\n    a = 4\n      ^'],
    ["1 < a < 5", "cannot be chained"],
    ["a ** 0.5", "whole exponent"],
    ["(a + 1", 'ends where ")" should come'],
    ["if(a, 1)", "three values"],
    ["constructor", "unknown name"],
  ])("%s is refused", (source, message) => expect(refusalOf(() => value(source))).toContain(message));
});

test.each([
  ["round(2.5) + round(2.49)", 5],
  ["ceil(2.01) + ceil(-2.5)", 1],
  ["abs(3 - 5) + abs(2)", 4],
  ["floor(29, 6)", 24],
  ["(6 in [5, 6, 8]) + 2 * (7 in [5, 6, 8]) + 4 * (3 + 4 not in [5, 6])", 5],
  ["[10, 20, 40][0] + [10, 20, 40][1.5] + [1, 2][9] + [3, 4][-1]", 35],
  ["ceil(25, 6) + ceil(24, 6)", 54],
  ["round(27, 6) + round(26, 6)", 54],
  ["floor(0.3, 0.1) > 0.29", 1],
])("%s is %d", (text, value) => expect(valueWith(parseExpression(text, { names: [] }), {})).toBe(value));
