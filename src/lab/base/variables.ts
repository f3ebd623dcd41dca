// The numbers of a system that a question can vary. One in a row becomes a param, and any other is a key of the scenario.

import { parseNumber } from "../../lib/base/numbers.ts";
import type { Option, Variable, Variables } from "./builder.ts";
import { type Settings, withAll, wordAt } from "./settings.ts";

/** A blank that holds a number: its text now, its choices, and how to put another text in it. */
export interface NumberBlank<Rows> {
  /** The name of its param. */
  name: string;
  label: string;
  text: string;
  options: Option[];
  put(this: void, rows: Rows, text: string): Rows;
}

/** The keys that may vary, by their dotted paths. */
export type VariableKeys = Record<string, { label: string; options: Option[] }>;

/** The number in an amount such as `$44`, `2x` or `3 units`. */
const numberIn = (amount: string): number | undefined =>
  parseNumber(/^\$?(-?[\d.,]+)(x| each| total| units?)?$/.exec(amount)?.[1] ?? "");

/** Such an amount, with a param for its number. */
const withParamIn = (amount: string, param: string): string =>
  amount.replace(/^(\$?)-?[\d.,]+(x?)/, (_, sign, times) => (sign ? `(${param})` : times ? `${param} x` : param));

const LONGEST_NAME = 36;

export function variablesFrom<Rows>(
  settings: Settings,
  { rows, blanks, write }: { rows: Rows; blanks: NumberBlank<Rows>[]; write(this: void, rows: Rows): Settings },
  keys: VariableKeys,
): Variables {
  const inRows = blanks
    .map((own) => ({ ...own, options: own.options.filter(({ value }) => numberIn(value) !== undefined) }))
    .filter(({ options }) => options.length > 1)
    .map((own, at, all) => {
      const name = own.name.slice(0, LONGEST_NAME);
      const count = all.slice(0, at + 1).filter((other) => other.name.slice(0, LONGEST_NAME) === name).length;
      const param = count > 1 ? `${name}_${count}` : name;
      return { ...own, param, key: `params.${param}`, label: count > 1 ? `${own.label} (${count})` : own.label };
    });
  const all = [
    ...inRows,
    ...Object.entries(keys).map(([key, own]) => ({ ...own, key, text: wordAt(settings, key.split(".")) })),
  ].map(
    ({ key, label, text, options }): Variable => ({
      key,
      label,
      options: options.map((own) => ({ value: String(numberIn(own.value)), label: own.label })),
      now: numberIn(text),
    }),
  );
  return {
    all,
    withParams(chosen) {
      const own = inRows.filter(({ key }) => chosen.includes(key));
      const varied = own.reduce(
        (made, { put, options, param }) => put(made, withParamIn(options[1].value, param)),
        rows,
      );
      // An amount without a number, such as `max`, stands in as the highest.
      const starts = own.map(({ key, text, options }) => [
        key,
        String(numberIn(text) ?? numberIn(options[options.length - 1].value)),
      ]);
      return withAll(write(varied), Object.fromEntries(starts));
    },
    withValues(values) {
      const changed = inRows.reduce((made, { key, put, options }) => {
        const option = options.find(({ value }) => numberIn(value) === values[key]);
        return option ? put(made, option.value) : made;
      }, rows);
      const ofKeys = Object.keys(keys).flatMap((key) => (key in values ? [[key, String(values[key])]] : []));
      return withAll(write(changed), Object.fromEntries(ofKeys));
    },
  };
}
