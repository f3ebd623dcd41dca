// What a search adds to the `Result` of its finalists, as plain data.

import type { Interval } from "../../lib/stats/intervals.ts";
import type { Headline } from "../contract/outline.ts";
import type { SearchKey } from "../scenario/candidates.ts";
import type { Requirement } from "../scenario/requirements.ts";
import type { Finalist } from "../scenario/source.ts";

/** A candidate, with its figures from the last round that it played. */
export interface RacedCandidate {
  /** The index of its value for each key. */
  choice: number[];
  status: "winner" | "finalist" | "alike" | "dropped" | "skipped";
  /** Why it was skipped. */
  why?: string;
  games: number;
  /** For each of the search's `figures`. */
  values: (number | null)[];
  errors: number[];
  /** Whether those figures meet the requirements. */
  meets: boolean;
}

export interface JudgedFinalist extends Finalist {
  /** The indices of its variants in the result, one for each case; and of the one in which its aim is worst. */
  variants: number[];
  worst: number;
  /** For each requirement, the variant that comes off worst, and whether that meets it. `isClose` if luck could decide. */
  requirements: { variant: number; isMet: boolean; isClose: boolean }[];
  /** How much better the winner's aim is. */
  lead: Interval & { exact: number | null };
  /** Whether that lead, in either direction, is more than luck. */
  isApart: boolean;
}

export const meets = ({ requirements }: JudgedFinalist): boolean => requirements.every(({ isMet }) => isMet);

/** How the aim moves with one key, while the others stay at the winner's values. */
export interface Profile {
  key: number;
  games: number;
  steps: { index: number; aim: Interval; meets: boolean }[];
  /** Set if the winner has the key's lowest or highest value, if the key matters, and if it could go further. */
  edge?: "lowest" | "highest";
}

export interface SearchResult {
  keys: SearchKey[];
  caseKeys: string[];
  /** The aim, then each requirement's figure, and then those that the aim is weighed against. */
  figures: Headline[];
  /** 1 if a higher aim is better, and −1 if a lower one is. */
  sign: number;
  requirements: Requirement[];
  count: number;
  /** All the games that were played, the finalists' included. */
  games: number;
  /** How many candidates were skipped for each reason, the commonest first. */
  skipped: { why: string; count: number }[];
  /** How many candidates played every game of a round as the winner did, with the choices of the first few. */
  alike: { count: number; first: number[][] };
  /** How many others might still be better. */
  unsettled: number;
  /** The winner first. The scenario as it is written comes last, or is `written` among the others. */
  finalists: JudgedFinalist[];
  written: number | undefined;
  winner: number[];
  profiles: Profile[];
  /** Every candidate, by its number. report.html keeps only those that its chart shows. */
  candidates: RacedCandidate[];
  /** The winner's scenario, for best.yaml. */
  best: Record<string, unknown>;
}
