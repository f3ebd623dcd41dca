// Every name that a Craps expression can use. To add one, add an entry here and list it in docs/strategies.md.
// An entry only declares what the name reads, so the kernel and the solver know what each name depends on.

import { keysOf } from "../../../lib/base/lists.ts";
import { type Shared, shared } from "../../../lib/expression/shared.ts";
import type { Leaf } from "../../../lib/expression/tree.ts";

export type BetEvent = "made" | "won" | "lost";

/** A counter that starts at 0. Every count in use is part of the table state, so no engine or solver can miss it. */
export interface Count {
  /** When the count resets to 0: just before the next roll, at a seven-out, or never. */
  lasts: "roll" | "shooter" | "session";
  /** Whether it also resets when a phase begins. */
  phased?: boolean;
  /** Whether it only ever rises by whole numbers, or resets. Such a count can stop once a strategy can tell no more. */
  rises?: boolean;
  afterRoll?: Shared;
  afterBet?: Partial<Record<BetEvent, Shared>>;
}

/** A formula for a count's next value after a roll. */
export const byRoll = (text: string): Shared => shared(["count", "total", "point_made", "seven_out"], text);
/** A formula for a count's next value after a bet event. `stake` and `net` are a decided bet's, in cents. */
const byBet = (text: string): Shared => shared(["count", "stake", "net"], text);

/** Which bets a name refers to: those quoted after it, those of the rule or the phase that uses it, or a fixed one. */
type About = "quoted" | "its rule" | "its phase" | { bet: string };

export type Meaning =
  | { reads: "unit" }
  | { reads: "point" }
  | { reads: "money"; of: "rail" | "net" | "peak" }
  | { reads: "shooter's money" }
  /** The dollars on the bets, or how many of their numbers are up. */
  | { reads: "stakes"; about: About; as: "dollars" | "numbers" }
  | { reads: "count"; about?: About; count: Count };

function tallyOf(lasts: Count["lasts"] | "phase", ...counted: BetEvent[]): Meaning {
  const afterBet = Object.fromEntries(counted.map((event) => [event, byBet("count + 1")]));
  return {
    reads: "count",
    about: lasts === "phase" ? "its phase" : "quoted",
    count: { ...risingFor(lasts), afterBet },
  };
}

function rollTallyOf(lasts: Count["lasts"] | "phase", added: string): Meaning {
  return { reads: "count", count: { ...risingFor(lasts), afterRoll: byRoll(`count + ${added}`) } };
}

function risingFor(lasts: Count["lasts"] | "phase"): Count {
  return lasts === "phase" ? { lasts: "session", phased: true, rises: true } : { lasts, rises: true };
}

/** A dollar figure from whichever of the quoted bets last won or lost. */
function lastOf(dollars: string): Meaning {
  const [won, lost] = [byBet(dollars), byBet(dollars)];
  return { reads: "count", about: "quoted", count: { lasts: "session", afterBet: { won, lost } } };
}

/** A run of wins or of losses, which stops growing at `most`. */
export function streakOf(counted: "won" | "lost", most?: number): Count {
  const longer = byBet(most === undefined ? "count + 1" : `min(${most}, count + 1)`);
  return { lasts: "session", rises: true, afterBet: { won: byBet("0"), lost: byBet("0"), [counted]: longer } };
}

export const NAMES = {
  unit: { reads: "unit" },
  point: { reads: "point" },
  last: { reads: "count", count: { lasts: "session", afterRoll: byRoll("total") } },
  seven_out: { reads: "count", count: { lasts: "session", afterRoll: byRoll("seven_out") } },
  rail: { reads: "money", of: "rail" },
  net: { reads: "money", of: "net" },
  peak: { reads: "money", of: "peak" },
  shooter_net: { reads: "shooter's money" },
  shooter_rolls: rollTallyOf("shooter", "1"),
  points_made: rollTallyOf("shooter", "point_made"),
  rolls: rollTallyOf("session", "1"),
  shooters: rollTallyOf("session", "seven_out"),
  comes: { reads: "stakes", about: { bet: "come" }, as: "numbers" },
  dont_comes: { reads: "stakes", about: { bet: "dont-come" }, as: "numbers" },
  wins: { reads: "count", about: "its rule", count: streakOf("won") },
  losses: { reads: "count", about: "its rule", count: streakOf("lost") },
  on: { reads: "stakes", about: "quoted", as: "dollars" },
  won: tallyOf("roll", "won"),
  lost: tallyOf("roll", "lost"),
  hits: tallyOf("shooter", "won"),
  made: tallyOf("shooter", "made"),
  decided: tallyOf("session", "won", "lost"),
  phase_rolls: rollTallyOf("phase", "1"),
  phase_wins: tallyOf("phase", "won"),
  phase_losses: tallyOf("phase", "lost"),
  last_stake: lastOf("stake / 100"),
  last_payout: lastOf("max(0, net) / 100"),
} satisfies Record<string, Meaning>;

/** A variable's name in expression trees. A variable that shadows a built-in name is prefixed, to keep them apart. */
export function leafOfVariable(name: string): string {
  return Object.hasOwn(NAMES, name) ? `your ${name}` : name;
}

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

/** The names that take bets in quotes, such as `hits("inside")`. */
export const BET_FUNCTIONS = keysOf(NAMES).filter((name) => aboutOf(name) === "quoted");
/** The names that refer to a rule's own bet, and so cannot be used in `vars`. */
export const RULE_NAMES = keysOf(NAMES).filter((name) => aboutOf(name) === "its rule");
export const PLAIN_NAMES = keysOf(NAMES).filter((name) => typeof aboutOf(name) !== "string" && name !== "phase_rolls");
