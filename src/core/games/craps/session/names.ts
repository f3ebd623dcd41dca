// Every name that a Craps expression can use. A new one is one more entry; docs/strategies.md lists them.
// An entry is handed only what its kind reads, so the kernel and the solver know what each depends on.

import { keysOf } from "../../../base/lists.ts";
import type { Leaf } from "../../../expression/tree.ts";
import type { Spot } from "../table/spot.ts";

/** A roll as the whole table sees it. */
export interface Called {
  total: number;
  pointMade: boolean;
  sevenOut: boolean;
}

export type BetEvent = "made" | "won" | "lost";

/** A number that the player keeps, from 0. Those in use are part of the table's state, so none can be forgotten. */
export interface Count {
  /** It goes back to 0 just before the next roll, at a seven-out, or never. */
  lasts: "roll" | "shooter" | "session";
  afterRoll?: (count: number, roll: Called) => number;
  /** `stake` and `net` are those of a bet that is decided, in cents. */
  afterBet?: (count: number, event: BetEvent, stake: number, net: number) => number;
}

/** Which bets: those in quotes after the name, that of the rule that uses it, or always the same one. */
type About = "quoted" | "its rule" | { bet: string };

/** Money comes in cents, and goes out in dollars. */
export type Meaning =
  | { reads: "unit" }
  | { reads: "point" }
  | { reads: "money"; value: (net: number, rail: number) => number }
  | { reads: "shooter's money"; value: (net: number) => number }
  /** The sum of `each` over their spots, divided by `per`. */
  | { reads: "stakes"; about: About; each: (stake: number, spot: Spot) => number; per: number }
  | { reads: "count"; about?: About; count: Count };

const numbered = (stake: number, { opens }: Spot): number => (stake > 0 && opens === "never" ? 1 : 0);

function tallyOf(counted: BetEvent, lasts: Count["lasts"]): Meaning {
  return { reads: "count", about: "quoted", count: { lasts, afterBet: (n, event) => (event === counted ? n + 1 : n) } };
}

/** In dollars: something of the latest of these bets to win or lose. */
function lastOf(cents: (stake: number, net: number) => number): Meaning {
  const afterBet: Count["afterBet"] = (last, event, stake, net) => (event === "made" ? last : cents(stake, net) / 100);
  return { reads: "count", about: "quoted", count: { lasts: "session", afterBet } };
}

/** A run of wins or of losses, which stops growing at `most`. */
export function streakOf(counted: "won" | "lost", most = Infinity): Count {
  return {
    lasts: "session",
    afterBet: (n, event) => (event === counted ? Math.min(most, n + 1) : event === "made" ? n : 0),
  };
}

export const NAMES = {
  unit: { reads: "unit" },
  point: { reads: "point" },
  last: { reads: "count", count: { lasts: "session", afterRoll: (_, { total }) => total } },
  seven_out: { reads: "count", count: { lasts: "session", afterRoll: (_, { sevenOut }) => Number(sevenOut) } },
  rail: { reads: "money", value: (_, rail) => rail / 100 },
  net: { reads: "money", value: (net) => net / 100 },
  shooter_net: { reads: "shooter's money", value: (net) => net / 100 },
  shooter_rolls: { reads: "count", count: { lasts: "shooter", afterRoll: (n) => n + 1 } },
  points_made: { reads: "count", count: { lasts: "shooter", afterRoll: (n, { pointMade }) => n + Number(pointMade) } },
  comes: { reads: "stakes", about: { bet: "come" }, each: numbered, per: 1 },
  dont_comes: { reads: "stakes", about: { bet: "dont-come" }, each: numbered, per: 1 },
  wins: { reads: "count", about: "its rule", count: streakOf("won") },
  losses: { reads: "count", about: "its rule", count: streakOf("lost") },
  on: { reads: "stakes", about: "quoted", each: (stake) => stake, per: 100 },
  won: tallyOf("won", "roll"),
  lost: tallyOf("lost", "roll"),
  hits: tallyOf("won", "shooter"),
  made: tallyOf("made", "shooter"),
  last_stake: lastOf((stake) => stake),
  last_payout: lastOf((_, net) => Math.max(0, net)),
} satisfies Record<string, Meaning>;

/** A variable may not take one of the first release's names. It wins over any later one, since it may have come first. */
export const FIRST_NAMES = keysOf(NAMES).slice(0, keysOf(NAMES).indexOf("made") + 1);

/** Undefined for a player's own variable. */
export function meaningOf(name: string): Meaning | undefined {
  return Object.hasOwn(NAMES, name) ? NAMES[name as keyof typeof NAMES] : undefined;
}

export function aboutOf(name: string): About | undefined {
  const meaning = meaningOf(name);
  return meaning && "about" in meaning ? meaning.about : undefined;
}

/** The bets that a name looks at. `own` is the bet of the rule that uses it. */
export function betsReadBy({ name, subjects }: Leaf, own?: string): string[] {
  const about = aboutOf(name);
  if (typeof about === "object") return [about.bet];
  return about === "its rule" && own !== undefined ? [own] : subjects;
}

/** Those that take bets in quotes. */
export const QUESTIONS = keysOf(NAMES).filter((name) => aboutOf(name) === "quoted");
/** Those that belong to a rule, and that `vars` therefore cannot use. */
export const RULE_NAMES = keysOf(NAMES).filter((name) => aboutOf(name) === "its rule");
export const PLAIN_NAMES = keysOf(NAMES).filter((name) => !QUESTIONS.includes(name) && !RULE_NAMES.includes(name));
