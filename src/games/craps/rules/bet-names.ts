// Parses the names of bets as players type them, and splits a name into its family, number and line bet.

import { InputError } from "../../../lib/base/errors.ts";
import { byHost } from "../../../lib/base/host.ts";
import { unique } from "../../../lib/base/lists.ts";
import { didYouMean, folded, listed, quoted } from "../../../lib/base/words.ts";
import { spotsOf } from "./bets.ts";
import { STANDARD_TABLE } from "./options.ts";

const NAMES = unique(
  [false, true].flatMap((crapless) => spotsOf({ ...STANDARD_TABLE, crapless }).flatMap(({ name, bet }) => [name, bet])),
);

const placed = (...numbers: number[]): string[] => numbers.map((number) => `place ${number}`);

/** Groups of bets that have a name. The amount given for such a group is the total over its bets. */
export const NAMED_GROUPS: Record<string, string[]> = {
  inside: placed(5, 6, 8, 9),
  outside: placed(4, 5, 9, 10),
  across: placed(4, 5, 6, 8, 9, 10),
  hardways: [4, 6, 8, 10].map((number) => `hard ${number}`),
};

/** The parts of a bet's name. Other code reads these instead of parsing a name itself. */
export interface BetName {
  /** The name without its number: `place`, `odds come`, `hop`. */
  family: string;
  /** NaN if the name has no number. */
  number: number;
  /** The bet under which results are totalled: `odds come` for `odds come 6`. */
  bet: string;
  /** For odds, the line bet that they back. For any other bet, the same as `bet`. */
  line: string;
  isOdds: boolean;
  isDont: boolean;
}

function partsIn(name: string): BetName {
  const [, family, number] = /^(.*?)(?: (\d+)| \d-\d)?$/.exec(name) ?? [];
  const bet = family.endsWith("come") ? family : name;
  const line = bet.replace(/^odds /, "");
  return { family, number: Number(number), bet, line, isOdds: line !== bet, isDont: line.startsWith("dont-") };
}

const PARTS = new Map(NAMES.map((name) => [name, partsIn(name)]));

export const betNamed = (name: string): BetName => PARTS.get(name) ?? partsIn(name);
export const betOf = (name: string): string => betNamed(name).bet;
export const numberOf = (name: string): number => betNamed(name).number;
export const familyOf = (name: string): string => betNamed(name).family;
export const isOdds = (name: string): boolean => betNamed(name).isOdds;

export function isBetName(name: string): boolean {
  return NAMES.includes(name);
}

const ALIASES: Record<string, string> = {
  "pass line": "pass",
  "dont pass line": "dont-pass",
  dp: "dont-pass",
  dc: "dont-come",
  eleven: "yo",
  "any 7": "any-seven",
  "c & e": "c-and-e",
  whirl: "world",
  "under seven": "under-7",
  "over seven": "over-7",
  "point 7": "point-seven",
  "7 point 7": "seven-point-seven",
  "muggsys corner": "seven-point-seven",
  "muggsy's corner": "seven-point-seven",
  "horn-high yo": "horn-high 11",
  ...Object.fromEntries(
    NAMES.filter((name) => name.startsWith("hop")).map((name) => [`hop ${name[6]}-${name[4]}`, name]),
  ),
};

/** Longest first, so that `come 6` is tried before `come`. */
const PATTERNS = [...NAMES.map((name) => [name, name]), ...Object.entries(ALIASES)]
  .sort(([a], [b]) => b.length - a.length)
  .map(([typed, name]) => ({
    name,
    pattern: new RegExp(`^${typed.replace(/[ -]/g, "[\\s_-]*").replace("dont", "don['’]?t")}(?=$|[\\s$])`, "i"),
  }));

/** Whether a name for a table's own bet already means a bet, or a family or group of them. */
export function isTaken(name: string): boolean {
  const words = [...NAMES, ...NAMES.map(familyOf), ...Object.keys(ALIASES), ...Object.keys(NAMED_GROUPS), "odds"];
  return words.some((word) => folded(word) === folded(name));
}

/** The table's own bet that the text starts with, and what follows it. A space may stand for a - or _ between words. */
export function splitOwnBet(text: string, own: readonly string[]): { name: string; rest: string } | undefined {
  for (const name of own.toSorted((a, b) => b.length - a.length)) {
    const match = new RegExp(`^${name.replace(/[ _-](?=[a-z])/g, "[\\s_-]*")}(?=$|[\\s$])`, "i").exec(text);
    if (match) return { name, rest: text.slice(match[0].length).trim() };
  }
  return undefined;
}

function unknown(text: string, own: readonly string[]): InputError {
  const family = /^[a-z-]*/i.exec(text)?.[0].toLowerCase() ?? "";
  const kin = NAMES.filter((name) => name.startsWith(`${family} `)).map((name) => name.slice(family.length + 1));
  const hints: Record<string, string> = {
    odds: "; odds goes with pass, dont-pass, come, dont-come or put",
    hop: "; hop takes two faces, as in hop 2-3",
    ...Object.fromEntries(
      ["place", "buy", "lay", "put"].map((name) => [name, `; ${name} takes 4, 5, 6, 8, 9 or 10, or point`]),
    ),
  };
  const hint =
    kin.length > 0
      ? (hints[family] ?? `; ${family} takes ${listed(kin, "or")}`)
      : didYouMean(text.replace(/\s*\$.*/, ""), [...own, ...NAMES, ...Object.keys(NAMED_GROUPS)]);
  return new InputError(
    `unknown bet ${quoted(text)}${hint || byHost('; "dicelab list bets" shows them all', "; write it as a dealer would, such as place 6, hard 8 or odds pass")}`,
  );
}

/**
 * Splits `place 6 $12` into the bet and what follows it. In `come 6` the 6 is dollars, since a come bet picks
 * its own number; in `odds come 6` it is too, unless an amount follows.
 */
export function splitBet(text: string, own: readonly string[] = []): { name: string; rest: string } {
  for (const { name, pattern } of PATTERNS) {
    const match = pattern.exec(text);
    if (!match || /^(dont-)?come \d/.test(name)) continue;
    const rest = text.slice(match[0].length).trim();
    if (!/come \d/.test(name) || /^[\w$(]/.test(rest)) return { name, rest };
  }
  throw unknown(text, own);
}

/** The proper spelling of a bet, or of one of its spots such as `come 6`. */
export function spotName(text: string, own: readonly string[] = []): string {
  const trimmed = text.trim();
  const known = PATTERNS.find(({ pattern }) => pattern.exec(trimmed)?.[0] === trimmed);
  if (!known) throw unknown(trimmed, own);
  return known.name;
}
