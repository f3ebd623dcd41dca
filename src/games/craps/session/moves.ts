// Moves (press, regress, take down): computes a rule's next stake from the stake that won.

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
  /** The line of the strategy that made the bet, if the state tracks that. */
  maker: number | undefined;
}

/** Special values of the next stake: bet the rule's own amount; and bet nothing until the seven-out. */
export const [AFRESH, DOWN] = [0, -1];

/** A formula in cents. `from` is the stake that won, and `named` is the move's own amount, as in "press $6". */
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

/** Applies one rule's moves. */
export class Mover {
  readonly moves: Moves;
  /** The indices of the spots whose results trigger a move; `own` has those of the rule's own bet. */
  readonly heard: number[];
  readonly own: number[];
  /** If other lines of the strategy bet on those spots too: this rule's line, whose stakes alone trigger a move. */
  readonly line: number | undefined;
  /** The indices of two counts: the position in the list of moves, and the next stake. */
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

  /** Whether other bets' wins trigger a move. Only then is the state before the roll needed. */
  get hearsOthers(): boolean {
    return this.heard.some((spot) => !this.own.includes(spot));
  }

  /** Whether the last move, which repeats, multiplies the stake. */
  get pressesForEver(): boolean {
    return this.moves.steps[this.moves.steps.length - 1].kind.endsWith("press");
  }

  /** Whether the next stake can be `DOWN`. A press or a collect never lowers the rule's own winning stake. */
  get canComeDown(): boolean {
    return this.hearsOthers || this.moves.steps.some((move) => "dollars" in move || move.kind === "down");
  }

  isOwn(maker: number | undefined): boolean {
    return this.line === undefined || maker === this.line;
  }

  /** The stake that the moves have set; undefined until a win has triggered one. */
  stake({ counts }: State): number | undefined {
    return counts[this.next] === AFRESH ? undefined : Math.max(0, counts[this.next]);
  }

  /**
   * Makes at most one move a roll, by the newest bet decided. `currentStake` gives the stake to move from when another
   * bet of the group won.
   */
  afterRoll(state: State, decided: readonly Decided[], currentStake: () => number): void {
    const heard = decided.filter(({ spot, maker }) => this.heard.includes(spot) && this.isOwn(maker));
    const { counts } = state;
    const newest = heard.at(-1);
    if (newest?.decision === "won") {
      const wins = heard.filter(({ decision }) => decision === "won");
      const up = wins.findLast(({ spot }) => this.own.includes(spot))?.stake ?? currentStake();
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
