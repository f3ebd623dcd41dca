// Seeded logs of rolls, from a generator that is not dicelab's.
import seedrandom from "seedrandom";
import { readLog } from "../../src/games/craps/logs/read.ts";
import { sum, times } from "../../src/lib/base/lists.ts";

export const logOf = (text: string) => readLog({ file: "log", text });

/** Rolls pairs of dice, each as often as its weight says. */
export function roller(seed: string, weightOf: (a: number, b: number) => number = () => 1) {
  const random = seedrandom(seed);
  const pairs = times(36, (index) => [Math.floor(index / 6) + 1, (index % 6) + 1]);
  const weights = pairs.map(([a, b]) => weightOf(a, b));
  const limits = weights.map((_, index) => sum(weights.slice(0, index + 1)) / sum(weights));
  return () => {
    const draw = random();
    return pairs[limits.findIndex((limit) => draw < limit)];
  };
}

/** One 7 in so many rolls, with the other totals in proportion. */
export const withSrr = (srr: number) => (a: number, b: number) => (a + b === 7 ? 5 / (srr - 1) : 1);

export const textOf = (rolls: number[][]) => rolls.map((dice) => dice.join(" ")).join("\n");
