// A table's house rules and standard payouts, and how payouts and commissions are rounded. Money is whole cents.

import { gcd } from "../../../lib/base/numbers.ts";

/** A payout ratio. `[7, 6]` pays 7 to 6, and the stake comes back too. */
export type Ratio = readonly [number, number];

/** The most odds allowed, as a multiple of the line bet. */
export type OddsMultiple = number | "3-4-5x";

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
  /** Overrides, by the names in `STANDARD_PAYS`. */
  pays: Record<string, Ratio>;
}

/** Every payout that a table may change. A name's words are its path under `table.pays`. */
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
  "field 2": [2, 1],
  "field 12": [3, 1],
  "any-seven": [4, 1],
  "any-craps": [7, 1],
  "hop pair": [30, 1],
  "hop easy": [15, 1],
  // Most tables pay nothing for three points.
  "fire 3": [0, 1],
  "fire 4": [24, 1],
  "fire 5": [249, 1],
  "fire 6": [999, 1],
  small: [30, 1],
  tall: [30, 1],
  all: [150, 1],
  "repeater 2": [39, 1],
  "repeater 3": [49, 1],
  "repeater 4": [64, 1],
  "repeater 5": [79, 1],
  "repeater 6": [89, 1],
  "repeater 8": [89, 1],
  "repeater 9": [79, 1],
  "repeater 10": [64, 1],
  "repeater 11": [49, 1],
  "repeater 12": [39, 1],
};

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
  pays: {},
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
