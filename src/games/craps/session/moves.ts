// Moves (press, regress, take down): computes a rule's next stake from the stake that won or lost.

import { GameFault } from "../../../lib/base/errors.ts";
import { sum, times } from "../../../lib/base/lists.ts";
import type { Formula } from "../../../lib/expression/evaluate.ts";
import { type Shared, shared } from "../../../lib/expression/shared.ts";
import { allMoves, endlessMoves, type Move, type Moves, type Rule, type StakeMove } from "../strategy/plan.ts";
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

/**
 * A formula in cents. `from` is the stake that won or lost, `winnings` is how much it won or lost, and `named` is the
 * move's own amount, as in "press $6".
 */
const by = (text: string): Shared => shared(["from", "winnings", "unit", "named"], text);

export const NEXT_STAKE: Record<StakeMove["kind"], Shared> = {
  collect: by("from"),
  press: by("2 * from"),
  "half-press": by("max(from, floor((from + winnings / 2) / unit) * unit)"),
  "full-press": by("max(from, floor((from + winnings) / unit) * unit)"),
  "power-press": by("max(from, ceil((from + winnings) / unit) * unit)"),
  down: by("0"),
  reset: by("0"),
  more: by("from + named"),
  less: by("from - named"),
  to: by("named"),
};

export type Result = "won" | "lost";

/** What a result does at one place in the lists: the move, and the place that comes next. */
export interface Step {
  move: StakeMove;
  to: number;
}

const RESET: Step = { move: { kind: "reset" }, to: 0 };

const otherThan = (result: Result): Result => (result === "won" ? "lost" : "won");

/**
 * A rule's lists as a table, by result and place. Place 0 is the start. Then come the places after 1, 2, … wins in a
 * row, and then those after losses.
 */
export function stepsOf(moves: Moves): Record<Result, Step[]> {
  const goesBack = (result: Result): boolean => moves[result]?.steps[0].kind === "back";
  /** How far a run is counted. The last move repeats, so it needs a place of its own only for going back from. */
  const longest = (result: Result): number => (moves[result]?.steps.length ?? 1) - Number(!goesBack(otherThan(result)));
  const runs = (["won", "lost"] as const).flatMap((of) => times(longest(of), (index) => ({ of, length: index + 1 })));
  const placeOf = (result: Result, length: number): number =>
    1 + runs.findIndex((run) => run.of === result && run.length === length);
  const stepAfter = (result: Result, run?: (typeof runs)[number]): Step => {
    const list = moves[result];
    if (!list) return RESET;
    const taken = run?.of === result ? run.length : 0;
    const move = list.steps[Math.min(taken, list.steps.length - 1)];
    if (move.kind === "reset") return RESET;
    if (move.kind !== "back") {
      const length = list.repeats ? (taken + 1) % list.steps.length : Math.min(taken + 1, longest(result));
      return { move, to: placeOf(result, length) };
    }
    const [other, left] = [otherThan(result), (run?.length ?? 0) - move.steps];
    const earlier = moves[other]?.steps[left - 1];
    return earlier?.kind === "to" ? { move: earlier, to: placeOf(other, left) } : RESET;
  };
  const from = (result: Result): Step[] => [undefined, ...runs].map((run) => stepAfter(result, run));
  return { won: from("won"), lost: from("lost") };
}

/** A rule's stakes before a roll, in cents. Each is worked out only if a move needs it. */
export interface StakesBefore {
  /** The stake that the rule had up; 0 if it had none. */
  up(): number;
  /** What the rule asked for, or would have. */
  asked(): number;
  /** The rule's own amount, before any move. */
  first(): number;
}

