import { expect, test } from "vitest";
import { sampled } from "../../src/report/charts/chart.ts";
import { binned, binningOf, bodyOf, shareOf } from "../../src/report/charts/histogram.ts";
import { fitted, widthOf, wrapped } from "../../src/report/charts/style.ts";

test("bins are aligned at zero, and each catches as many possible values as the next", () => {
  const binning = binningOf([-70, 110], 5, 15);
  expect(binning).toEqual({ width: 75, starts: [-75, 0, 75] });
  const shares = [
    [-9000, 0.0005],
    [-15, 0.4995],
    [0, 0.25],
    [60, 0.25],
  ];
  expect(binned(shares, binning).map(shareOf)).toEqual([0.0005, 0.4995, 0.5, 0, 0]);
  expect(bodyOf(shares)).toEqual([-15, 60]);
});

test("a sample keeps both ends, and says what it left out", () => {
  const { shown, notes } = sampled([...Array(1000).keys()], 4);
  expect(shown).toEqual([0, 333, 666, 999]);
  expect(notes[0]).toContain("4 of 1,000 variants");
  expect(sampled([1, 2, 3], 4)).toEqual({ shown: [1, 2, 3], notes: [] });
});

test("text is wrapped and cut to fit, never inside a character", () => {
  expect(wrapped("one two three four", widthOf("three four"))).toEqual(["one two", "three four"]);
  expect(fitted("🎲".repeat(500), 60)).toBe("🎲🎲🎲…");
  expect(fitted("bell\x07", 200)).toBe("bell\\u0007");
});
