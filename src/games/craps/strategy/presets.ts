// The built-in strategies, written in the same language that users write.

import { roundedUp } from "../../../lib/base/numbers.ts";
import { folded } from "../../../lib/base/words.ts";
import { OPTIMAL, UNTIMED } from "../optimal/strategy.ts";
import type { TableOptions } from "../rules/options.ts";
import type { WrittenRule, WrittenStrategy } from "./written.ts";

interface Preset extends Pick<WrittenStrategy, "inWords" | "vars"> {
  bets: WrittenRule[];
  about: string;
  /** The fewest chips in a unit at which the preset's different stakes do not round to the same amount. */
  leastChips?: number;
  /** The smallest unit, in cents, that puts a bet on every number. */
  leastUnit?: number;
}

const SIX_AND_EIGHT = { bet: "place 6 8", amount: "1.2 * unit", proper: true };

/** Well-known systems. Amounts scale with `unit`; each `about` assumes a unit of $10. */
export const PRESETS: Record<string, Preset> = {
  pass: { about: "$10 on the pass line", bets: ["pass unit"] },
  "dont-pass": { about: "$10 on the don't pass line", bets: ["dont-pass unit"] },
  "pass-odds": { about: "pass, with 3-4-5x odds", bets: ["pass unit", "odds pass 3-4-5x"] },
  "dont-pass-odds": { about: "don't pass, laying $60", bets: ["dont-pass unit", "odds dont-pass 6x"] },
  "three-point-molly": {
    about: "pass and up to two come bets, with $20 odds on each",
    bets: ["pass unit", "odds pass 2x", "come unit when comes < 2", "odds come 2x"],
  },
  "three-point-dolly": {
    about: "don't pass and up to two don't come bets, laying $60 on each",
    bets: ["dont-pass unit", "odds dont-pass 6x", "dont-come unit when dont_comes < 2", "odds dont-come 6x"],
  },
  "iron-cross": {
    about: "pass with odds, place 5, 6 and 8, and the field: all but a 7 pays",
    bets: [
      "pass unit",
      "odds pass 2x",
      { bet: "place 5", amount: "2 * unit", when: "point", except: "point", proper: true },
      { bet: "place 6 8", amount: "2.4 * unit", when: "point", except: "point", proper: true },
      "field unit while a point is on",
    ],
  },
  "place-6-8": {
    about: "$12 each on the 6 and the 8",
    bets: [SIX_AND_EIGHT],
  },
  "inside-regression": {
    inWords:
      "Place 11 units inside while the point is on, cut to a fifth of that, or the table's least, after the shooter's first hit",
    about: "$110 inside, cut to $22, or the table's least, after the shooter's first hit",
    leastChips: 4,
    bets: [
      { bet: "place 5", amount: '[2.5, 0.5][hits("inside")] * unit', when: "point", proper: true },
      { bet: "place 6 8", amount: '[3, 0.6][hits("inside")] * unit', when: "point", proper: true },
      { bet: "place 9", amount: '[2.5, 0.5][hits("inside")] * unit', when: "point", proper: true },
    ],
  },
  "hedged-pass": {
    about: "pass, with $1 on any craps on the come-out",
    bets: ["pass unit", { bet: "any-craps", amount: "unit / 10", when: "point == 0", proper: true }],
  },
  paroli: { about: "pass, doubled after a win, and back to $10 after three", bets: ["pass unit, paroli"] },
  martingale: { about: "pass, doubled after each loss", bets: ["pass unit, martingale"] },
  dalembert: { about: "pass, up $10 after a loss and down $10 after a win", bets: ["pass unit, dalembert"] },
  fibonacci: {
    about: "pass, one Fibonacci number up after a loss and two down after a win",
    bets: ["pass unit, fibonacci"],
  },
  labouchere: {
    about: "pass, for the first plus the last of a list that starts at $10, $20, $30, $40",
    bets: ["pass unit, labouchere"],
  },
  "oscars-grind": {
    about: "pass, up $10 after a win, until the series is $10 ahead",
    bets: ["pass unit, oscars-grind"],
  },
  "five-count": {
    about: "$12 each on the 6 and the 8, once the shooter has passed the five-count",
    inWords:
      "Count 1 when the shooter sets a point, 2, 3 and 4 on the next three rolls, and 5 on the next 4, 5, 6, 8, 9 or 10; " +
      "then place the 6 and the 8 for 1.2 units each, until the seven-out",
    vars: {
      count: {
        start: 0,
        next: "if(seven_out, 0, min(5, count + if(count == 0, point != 0, count < 4 or last in [4, 5, 6, 8, 9, 10])))",
      },
    },
    bets: [{ ...SIX_AND_EIGHT, when: "count == 5" }],
  },
  "press-and-collect": {
    about: "$12 each on the 6 and the 8: press, collect, press, and then collect",
    bets: [{ ...SIX_AND_EIGHT, onWin: ["press", "collect", "press", "collect"] }],
  },
  "power-press": {
    about: "$12 each on the 6 and the 8: power-press twice, to $30 and $66, and then collect",
    bets: [{ ...SIX_AND_EIGHT, onWin: ["power-press", "power-press", "collect"] }],
  },
  "across-regression": {
    about: "$128 across, cut to $64 after the first hit",
    leastUnit: 500,
    leastChips: 5,
    bets: [{ bet: "across", amount: "12.8 * unit", onAnyWin: "6.4 * unit", proper: true }],
  },
};

/** Every name that `strategy` takes. */
export const STRATEGY_NAMES = [...Object.keys(PRESETS), OPTIMAL, UNTIMED];

export function isPreset(setting: unknown): setting is string {
  return typeof setting === "string" && Object.hasOwn(PRESETS, setting);
}

/** The preset that a rule in a list names. `pass` and `place 6 8` are bets there, as they are with an amount. */
export function presetIn(rule: WrittenRule): string | undefined {
  if (typeof rule !== "string" || /^place (?!6-8)/.test(rule)) return undefined;
  const name = Object.keys(PRESETS).find((own) => folded(own) === folded(rule));
  return name === "pass" || name === "dont-pass" ? undefined : name;
}

/** In cents: the unit that a preset plays with, which is at least the table's minimum, and whole chips. */
export function presetUnit(name: string, unit: number, { min, chip }: TableOptions): number {
  const { leastChips = 1, leastUnit = 0 } = PRESETS[name];
  return roundedUp(Math.max(unit, min, leastUnit, leastChips * chip), chip);
}
