import { roundedUp } from "../../../base/numbers.ts";
import { OPTIMAL } from "../optimal/strategy.ts";
import type { TableOptions } from "../table/options.ts";
import type { WrittenStrategy } from "./written.ts";

interface Preset extends Omit<WrittenStrategy, "name"> {
  about: string;
  /** The fewest chips to a unit at which its different stakes are still different. */
  leastChips?: number;
}

/** Well-known systems, in the language that users write. Amounts scale with `unit`; the words are for $10. */
export const PRESETS: Record<string, Preset> = {
  pass: { about: "$10 on the pass line", bets: ["pass unit"] },
  "dont-pass": { about: "$10 on the don't pass line", bets: ["dont-pass unit"] },
  "pass-odds": { about: "pass, with 3-4-5x odds", bets: ["pass unit", "odds pass 3-4-5x"] },
  "dont-pass-odds": { about: "don't pass, laying $60", bets: ["dont-pass unit", "odds dont-pass 6x"] },
  "three-point-molly": {
    about: "pass and up to two come bets, with $20 odds on each",
    bets: ["pass unit", "odds pass 2x", { bet: "come unit", when: "comes < 2" }, "odds come 2x"],
  },
  "three-point-dolly": {
    about: "don't pass and up to two don't come bets, laying $60 on each",
    bets: [
      "dont-pass unit",
      "odds dont-pass 6x",
      { bet: "dont-come unit", when: "dont_comes < 2" },
      "odds dont-come 6x",
    ],
  },
  "iron-cross": {
    about: "pass with odds, place 5, 6 and 8, and the field: all but a 7 pays",
    bets: [
      "pass unit",
      "odds pass 2x",
      { bet: "place 5", amount: "2 * unit", when: "point and point != 5", proper: true },
      { bet: "place 6", amount: "2.4 * unit", when: "point and point != 6", proper: true },
      { bet: "place 8", amount: "2.4 * unit", when: "point and point != 8", proper: true },
      { bet: "field unit", when: "point" },
    ],
  },
  "place-6-8": {
    about: "$12 each on the 6 and the 8",
    bets: [
      { bet: "place 6", amount: "1.2 * unit", proper: true },
      { bet: "place 8", amount: "1.2 * unit", proper: true },
    ],
  },
  "inside-regression": {
    about: "$110 inside, cut to $22, or the table's least, after the shooter's first hit",
    leastChips: 4,
    vars: { size: { start: 5, next: 'if(hits("place 5", "place 6", "place 8", "place 9") > 0, 1, 5)' } },
    bets: [
      { bet: "place 5", amount: "size * 0.5 * unit", when: "point", proper: true },
      { bet: "place 6", amount: "size * 0.6 * unit", when: "point", proper: true },
      { bet: "place 8", amount: "size * 0.6 * unit", when: "point", proper: true },
      { bet: "place 9", amount: "size * 0.5 * unit", when: "point", proper: true },
    ],
  },
  "hedged-pass": {
    about: "pass, with $1 on any craps on the come-out",
    bets: ["pass unit", { bet: "any-craps", amount: "unit / 10", when: "point == 0", proper: true }],
  },
  paroli: {
    about: "pass, doubled after a win, and back to $10 after three",
    vars: { run: { start: 0, next: 'if(lost("pass"), 0, (run + won("pass")) % 3)' } },
    bets: [{ bet: "pass", amount: "unit * 2 ** run" }],
  },
  martingale: {
    about: "pass, doubled after each loss",
    bets: [{ bet: "pass", amount: "unit * 2 ** losses" }],
  },
  dalembert: {
    about: "pass, up $10 after a loss and down $10 after a win",
    vars: { step: { start: 1, next: 'max(1, step + lost("pass") - won("pass"))' } },
    bets: [{ bet: "pass", amount: "step * unit" }],
  },
  fibonacci: {
    about: "pass, one Fibonacci number up after a loss and two down after a win",
    vars: {
      step: { start: 1, next: 'max(1, step + lost("pass") - 2 * won("pass"))' },
    },
    // Binet's formula, rounded to the nearest whole number.
    bets: [{ bet: "pass", amount: "unit * floor(1.618033988749895 ** step / 2.23606797749979 + 0.5)" }],
  },
};

/** Every name that `strategy` takes. */
export const STRATEGY_NAMES = [...Object.keys(PRESETS), OPTIMAL];

export function isPreset(setting: unknown): setting is string {
  return typeof setting === "string" && Object.hasOwn(PRESETS, setting);
}

/** In cents: the unit that a preset plays with, which is at least the table's minimum, and whole chips. */
export function presetUnit(name: string, unit: number, { min, chip }: TableOptions): number {
  return roundedUp(Math.max(unit, min, (PRESETS[name].leastChips ?? 1) * chip), chip);
}
