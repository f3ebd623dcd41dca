// Rewrites the forms that yargs would misread in silence.
import { InputError } from "../lib/base/errors.ts";
import { folded, quoted } from "../lib/base/words.ts";

const [YES, NO] = [/^(true|yes|on|y|1)$/i, /^(false|no|off|n|0)$/i];

type Flags = Record<string, { type?: string }>;

function typeOf(name: string, flags: Flags): string | undefined {
  return Object.entries(flags).find(([known]) => folded(known) === folded(name))?.[1].type;
}

/** yargs takes any value of a toggle but "true" for false. */
function withTruth(word: string, flags: Flags): string {
  const [, negation, name = "", value] = /^--(no-)?([\w-]+)=(.*)$/s.exec(word) ?? [];
  if (typeOf(name, flags) !== "boolean") return word;
  if (!YES.test(value) && !NO.test(value)) {
    throw new InputError(`--${negation ?? ""}${name}: ${quoted(value)} is neither yes nor no; the flag needs no value`);
  }
  return `--${name}=${YES.test(value) === (negation === undefined)}`;
}

export function plainArguments(args: readonly string[], flags: Flags): string[] {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const before = args.slice(0, end).map((word) => withTruth(word, flags));
  const lacksValue = before.at(-1)?.startsWith("--") && typeOf(before[end - 1], flags) === "string";
  // yargs drops what follows "--". Only a path can start with a dash, so it is written as one.
  const after = lacksValue ? [] : args.slice(end + 1).map((word) => (word.startsWith("-") ? `./${word}` : word));
  return [...before, ...after];
}
