// A table's house rules and standard payouts, and how payouts and commissions are rounded. Money is whole cents.

import { gcd } from "../../../lib/base/numbers.ts";

/** A payout ratio. `[7, 6]` pays 7 to 6, and the stake comes back too. */
export type Ratio = readonly [number, number];

export const LOSS: Ratio = [-1, 1];
export const PUSH: Ratio = [0, 1];

/** The most odds allowed, as a multiple of the line bet: one for all points, or one each for 4/10, 5/9 and 6/8. */
export type OddsMultiple = number | `${number}-${number}-${number}x`;

/** Reads odds such as 3-4-5x, 345x or 1x/2x/3x. Undefined if the text is none. */
export function oddsByPointIn(text: string): Exclude<OddsMultiple, number> | undefined {
  const match = /^(\d+)x?[-/ ](\d+)x?[-/ ](\d+) ?[x×]?$|^(3)x?(4)x?(5)x?$/i.exec(text) ?? [];
  const [a, b, c] = match.slice(1).filter(Boolean).map(Number);
  return [a, b, c].every((times) => times >= 1 && times <= 100) ? `${a}-${b}-${c}x` : undefined;
}

export interface Commission {
  when: "on-win" | "up-front";
  /** A share of the stake of a buy bet, or of the win of a lay bet. */
  rate: number;
  /** How the commission is rounded to a whole number of chips. */
  round: "up" | "down" | "nearest";
  least: number;
}

export const DOLLAR = 100;

export const STANDARD_COMMISSION: Commission = { when: "on-win", rate: 0.05, round: "down", least: DOLLAR };

export type Opening = "always" | "come-out" | "point on" | "new shooter" | "after a 7" | "behind its bet" | "never";

/** A bet that is defined by data. docs/side-bets.md describes the forms. */
export interface SideBet {
  /** Outcomes, or `EACH_POINT`. The keys of `pays` then say how many of them came before the end. */
  collect?: string[] | typeof EACH_POINT;
  /** An event. The keys of `pays` then say how often it came, the last roll included. */
  count?: string;
  /** The outcome that ends the bet. Without it, the bet lasts one roll. */
  until?: string;
  opens?: Opening;
  /** By outcome, unless there is `collect` or `count`. */
  pays: Record<string, Ratio>;
  /** For a built-in bet: the outcome that each of its short keys in `pays` stands for. */
  outcomes?: Record<string, string>;
  /** Whether the table's minimum applies. */
  hasMinimum?: boolean;
}

/** Each of the table's points, made: six of them, or ten at a crapless table. */
export const EACH_POINT = "points made" as const;

export interface TableOptions {
  min: number;
  max: number;
  odds: OddsMultiple;
  /** Payouts are rounded down to a multiple of this. */
  chip: number;
  /** Every stake is a multiple of this, which divides the chip. */
  stakeStep: number;
  commission: Record<"buy" | "lay", Commission>;
  crapless: boolean;
  rollsPerHour: number;
  /** The come-out total on which don't bets push. */
  bar: number;
  /** Payouts that differ from the standard ones. A name's words are its path under `table.pays`. */
  pays: Record<string, Ratio>;
  /** The table's own bets, by name. */
  bets: Record<string, SideBet>;
}

/** The payouts that a table may change, apart from those of built-in-side-bets.ts. */
export const STANDARD_PAYS: Record<string, Ratio> = {
  "place 2": [11, 2],
  "place 3": [11, 4],
  "place 4": [9, 5],
  "place 5": [7, 5],
  "place 6": [7, 6],
  "place 8": [7, 6],
  "place 9": [7, 5],
  "place 10": [9, 5],
  "place 11": [11, 4],
  "place 12": [11, 2],
  "place-to-lose 4": [5, 11],
  "place-to-lose 5": [5, 8],
  "place-to-lose 6": [4, 5],
  "place-to-lose 8": [4, 5],
  "place-to-lose 9": [5, 8],
  "place-to-lose 10": [5, 11],
  "big 6": [1, 1],
  "big 8": [1, 1],
  "hard 4": [7, 1],
  "hard 6": [9, 1],
  "hard 8": [9, 1],
  "hard 10": [7, 1],
  "any-seven": [4, 1],
  "any-craps": [7, 1],
  "hop pair": [30, 1],
  "hop easy": [15, 1],
};

/** The bets on one hop that have a name, and may pay otherwise than it does. */
export const NAMED_HOPS = { two: [1, 1], three: [1, 2], yo: [5, 6], twelve: [6, 6] };

/** A live table, as most casinos deal it. */
export const STANDARD_TABLE: TableOptions = {
  min: 0,
  max: Infinity,
  odds: "3-4-5x",
  chip: DOLLAR,
  stakeStep: DOLLAR,
  commission: { buy: STANDARD_COMMISSION, lay: STANDARD_COMMISSION },
  crapless: false,
  rollsPerHour: 100,
  bar: 12,
  pays: {},
  bets: {},
};

/** floor(cents × ratio), to a whole number of chips. */
export function roundedDown(cents: number, [top, bottom]: Ratio, chip: number): number {
  const product = cents * top;
  if (Math.abs(product) < 2 ** 52) return Math.floor(product / (bottom * chip)) * chip;
  const [exact, step] = [BigInt(cents) * BigInt(top), BigInt(bottom) * BigInt(chip)];
  return Number(((exact < 0n ? exact - step + 1n : exact) / step) * BigInt(chip));
}

export function commissionOn(cents: number, { rate, round, least }: Commission, chip: number): number {
  if (cents === 0) return 0;
  const millionths = Math.round(rate * 1e6);
  const common = gcd(millionths, 1e6);
  const down = (times: number): number => roundedDown(cents, [(times * millionths) / common, 1e6 / common], chip);
  if (round === "nearest") return Math.max(least, Math.ceil(down(2) / chip / 2) * chip);
  return Math.max(least, round === "up" ? 0 - down(-1) : down(1));
}