/** Applies one rule's moves. */
export class Mover {
  readonly moves: Moves;
  readonly steps: Record<Result, Step[]>;
  /** The indices of the spots whose results trigger a move; `own` has those of the rule's own bet. */
  readonly heard: number[];
  readonly own: number[];
  /** If other lines of the strategy bet on those spots too: this rule's line, whose stakes alone trigger a move. */
  readonly line: number | undefined;
  /** The indices of two counts: the place in `steps`, and the next stake. */
  readonly place: number;
  readonly next: number;
  readonly #named = new Map<Move, Formula<State>>();
  readonly #fitted: (cents: number) => number;
  readonly #all: Move[];

  constructor(rule: Rule, moves: Moves, formulas: Formulas, fitted: (cents: number) => number, line?: number) {
    this.moves = moves;
    this.steps = stepsOf(moves);
    this.line = line;
    this.#fitted = fitted;
    this.#all = allMoves(rule);
    for (const move of this.#all) if ("dollars" in move) this.#named.set(move, formulas.of(move.dollars, rule));
    this.heard = formulas.spotsOf(moves.heard);
    this.own = formulas.spotsOf([rule.bet]);
    [this.place, this.next] = times(2, () => formulas.reserve(rule.reset ?? "session", rule.phase !== undefined));
  }

  /** Whether other bets' results trigger a move. */
  get hearsOthers(): boolean {
    return this.heard.some((spot) => !this.own.includes(spot));
  }

  /** Whether a step down stops at the rule's own amount, as in D'Alembert. Without moves for losses, it does not. */
  get hasFloor(): boolean {
    return this.moves.lost !== undefined && this.#all.some(({ kind }) => kind === "less");
  }

  /** Whether a long run of wins multiplies the stake again and again. */
  get pressesForEver(): boolean {
    return endlessMoves(this.moves.won).some(({ kind }) => kind.endsWith("press"));
  }

  /** Whether the next stake can be `DOWN`. A press or a collect never lowers the rule's own decided stake. */
  get canComeDown(): boolean {
    const fromElsewhere = this.hearsOthers || this.moves.fromAsked === true;
    return fromElsewhere || this.#all.some((move) => "dollars" in move || move.kind === "down");
  }

  isOwn(maker: number | undefined): boolean {
    return this.line === undefined || maker === this.line;
  }

  /** The stake that the moves have set; undefined until a result has triggered one. */
  stake({ counts }: State): number | undefined {
    return counts[this.next] === AFRESH ? undefined : Math.max(0, counts[this.next]);
  }

  /** Makes at most one move a roll, by the newest bet decided. */
  afterRoll(state: State, decided: readonly Decided[], before: StakesBefore): void {
    const heard = decided.filter(({ spot, maker }) => this.heard.includes(spot) && this.isOwn(maker));
    const { counts } = state;
    const result = heard.at(-1)?.decision;
    if (result === "won" || result === "lost") {
      const { move, to } = this.steps[result][counts[this.place]];
      const alike = heard.filter(({ decision }) => decision === result);
      counts[this.next] = move.kind === "reset" ? AFRESH : this.#stakeAfter(move, alike, state, before);
      counts[this.place] = to;
    }
    if (state.sevenOut && counts[this.next] === DOWN) {
      counts[this.place] = 0;
      counts[this.next] = AFRESH;
    }
  }

  #stakeAfter(move: StakeMove, decided: readonly Decided[], state: State, before: StakesBefore): number {
    const ownStake = decided.findLast(({ spot }) => this.own.includes(spot))?.stake;
    // If the number was not up, or another rule made it, move from what this rule would have bet there.
    const from = (this.moves.fromAsked ? 0 : (ownStake ?? before.up())) || before.asked();
    const winnings = sum(decided.map(({ net, decision }) => (decision === "won" ? net : -net)));
    const named = Math.round(100 * (this.#named.get(move)?.(state) ?? 0));
    const next = this.#fitted(NEXT_STAKE[move.kind].of(from, winnings, this.moves.unit, named));
    if (Number.isNaN(next)) throw new GameFault("the amount of a move is not a number");
    if (move.kind === "less" && this.hasFloor && next <= before.first()) return AFRESH;
    return next > 0 ? next : DOWN;
  }
}
