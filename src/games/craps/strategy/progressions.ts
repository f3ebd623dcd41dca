// The named progressions that can be put on any bet. Each is written as a user would write it, with `base` for the
// rule's own amount.

import { times } from "../../../lib/base/lists.ts";
import type { RuleKeys, WrittenVariables } from "./written.ts";

export interface Progression extends Pick<RuleKeys, "onWin" | "onLoss"> {
  /** For the restatement. "Its unit" is the rule's amount. */
  inWords: string;
  /** Whether its stakes have no bound. */
  grows: boolean;
  /** For a progression whose player keeps a count: the variables for one bet, and the stake that they give. */
  counted?: { vars: (bet: string) => WrittenVariables; amount: string };
}

/** The chance of a losing run that passes this many Fibonacci numbers is below 10^-12 on the pass line. */
const FIBONACCI_STEPS = 60;

/** The amounts after each loss: 1, 2, 3, 5, … times the base. */
function fibonacci(): string[] {
  const numbers = [1, 2];
  while (numbers.length < FIBONACCI_STEPS) numbers.push(numbers[numbers.length - 1] + numbers[numbers.length - 2]);
  return numbers.map((own) => `base * ${own}`);
}

/** The Labouchère list starts again when it grows longer than this. */
const LONGEST_LIST = 10;

/** The list is n1, n2, …, with 0 past its end. Each line of `vars` sees the new values of those above it. */
function labouchere(bet: string): WrittenVariables {
  const [won, lost] = [`won("${bet}")`, `lost("${bet}")`];
  const places = times(LONGEST_LIST, (index) => index + 1);
  const atFirst = (place: number): number => (place <= 4 ? place : 0);
  const entry = (place: number): string =>
    `if(afresh, ${atFirst(place)}, if(length < ${place}, 0, if(${won}, ${place < LONGEST_LIST ? `n${place + 1}` : 0}, ` +
    `if(${lost} and length == ${place}, stake, n${place}))))`;
  const grown = `length + ${lost} - 2 * ${won}`;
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

/** `series` is the units won in this series. A win counts for what it paid, which on the line is even money. */
function oscarsGrind(bet: string): WrittenVariables {
  const [won, lost] = [`won("${bet}")`, `lost("${bet}")`];
  const paid = ["pass", "dont-pass"].includes(bet)
    ? won
    : `if(${won}, last_payout("${bet}") / last_stake("${bet}"), 0)`;
  return {
    series: { start: 0, next: `if(series >= 1, 0, series) + size * (${paid} - ${lost})` },
    size: { start: 1, next: `if(series >= 1, 1, min(size + ${won}, ceil(1 - series)))` },
  };
}

export const PROGRESSIONS: Record<string, Progression> = {
  martingale: {
    inWords: "doubled after each loss, and back to the first stake after a win",
    grows: true,
    onLoss: "double",
  },
  "grand-martingale": {
    inWords: "doubled and raised by the first stake after each loss, and back to the first stake after a win",
    grows: true,
    onLoss: times(FIBONACCI_STEPS, (losses) => `base * (2 ** ${losses + 2} - 1)`),
  },
  paroli: {
    inWords: "doubled after each win, and back to the first stake after a loss or three wins",
    grows: false,
    onWin: ["double", "double", "reset"],
  },
  "1-3-2-6": {
    inWords: "1, 3, 2 and 6 times the first stake, win by win, and back to the start after a loss or four wins",
    grows: false,
    onWin: ["base * 3", "base * 2", "base * 6", "reset"],
  },
  dalembert: {
    inWords: "up by the first stake after a loss, and down by as much after a win, but never below it",
    grows: true,
    onLoss: "+base",
    onWin: "-base",
  },
  fibonacci: {
    inWords: "1, 1, 2, 3, 5, 8 and so on times the first stake, one step up after a loss and two down after a win",
    grows: true,
    onLoss: fibonacci(),
    onWin: "back 2",
  },
  labouchere: {
    inWords:
      "a list starts at 1 2 3 4 times that amount; bet the first plus the last, or a lone number once; cross them off " +
      `at a win, and add the stake at a loss; start again when the list is empty or has more than ${LONGEST_LIST} numbers`,
    grows: true,
    counted: { vars: labouchere, amount: "stake * base" },
  },
  "oscars-grind": {
    inWords:
      "up by the first stake after each win, but never more than it takes to end the series that much ahead; then a " +
      "new series starts",
    grows: true,
    counted: { vars: oscarsGrind, amount: "size * base" },
  },
};
