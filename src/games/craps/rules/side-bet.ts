// A bet that is defined by data: its definition, and the pay lines and rules that follow from that. The three short
// forms (one roll, `collect` and `count`) are all read into the general one, in which each line names an outcome.

import { groupBy, Recent } from "../../../lib/base/lists.ts";
import { type Outcome, outcomeIn, pluralOf, type Roll, type Verdict } from "./events.ts";
import { EACH_POINT, LOSS, type Opening, type Ratio, type SideBet } from "./options.ts";
import { pointsAt } from "./pass-line.ts";
import { type Line, NO_LINE, type Race, SideBetStates } from "./side-bet-states.ts";

export interface PayLine extends Omit<Line, "loses"> {
  /** Its key in `pays`, and the same in words. */
  key: string;
  label: string;
  ratio: Ratio;
}

export function goalsOf({ collect = [] }: SideBet, crapless: boolean): string[] {
  return collect === EACH_POINT ? pointsAt(crapless).map((point) => `point ${point} made`) : collect;
}

/** What a bet that collects or counts is paid by, in the plural. */
export function unitOfCount({ collect, count }: SideBet): string {
  return count === undefined ? (collect === EACH_POINT ? "different points made" : "collected") : pluralOf(count);
}

function countedLines(bet: SideBet, crapless: boolean): PayLine[] {
  const goals = goalsOf(bet, crapless).map(outcomeIn);
  const counts = Object.keys(bet.pays)
    .map(Number)
    .sort((a, b) => b - a);
  return counts.map((least, index) => {
    const most = index > 0 ? counts[index - 1] - 1 : bet.count === undefined ? goals.length : Infinity;
    const range = most <= least ? "" : index > 0 ? ` to ${most}` : " or more";
    const line =
      bet.count === undefined ? { goals, least } : { goals: [[[{ event: bet.count, times: least }]]], least: 1 };
    return { ...line, key: String(least), label: `${least}${range} ${unitOfCount(bet)}`, ratio: bet.pays[least] };
  });
}

/** A bet's lines, the highest first: by the count; in one roll, a pair before its total; and otherwise by the payout. */
function linesOf(bet: SideBet, crapless: boolean): PayLine[] {
  if (bet.collect ?? bet.count) return countedLines(bet, crapless);
  const lines = Object.entries(bet.pays).map(([key, ratio]): PayLine => {
    const label = bet.outcomes?.[key] ?? key;
    return { key, label, ratio, goals: [outcomeIn(label)], least: 1 };
  });
  const byPayout = lines.toSorted((a, b) => b.ratio[0] * a.ratio[1] - a.ratio[0] * b.ratio[1]);
  const byKind = groupBy(byPayout, ({ label }) => bet.until === undefined && /^\d-\d$/.test(label));
  return [...(byKind.get(true) ?? []), ...(byKind.get(false) ?? [])];
}

/** When a casino would take the bet: as its count can start from nothing. */
export function openingOf({ opens, until, ...bet }: SideBet): Opening {
  if (opens) return opens;
  if (until === "7") return "after a 7";
  if (until === "seven-out") return "new shooter";
  return until !== undefined && /point|pass|decision|seven-out/.test(until + JSON.stringify(bet))
    ? "come-out"
    : "always";
}

/** Building a bet's states can take a tenth of a second, and a sweep of its payouts needs the same ones each time. */
const KNOWN = new Recent<SideBetStates>(100);

/** One side bet at one table. */
export class SideBetRules {
  readonly bet: SideBet;
  readonly #crapless: boolean;
  #lines: PayLine[] | undefined;
  #states: SideBetStates | undefined;

  constructor(bet: SideBet, crapless: boolean) {
    this.bet = bet;
    this.#crapless = crapless;
  }

  get lines(): PayLine[] {
    return (this.#lines ??= linesOf(this.bet, this.#crapless));
  }

  get end(): Outcome {
    return outcomeIn(this.bet.until ?? "roll");
  }

  /** Built when first needed. Throws an InputError if there are too many. */
  get states(): SideBetStates {
    if (this.#states) return this.#states;
    const race: Race = {
      lines: this.lines.map(({ goals, least, ratio }) => ({ goals, least, loses: ratio[0] < 0 })),
      end: this.end,
      // What is collected must come before the end, unless that is just a number of rolls.
      countsLastRoll: !this.bet.collect || /^(\d+ rolls|roll)$/.test(this.bet.until ?? "roll"),
      crapless: this.#crapless,
    };
    this.#states = KNOWN.of(JSON.stringify(race), () => new SideBetStates(race));
    return this.#states;
  }

  /** The index of the line that a roll pays, or `NO_LINE`; undefined if the bet stays up. */
  lineAt(roll: Roll): number | undefined {
    const { states } = this;
    return states.lineOf(this.bet.until === undefined ? states.after(0, roll) : roll.memory);
  }

  ratioAt(roll: Roll): Ratio {
    return this.lines[this.lineAt(roll) ?? NO_LINE]?.ratio ?? LOSS;
  }

  verdictAt(roll: Roll): Verdict {
    if (this.lineAt(roll) === undefined) return "stays";
    const [top] = this.ratioAt(roll);
    return top > 0 ? "wins" : top < 0 ? "loses" : "pushes";
  }
}
