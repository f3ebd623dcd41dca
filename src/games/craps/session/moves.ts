// Pressing, regressing and coming down: a rule's next stake, from the stake that won.

import { GameFault } from "../../../lib/base/errors.ts";
import { sum, times } from "../../../lib/base/lists.ts";
import { type Shared, shared } from "../../../lib/expression/shared.ts";
import type { Move, Moves, Rule } from "../strategy/plan.ts";
import type { Formulas } from "./formulas.ts";
import type { Decision, State } from "./state.ts";

/** A bet that a roll decided. Money is in cents. */
export interface Decided {
  spot: number;
  decision: Decision;
  stake: number;
  net: number;
  /** The line of the strategy that made it, if that is kept. */
  maker: number | undefined;
}

/** In place of a next stake: the rule's own amount; and nothing until the seven-out. */
export const [AFRESH, DOWN] = [0, -1];

/** All in cents. `named` is the amount of a move that names one. */
const by = (text: string): Shared => shared(["from", "winnings", "unit", "named"], text);

export const NEXT_STAKE: Record<Move["kind"], Shared> = {
  collect: by("from"),
  press: by("2 * from"),
  "half-press": by("max(from, floor((from + winnings / 2) / unit) * unit)"),
  "full-press": by("max(from, floor((from + winnings) / unit) * unit)"),
  "power-press": by("max(from, ceil((from + winnings) / unit) * unit)"),
  down: by("0"),
  more: by("from + named"),
  less: by("from - named"),
  to: by("named"),
};

/** One rule's moves. */
export class Mover {
  readonly moves: Moves;
  /** Indices of spots. */
  readonly heard: number[];
  readonly own: number[];
  /** If other lines of the strategy bet on those spots too: the number of its own, whose stakes alone move it. */
  readonly line: number | undefined;
  /** Indices of counts: its place in the moves, and its next stake. */
  readonly place: number;
  readonly next: number;
  readonly #steps: ((from: number, winnings: number, state: State) => number)[];

  constructor(rule: Rule, moves: Moves, formulas: Formulas, fitted: (cents: number) => number, line?: number) {
    this.moves = moves;
    this.line = line;
    this.#steps = moves.steps.map((move) => {
      const dollars = "dollars" in move ? formulas.of(move.dollars, rule) : () => 0;
      return (from, winnings, state) =>
        fitted(NEXT_STAKE[move.kind].of(from, winnings, moves.unit, Math.round(100 * dollars(state))));
    });
    this.heard = formulas.spotsOf(moves.heard);
    this.own = formulas.spotsOf([rule.bet]);
    [this.place, this.next] = times(2, () => formulas.reserve(rule.reset ?? "session"));
  }

  /** If not, it never looks at the state before the roll. */
  get hearsOthers(): boolean {
    return this.heard.some((spot) => !this.own.includes(spot));
  }

  /** Whether its last move, which repeats, multiplies the stake. */
  get pressesForEver(): boolean {
    return this.moves.steps[this.moves.steps.length - 1].kind.endsWith("press");
  }

  /** A move that names no amount never lowers a stake of its own that won. */
  get canComeDown(): boolean {
    return this.hearsOthers || this.moves.steps.some((move) => "dollars" in move || move.kind === "down");
  }

  isOwn(maker: number | undefined): boolean {
    return this.line === undefined || maker === this.line;
  }

  /** Undefined until a win has moved it. */
  stake({ counts }: State): number | undefined {
    return counts[this.next] === AFRESH ? undefined : Math.max(0, counts[this.next]);
  }

  /** A roll moves it once, by the newest bet that it decided. `standing` is its stake if another of its group won. */
  afterRoll(state: State, decided: readonly Decided[], standing: () => number): void {
    const heard = decided.filter(({ spot, maker }) => this.heard.includes(spot) && this.isOwn(maker));
    const { counts } = state;
    const newest = heard.at(-1);
    if (newest?.decision === "won") {
      const wins = heard.filter(({ decision }) => decision === "won");
      const up = wins.findLast(({ spot }) => this.own.includes(spot))?.stake ?? standing();
      const winnings = sum(wins.map(({ net }) => net));
      const next = this.#steps[counts[this.place]](up, winnings, state);
      if (Number.isNaN(next)) throw new GameFault("the amount of a move is not a number");
      counts[this.next] = next > 0 ? next : DOWN;
      counts[this.place] = Math.min(counts[this.place] + 1, this.#steps.length - 1);
    }
    if (newest?.decision === "lost" || (state.sevenOut && counts[this.next] === DOWN)) {
      counts[this.place] = 0;
      counts[this.next] = AFRESH;
    }
  }
}
