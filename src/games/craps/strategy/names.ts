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
  afterRoll?: Shared;
  afterBet?: Partial<Record<BetEvent, Shared>>;
}

/** A formula for a count's next value after a roll. */
export const byRoll = (text: string): Shared => shared(["count", "total", "point_made", "seven_out"], text);
/** A formula for a count's next value after a bet event. `stake` and `net` are a decided bet's, in cents. */
const byBet = (text: string): Shared => shared(["count", "stake", "net"], text);

/** Which bets a name refers to: those quoted after it, the bet of the rule that uses it, or one fixed bet. */
type About = "quoted" | "its rule" | { bet: string };

export type Meaning =
  | { reads: "unit" }
  | { reads: "point" }
  | { reads: "money"; of: "rail" | "net" }
  | { reads: "shooter's money" }
  /** The dollars on the bets, or how many of their numbers are up. */
  | { reads: "stakes"; about: About; as: "dollars" | "numbers" }
  | { reads: "count"; about?: About; count: Count };

function tallyOf(counted: BetEvent, lasts: Count["lasts"]): Meaning {
  return { reads: "count", about: "quoted", count: { lasts, afterBet: { [counted]: byBet("count + 1") } } };
}

/** A dollar figure from whichever of the quoted bets last won or lost. */
function lastOf(dollars: string): Meaning {
  const [won, lost] = [byBet(dollars), byBet(dollars)];
  return { reads: "count", about: "quoted", count: { lasts: "session", afterBet: { won, lost } } };
}

/** A run of wins or of losses, which stops growing at `most`. */
export function streakOf(counted: "won" | "lost", most?: number): Count {
  const longer = byBet(most === undefined ? "count + 1" : `min(${most}, count + 1)`);
  return { lasts: "session", afterBet: { won: byBet("0"), lost: byBet("0"), [counted]: longer } };
}

export const NAMES = {
  unit: { reads: "unit" },
  point: { reads: "point" },
  last: { reads: "count", count: { lasts: "session", afterRoll: byRoll("total") } },
  seven_out: { reads: "count", count: { lasts: "session", afterRoll: byRoll("seven_out") } },
  rail: { reads: "money", of: "rail" },
  net: { reads: "money", of: "net" },
  shooter_net: { reads: "shooter's money" },
  shooter_rolls: { reads: "count", count: { lasts: "shooter", afterRoll: byRoll("count + 1") } },
  points_made: { reads: "count", count: { lasts: "shooter", afterRoll: byRoll("count + point_made") } },
  comes: { reads: "stakes", about: { bet: "come" }, as: "numbers" },
  dont_comes: { reads: "stakes", about: { bet: "dont-come" }, as: "numbers" },
  wins: { reads: "count", about: "its rule", count: streakOf("won") },
  losses: { reads: "count", about: "its rule", count: streakOf("lost") },
  on: { reads: "stakes", about: "quoted", as: "dollars" },
  won: tallyOf("won", "roll"),
  lost: tallyOf("lost", "roll"),
  hits: tallyOf("won", "shooter"),
  made: tallyOf("made", "shooter"),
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
export const PLAIN_NAMES = keysOf(NAMES).filter((name) => !BET_FUNCTIONS.includes(name) && !RULE_NAMES.includes(name));
