// The flags that commands share. Values stay text, because yargs would turn a bad number into NaN and 007 into 7.
import { InputError } from "../lib/base/errors.ts";

/** A flag with one value. yargs would make an array of one that is repeated. */
export function valued(
  name: string,
  describe: string,
): { type: "string"; requiresArg: true; describe: string; coerce(value: string | string[]): string } {
  const coerce = (value: string | string[]): string => {
    const [first, ...others] = new Set([value].flat());
    if (others.length > 0) throw new InputError(`--${name}: is given more than once; keep one`);
    if (typeof first !== "string" || first === "") throw new InputError(`--${name}: needs a value`);
    return first;
  };
  return { type: "string", requiresArg: true, describe, coerce };
}

export const toggle = (describe: string): { type: "boolean"; describe: string } => ({ type: "boolean", describe });

export const SCENARIO = {
  type: "string",
  describe: "A YAML or JSON file, a bundled scenario's name, or a report's run.json",
} as const;

export const CHANGES = {
  seed: valued("seed", "Override the scenario's seed"),
  set: {
    type: "string",
    array: true,
    requiresArg: true,
    describe: "Override any key, as KEY=VALUE; repeatable, with dotted paths and YAML values",
    coerce: (values: unknown[]): string[] => values.map(String),
  },
} as const;

export const GAMES_FLAG = { games: valued("games", "Override the count of games, such as 250k or 10M") };

export const READING = {
  column: valued("column", "The header over the dice file's rolls; or over each die, as in red,green"),
  "skip-bad": toggle("Leave out and count what is not a roll in the dice file"),
};

export const REPORTING = {
  charts: toggle("--no-charts writes only the CSV files and run.json"),
  open: toggle("Open report.html in the browser"),
  json: toggle("Print run.json on one line, and nothing else"),
  quiet: toggle("No progress and no findings"),
};

export const OUTPUT = { threads: valued("threads", "Worker threads [default: the cores available]"), ...REPORTING };

export const OUT = { out: { ...valued("out", "The report goes to DIR/<name>/"), default: "reports" } };
