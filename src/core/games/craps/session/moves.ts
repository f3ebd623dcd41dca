// Pressing, regressing and coming down: a rule's next stake, from the stake that won.
import { GameFault } from "../../../base/failures.ts";
import { sum, times } from "../../../base/lists.ts";
import { roundedUp } from "../../../base/numbers.ts";
import type { Formula } from "../../../expression/evaluate.ts";
import type { Written } from "../../../expression/tree.ts";
import type { Formulas } from "./formulas.ts";
import type { Move, Moves, Rule } from "./plan.ts";
import type { Decision, State } from "./state.ts";

/** A bet that a roll decided. Money is in cents. */
export interface Decided {
  spot: number;
  decision: Decision;
  stake: number;
  net: number;
}

/** In place of a next stake: the rule's own amount; and nothing until the seven-out. */
const [AFRESH, DOWN] = [0, -1];

type Step = (from: number, winnings: number, state: State) => number;

function stepOf(move: Move, unit: number, amountOf: (dollars: Written) => Formula<State>): Step {
  const down = (from: number, more: number): number => Math.max(from, Math.floor((from + more) / unit) * unit);
  switch (move.kind) {
    case "collect":
      return (from) => from;
    case "press":
      return (from) => 2 * from;
    case "half-press":
      return (from, winnings) => down(from, winnings / 2);
    case "full-press":
      return down;
    case "power-press":
      return (from, winnings) => Math.max(from, roundedUp(from + winnings, unit));
    case "down":
      return () => 0;
    case "more":
    case "to": {
      const [dollars, adds] = [amountOf(move.dollars), move.kind === "more"];
      return (from, _, state) => (adds ? from : 0) + Math.round(100 * dollars(state));
    }
  }
}

/** One rule's moves. It keeps its place in them, and its next stake, among the state's counts. */
export class Mover {
  readonly #steps: Step[];
  readonly #heard: number[];
  readonly #own: number[];
  readonly #place: number;
  readonly #next: number;
  readonly #fitted: (cents: number) => number;

  constructor(rule: Rule, { steps, heard, unit }: Moves, formulas: Formulas, fitted: (cents: number) => number) {
    this.#steps = steps.map((move) => stepOf(move, unit, (dollars) => formulas.of(dollars, rule)));
    this.#heard = formulas.spotsOf(heard);
    this.#own = formulas.spotsOf([rule.bet]);
    [this.#place, this.#next] = times(2, () => formulas.reserve(rule.reset ?? "session"));
    this.#fitted = fitted;
  }

  /** Undefined until a win has moved it. */
  stake({ counts }: State): number | undefined {
    return counts[this.#next] === AFRESH ? undefined : Math.max(0, counts[this.#next]);
  }

  /** A roll moves it once, by the newest bet that it decided. `wanted` is for a number that was not up. */
  afterRoll(before: State, state: State, decided: readonly Decided[], wanted: Formula<State>): void {
    const heard = decided.filter(({ spot }) => this.#heard.includes(spot));
    const { counts } = state;
    const newest = heard.at(-1);
    if (newest?.decision === "won") {
      const wins = heard.filter(({ decision }) => decision === "won");
      const up = wins.findLast(({ spot }) => this.#own.includes(spot))?.stake ?? before.stakes[this.#own[0]];
      const winnings = sum(wins.map(({ net }) => net));
      const next = this.#fitted(this.#steps[counts[this.#place]](up || wanted(before), winnings, state));
      if (Number.isNaN(next)) throw new GameFault("the amount of a move is not a number");
      counts[this.#next] = next > 0 ? next : DOWN;
      counts[this.#place] = Math.min(counts[this.#place] + 1, this.#steps.length - 1);
    }
    if (newest?.decision === "lost" || (state.sevenOut && counts[this.#next] === DOWN)) {
      counts[this.#place] = 0;
      counts[this.#next] = AFRESH;
    }
  }
}
