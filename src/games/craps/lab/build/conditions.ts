// The conditions that a row or a phase can be given by tapping, each with its words.

import { numberOptions, type Option } from "../../../../lab/base/builder.ts";
import { dollars } from "../../../../lib/base/numbers.ts";
import type { TableOptions } from "../../rules/options.ts";

import { POINTS } from "../../rules/pass-line.ts";
import { groupAt, spotsIn } from "./groups.ts";

/** A condition with at most one number in it, which stands at the # of its `text`. */
export interface Condition {
  text: string;
  /** The words before the number, and after it. */
  words: [string, string?];
  numbers?: Option[];
}

export const sums = (...amounts: number[]): Option[] =>
  amounts.map((own) => ({ value: String(own), label: dollars(own) }));
const NETS = sums(10, 20, 25, 30, 40, 50, 75, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 2000);
const POINT_OPTIONS = POINTS.map((own) => ({ value: String(own), label: String(own) }));

const OF_THE_TABLE: Condition[] = [
  { text: "shooter_rolls >= #", words: ["once the shooter has had", "rolls"], numbers: numberOptions(1, 20) },
  { text: "points_made >= #", words: ["once the shooter has made", "point(s)"], numbers: numberOptions(1, 6) },
  { text: "net >= #", words: ["while I am up by", "or more"], numbers: NETS },
  { text: "net <= -#", words: ["while I am down by", "or more"], numbers: NETS },
];

/** The name that counts a come or don't come bet's stakes on the numbers. */
export const counterOf = (bet: string): string | undefined => ({ come: "comes", "dont-come": "dont_comes" })[bet];

/** When a row's bet is up. */
export function conditionsFor(bet: string, table: TableOptions): Condition[] {
  const [spot] = spotsIn(groupAt(bet, table), table);
  const isAnyTime = spot?.opens === "always" && !spot.backs;
  const name = counterOf(bet);
  const byPoint: Condition[] = [
    { text: "point", words: ["after the point is set"] },
    { text: "not point", words: ["on the come-out only"] },
  ];
  return [
    { text: "", words: [spot?.backs ? "whenever it has a point" : "at all times"] },
    ...(isAnyTime ? byPoint : []),
    ...(name
      ? [
          {
            text: `${name} < #`,
            words: ["until", "of them are on numbers"],
            numbers: numberOptions(1, 6),
          } satisfies Condition,
        ]
      : []),
    ...(spot?.backs
      ? []
      : [
          {
            text: `hits("${bet}") < #`,
            words: ["until it has won", "time(s) for this shooter"],
            numbers: numberOptions(1, 10),
          } satisfies Condition,
        ]),
    ...(isAnyTime
      ? [{ text: "point == #", words: ["while the point is"], numbers: POINT_OPTIONS } satisfies Condition]
      : []),
    ...OF_THE_TABLE,
    { text: "points_made < #", words: ["until the shooter has made", "point(s)"], numbers: numberOptions(1, 6) },
    { text: "shooter_net < #", words: ["while this shooter has won me under"], numbers: NETS },
  ];
}

/** What ends a phase. */
export const PHASE_ENDS: Condition[] = [
  { text: "", words: ["the seven-out"] },
  { text: "phase_wins >= #", words: ["its bets have won", "time(s)"], numbers: numberOptions(1, 10) },
  { text: "phase_losses >= #", words: ["its bets have lost", "time(s)"], numbers: numberOptions(1, 10) },
  { text: "phase_rolls >= #", words: ["it has lasted", "roll(s)"], numbers: numberOptions(1, 20) },
  { text: "point", words: ["a point is set"] },
  { text: "points_made >= #", words: ["the shooter has made", "point(s)"], numbers: numberOptions(1, 6) },
  { text: "shooter_net >= #", words: ["this shooter has won me"], numbers: NETS },
  { text: "net >= #", words: ["I am up by"], numbers: NETS },
  { text: "net <= -#", words: ["I am down by"], numbers: NETS },
];

/** The condition that the text is, with its number. Undefined for a condition of the user's own. */
export function conditionIn(
  text: string,
  all: readonly Condition[],
): { condition: Condition; number: string } | undefined {
  const [, start = text, number = ""] = /^(.*?)(\d+)$/.exec(text) ?? [];
  const condition = all.find((own) => own.text === (number ? `${start}#` : text));
  return condition && { condition, number };
}

/** The text of a condition that has just been picked. It keeps the number of the last, where it can. */
export function textOfCondition({ text, numbers = [] }: Condition, number: string): string {
  return text.replace("#", (numbers.find(({ value }) => value === number) ?? numbers[1])?.value ?? "");
}

/** The words that follow a condition's number. */
export const wordsAfter = ({ words: [, after] }: Condition, number: string): string =>
  after ? ` ${after.replace("(s)", number === "1" ? "" : "s")}` : "";
