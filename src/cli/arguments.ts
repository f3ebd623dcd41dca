// Helpers for the command line: flag definitions that commands share, normalising arguments, and shell completion.

import { readdirSync } from "node:fs";
import { InputError } from "../lib/base/errors.ts";
import { folded, quoted } from "../lib/base/words.ts";

/** A flag that takes one value. Without `coerce`, yargs would turn a repeated flag into an array. */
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

// Normalising the arguments that yargs would silently misread.

const [YES, NO] = [/^(true|yes|on|y|1)$/i, /^(false|no|off|n|0)$/i];

type Flags = Record<string, { type?: string }>;

function typeOf(name: string, flags: Flags): string | undefined {
  return Object.entries(flags).find(([known]) => folded(known) === folded(name))?.[1].type;
}

/** Rewrites `--flag=yes` and the like to true or false, because yargs reads every value but "true" as false. */
function withExplicitBoolean(word: string, flags: Flags): string {
  const [, negation, name = "", value] = /^--(no-)?([\w-]+)=(.*)$/s.exec(word) ?? [];
  if (typeOf(name, flags) !== "boolean") return word;
  if (!YES.test(value) && !NO.test(value)) {
    throw new InputError(`--${negation ?? ""}${name}: ${quoted(value)} is neither yes nor no; the flag needs no value`);
  }
  return `--${name}=${YES.test(value) === (negation === undefined)}`;
}

export function plainArguments(args: readonly string[], flags: Flags): string[] {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const before = args.slice(0, end).map((word) => withExplicitBoolean(word, flags));
  const lacksValue = before.at(-1)?.startsWith("--") && typeOf(before[end - 1], flags) === "string";
  // yargs drops what follows "--". Only a path can start with a dash there, so it gets a "./" prefix.
  const after = lacksValue ? [] : args.slice(end + 1).map((word) => (word.startsWith("-") ? `./${word}` : word));
  return [...before, ...after];
}

// Shell completion. yargs's own completion parses the line, which would also run the command.

/** `words` are those typed after the program's name. Given an empty list, the shell completes file names. */
export async function completions(words: readonly string[], flags: Record<string, object>): Promise<string[]> {
  const [command] = words;
  const [current = "", previous] = words.toReversed();
  const matching = (choices: readonly string[]): string[] => choices.filter((choice) => choice.startsWith(current));
  if (words.length < 2) return matching(Object.keys(flags));
  if (!Object.hasOwn(flags, command)) return [];

  const own: Record<string, { type?: string }> = { ...flags[command], help: {} };
  if (current.startsWith("-"))
    return matching(Object.keys(own).map((name) => (name === "charts" ? "--no-charts" : `--${name}`)));
  if (previous === "--engine") return matching(["auto", "simd", "reference"]);
  if (own[previous.slice(2)]?.type === "string" || ["merge", "rolls"].includes(command)) return [];

  const [{ bundledNames }, { GAMES }] = await Promise.all([
    import("../node/system/scenario-file.ts"),
    import("../games/index.ts"),
  ]);
  const bundled = matching([...(command === "play" ? GAMES.map(({ name }) => name) : []), ...bundledNames()]);
  return [
    ...bundled,
    ...(bundled.length > 0 ? matching(readdirSync(".").filter((name) => /\.(ya?ml|json)$/.test(name))) : []),
  ];
}
