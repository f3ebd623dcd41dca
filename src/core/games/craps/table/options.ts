// The house rules of a table. Money is whole cents.

/** Pays `[7, 6]` means 7 to 6: the stake comes back too. */
export type Ratio = readonly [number, number];

/** The most odds allowed, as a multiple of the line bet. */
export type OddsMultiple = number | "3-4-5x";

export interface TableOptions {
  min: number;
  max: number;
  odds: OddsMultiple;
  chip: number;
  upFront: boolean;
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
  "fire 4": [24, 1],
  "fire 5": [249, 1],
  "fire 6": [999, 1],
  small: [30, 1],
  tall: [30, 1],
  all: [150, 1],
};

export const STANDARD_TABLE: TableOptions = {
  min: 0,
  max: Infinity,
  odds: "3-4-5x",
  chip: 1,
  upFront: false,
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

/** 5%, rounded up to a whole number of chips. */
export function commission(cents: number, chip: number): number {
  return 0 - roundedDown(cents, [-1, 20], chip);
}
