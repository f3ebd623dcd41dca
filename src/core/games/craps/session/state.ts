/** Everything about one player's stay that the next roll can depend on. Steps copy it and never change it. */
export interface State {
  point: number;
  /** The last total; 0 at first. */
  last: number;
  sevenOut: boolean;
  shooterRolls: number;
  pointsMade: number;
  /** As in `Roll`. */
  points: number;
  totals: number;
  /** Cents on each of the layout's spots. */
  stakes: number[];
  /** For each spot: 1 if it plays on the come-out. */
  working: number[];
  /** One count for each of the layout's watches. */
  counts: number[];
  vars: number[];
  /** The sum of the stakes. */
  onTable: number;
  net: number;
  shooterNet: number;
}

export function copyOf(state: State): State {
  return {
    point: state.point,
    last: state.last,
    sevenOut: state.sevenOut,
    shooterRolls: state.shooterRolls,
    pointsMade: state.pointsMade,
    points: state.points,
    totals: state.totals,
    stakes: state.stakes.slice(),
    working: state.working,
    counts: state.counts.length > 0 ? state.counts.slice() : state.counts,
    vars: state.vars,
    onTable: state.onTable,
    net: state.net,
    shooterNet: state.shooterNet,
  };
}

export type Decision = "won" | "lost" | "pushed";
export const SHORTFALLS = ["above the limit", "below the minimum", "not covered", "all in"] as const;
export type Shortfall = (typeof SHORTFALLS)[number];

/** Hears what a step does. Spots are indices into the layout. */
export interface Ledger {
  /** A stake changed before the roll. `fee` is the commission paid for that, or handed back if negative. */
  staked(spot: number, from: number, to: number, fee: number): void;
  /** A bet was cut, or not made. */
  fellShort(spot: number, wanted: number, why: Shortfall): void;
  decided(spot: number, decision: Decision, stake: number, net: number): void;
  /** A come bet went to its number; without `to`, odds that were off came back. */
  moved?(spot: number, stake: number, to?: number): void;
}
