// The built-in strategies, written in the same language that users write.

import { times } from "../../../lib/base/lists.ts";
import { roundedUp } from "../../../lib/base/numbers.ts";
import { OPTIMAL, UNTIMED } from "../optimal/strategy.ts";
import type { TableOptions } from "../rules/options.ts";
import type { WrittenStrategy } from "./written.ts";

interface Preset extends Omit<WrittenStrategy, "name"> {
  about: string;
  /** The fewest chips in a unit at which the preset's different stakes do not round to the same amount. */
  leastChips?: number;
  /** The smallest unit, in cents, that puts a bet on every number. */
  leastUnit?: number;
}

const SIX_AND_EIGHT = { bet: "place 6 8", amount: "1.2 * unit", proper: true };

/** The Labouchère list starts again when it grows longer than this. */
const LONGEST_LIST = 10;

/** The list is n1, n2, …, with 0 past its end. Each line of `vars` sees the new values of those above it. */
function labouchere(): WrittenStrategy["vars"] {
  const places = times(LONGEST_LIST, (index) => index + 1);
  const atFirst = (place: number): number => (place <= 4 ? place : 0);
  const entry = (place: number): string =>
    `if(afresh, ${atFirst(place)}, if(length < ${place}, 0, if(won("pass"), ${place < LONGEST_LIST ? `n${place + 1}` : 0}, ` +
    `if(lost("pass") and length == ${place}, stake, n${place}))))`;
  const grown = 'length + lost("pass") - 2 * won("pass")';
  return {
    afresh: { start: 0, next: `${grown} < 1 or ${grown} > ${LONGEST_LIST}` },
    length: { start: 4, next: `if(afresh, 4, ${grown})` },
    ...Object.fromEntries(places.map((place) => [`n${place}`, { start: atFirst(place), next: entry(place) }])),
    stake: {
      start: 5,
      next: ["n1", ...places.slice(1).map((place) => `(length == ${place}) * n${place}`)].join(" + "),
    },
  };
}

/** Well-known systems. Amounts scale with `unit`; each `about` assumes a unit of $10. */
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
      { bet: "place 5", amount: "2 * unit", when: "point", except: "point", proper: true },
      { bet: "place 6 8", amount: "2.4 * unit", when: "point", except: "point", proper: true },
      { bet: "field unit", when: "point" },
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
    vars: { size: { start: 5, next: 'if(hits("inside") > 0, 1, 5)' } },
    bets: [
      { bet: "place 5", amount: "size * 0.5 * unit", when: "point", proper: true },
      { bet: "place 6 8", amount: "size * 0.6 * unit", when: "point", proper: true },
      { bet: "place 9", amount: "size * 0.5 * unit", when: "point", proper: true },
    ],
  },
  "hedged-pass": {
    about: "pass, with $1 on any craps on the come-out",
    bets: ["pass unit", { bet: "any-craps", amount: "unit / 10", when: "point == 0", proper: true }],
  },
  paroli: {
    about: "pass, doubled after a win, and back to $10 after three",
    inWords: "Bet a unit on the pass line, doubled after each win; go back to a unit after a loss, or three wins",
    vars: { run: { start: 0, next: 'if(lost("pass"), 0, (run + won("pass")) % 3)' } },
    bets: [{ bet: "pass", amount: "unit * 2 ** run" }],
  },
  martingale: {
    about: "pass, doubled after each loss",
    inWords: "Bet a unit on the pass line, doubled after each loss; go back to a unit after a win",
    bets: [{ bet: "pass", amount: "unit * 2 ** losses" }],
  },
  dalembert: {
    about: "pass, up $10 after a loss and down $10 after a win",
    inWords: "Bet a unit on the pass line, a unit more after a loss, and a unit less after a win",
    vars: { step: { start: 1, next: 'max(1, step + lost("pass") - won("pass"))' } },
    bets: [{ bet: "pass", amount: "step * unit" }],
  },
  fibonacci: {
    about: "pass, one Fibonacci number up after a loss and two down after a win",
    inWords: "Bet 1, 1, 2, 3, 5, … units on the pass line: one step up after a loss, and two down after a win",
    vars: {
      step: { start: 1, next: 'max(1, step + lost("pass") - 2 * won("pass"))' },
    },
    // Binet's formula, rounded to the nearest whole number.
    bets: [{ bet: "pass", amount: "unit * round(1.618033988749895 ** step / 2.23606797749979)" }],
  },
  labouchere: {
    about: "pass, for the first plus the last of a list that starts at $10, $20, $30, $40",
    inWords:
      "The list starts at 1 2 3 4 units. Bet the first plus the last, or a lone number once, on the pass line; cross them off " +
      `at a win, and add the stake at a loss; start again when the list is empty or has more than ${LONGEST_LIST} numbers`,
    vars: labouchere(),
    bets: [{ bet: "pass", amount: "stake * unit" }],
  },
  "oscars-grind": {
    about: "pass, up $10 after a win, until the series is $10 ahead",
    inWords:
      "Bet a unit on the pass line, and a unit more after each win, but never more than it takes to end the series one " +
      "unit ahead; then start a new series",
    vars: {
      series: { start: 0, next: 'if(series >= 1, 0, series) + size * (won("pass") - lost("pass"))' },
      size: { start: 1, next: 'if(series >= 1, 1, min(size + won("pass"), 1 - series))' },
    },
    bets: [{ bet: "pass", amount: "size * unit" }],
  },
  "five-count": {
    about: "$12 each on the 6 and the 8, once the shooter has passed the five-count",
    inWords:
      "Count 1 when the shooter sets a point, 2, 3 and 4 on the next three rolls, and 5 on the next 4, 5, 6, 8, 9 or 10; " +
      "then place the 6 and the 8 for 1.2 units each, until the seven-out",
    vars: {
      count: {
        start: 0,
        next: "if(seven_out, 0, min(5, count + if(count == 0, point != 0, count < 4 or last >= 4 and last <= 10 and last != 7)))",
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

/** In cents: the unit that a preset plays with, which is at least the table's minimum, and whole chips. */
export function presetUnit(name: string, unit: number, { min, chip }: TableOptions): number {
  const { leastChips = 1, leastUnit = 0 } = PRESETS[name];
  return roundedUp(Math.max(unit, min, leastUnit, leastChips * chip), chip);
}
