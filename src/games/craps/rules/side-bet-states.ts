// The states of a side bet: how often each event that it names has happened, as far as any line can tell. They are
// found by trying every roll from every state. A state's index is the bet's memory, and 0 is a new bet.

import { InputError } from "../../../lib/base/errors.ts";
import { groupBy } from "../../../lib/base/lists.ts";
import { grouped } from "../../../lib/base/numbers.ts";
import { type CalledThrow, type Outcome, type Roll, type Step, testOf } from "./events.ts";
import { callOf, OFF, pointAfter, pointsAt, ROLLS } from "./pass-line.ts";

/** A line is reached when at least `least` of its goals are. */
export interface Line {
  goals: Outcome[];
  least: number;
  loses: boolean;
}

/** All that a bet's states depend on. Its payouts are not among it. */
export interface Race {
  /** The highest first. */
  lines: Line[];
  end: Outcome;
  /** Whether the roll that ends the bet can still reach a line. */
  countsLastRoll: boolean;
  crapless: boolean;
}

/** The kernel stores a state's index in 16 bits. */
const MOST_STATES = 50_000;

/** The result of a bet that reached no line, or only one that loses. */
export const NO_LINE = -1;

/** The fate of a bet that can still end in more than one way. */
const OPEN = -2;

/** One number of a state: how often an event has happened, up to `most`; or how many of some first rolls have matched. */
interface Counter {
  name: string;
  tests: ((roll: CalledThrow) => boolean)[];
  isSequence: boolean;
  /** For a sequence, this value says that a roll did not match. */
  most: number;
}

/** The memory of a bet that has been decided with this line. */
const decided = (line: number): number => -2 - line;

const nameOf = (step: Step): string => ("first" in step ? `first ${step.first.join(" then ")}` : step.event);

function countersOf({ lines, end }: Race): Counter[] {
  const steps = [end, ...lines.flatMap(({ goals }) => goals)].flat(2);
  return [...groupBy(steps, nameOf)].map(([name, own]) => {
    const [step] = own;
    if ("first" in step) return { name, tests: step.first.map(testOf), isSequence: true, most: step.first.length + 1 };
    const most = Math.max(...own.map((each) => ("times" in each ? each.times : 0)));
    return { name, tests: [testOf(step.event)], isSequence: false, most };
  });
}

const placeOf = ({ point, total, low }: Omit<Roll, "memory">): number => (point * 13 + total) * 7 + low;

export class SideBetStates {
  /** Whether the table's point makes any difference to the bet. */
  readonly readsPoint: boolean;
  readonly #race: Race;
  readonly #counters: Counter[];
  /** Every roll at every point. Those that pass the same tests are of one kind, and `#kindAt` is by `placeOf`. */
  readonly #throws: CalledThrow[];
  readonly #kinds: CalledThrow[][];
  readonly #kindAt = new Uint8Array(13 * 13 * 7);
  /** By state: the value of each counter; and the memory after each kind of roll. */
  readonly #counts: number[][];
  readonly #next: Int32Array[] = [];

  constructor(race: Race) {
    this.#race = race;
    this.#counters = countersOf(race);
    this.#throws = [OFF, ...pointsAt(race.crapless)].flatMap((point) =>
      ROLLS.map(({ low, total }) => ({ point, low, total, call: callOf(point, total, race.crapless) })),
    );
    const tests = this.#counters.flatMap((counter) => counter.tests);
    this.#kinds = [...groupBy(this.#throws, (roll) => tests.map((test) => Number(test(roll))).join("")).values()];
    for (const [kind, rolls] of this.#kinds.entries()) for (const roll of rolls) this.#kindAt[placeOf(roll)] = kind;
    this.readsPoint = this.#throws.some((roll) => this.#kindOf(roll) !== this.#kindOf({ ...roll, point: OFF }));
    this.#counts = [this.#counters.map(() => 0)];
    this.#settleEarly(this.#explore());
  }

  /** The memory after a roll. It is negative once the bet is decided. */
  after(memory: number, roll: Omit<Roll, "memory">): number {
    return this.#next[memory][this.#kindOf(roll)];
  }

  /** The line that a memory pays, or `NO_LINE`; undefined if the bet is still up. */
  lineOf(memory: number): number | undefined {
    return memory < 0 ? -2 - memory : undefined;
  }

  /** How often each event has happened. */
  countsAt(memory: number): Map<string, number> {
    const counts = this.#counts[memory];
    return new Map(this.#counters.flatMap(({ name, isSequence }, at) => (isSequence ? [] : [[name, counts[at]]])));
  }

  /** The events that no roll at this table can bring about while the bet counts them. */
  get impossibleEvents(): string[] {
    const ends = this.#checkOf(this.#race.end);
    const isEnd = (roll: CalledThrow): boolean => ends(this.#moved(this.#counts[0], roll));
    const counted = this.#race.countsLastRoll ? this.#throws : this.#throws.filter((roll) => !isEnd(roll));
    const ofEnd = this.#race.end.flat().map(nameOf);
    const ofLines = this.#race.lines.flatMap(({ goals }) => goals.flat(2).map(nameOf));
    return this.#counters
      .filter(({ name, tests }) => {
        const rolls = ofLines.includes(name) || !ofEnd.includes(name) ? counted : this.#throws;
        return !tests.every((test) => rolls.some(test));
      })
      .map(({ name }) => name);
  }

  /**
   * Follows a bet that is made at any of these points, over the rolls that `can` come. Gives the lines that it can pay,
   * and whether it ends from every state that it reaches.
   */
  walk(
    points: readonly number[],
    can: (roll: CalledThrow) => boolean = () => true,
  ): { lines: Set<number>; ends: boolean } {
    const rollsAt = groupBy(this.#throws.filter(can), ({ point }) => point);
    // Rolls of one kind that lead to the same point need only be tried once.
    const movesAt = new Map(
      [...rollsAt].map(([point, rolls]) => {
        const codes = rolls.map((roll) => 13 * this.#kindOf(roll) + pointAfter(point, roll.total, roll.call));
        return [point, [...new Set(codes)]];
      }),
    );
    const [lines, places, seen] = [new Set<number>(), [...points], new Uint8Array(13 * this.#next.length)];
    const moves = new Set<number>();
    for (const point of points) seen[point] = 1;
    for (const place of places) {
      const memory = Math.floor(place / 13);
      for (const code of movesAt.get(place % 13) ?? []) {
        const after = this.#next[memory][Math.floor(code / 13)];
        const [line, to] = [this.lineOf(after), 13 * after + (code % 13)];
        if (after !== memory) moves.add(memory);
        if (line !== undefined) lines.add(line);
        else if (!seen[to]) seen[places[places.push(to) - 1]] = 1;
      }
    }
    // Counts only rise, so a bet that can leave every state that it reaches must end.
    return { lines, ends: places.every((place) => moves.has(Math.floor(place / 13))) };
  }

  #kindOf(roll: Omit<Roll, "memory">): number {
    return this.#kindAt[placeOf(roll)];
  }

  #checkOf(outcome: Outcome): (counts: readonly number[]) => boolean {
    const alternatives = outcome.map((steps) =>
      steps.map((step) => {
        const at = this.#counters.findIndex(({ name }) => name === nameOf(step));
        return "first" in step
          ? { at, least: step.first.length, most: step.first.length }
          : { at, least: step.times, most: Infinity };
      }),
    );
    return (counts) =>
      alternatives.some((all) => all.every(({ at, least, most }) => counts[at] >= least && counts[at] <= most));
  }

  #moved(counts: readonly number[], roll: CalledThrow): number[] {
    return this.#counters.map(({ tests, isSequence, most }, at) => {
      const count = counts[at];
      if (!isSequence) return count < most && tests[0](roll) ? count + 1 : count;
      return count >= tests.length ? count : tests[count](roll) ? count + 1 : most;
    });
  }

  /** Finds every state and its moves. Returns the line that each state has reached. */
  #explore(): number[] {
    const { lines, end, countsLastRoll } = this.#race;
    const [ends, goals] = [this.#checkOf(end), lines.map((line) => line.goals.map((goal) => this.#checkOf(goal)))];
    const lineAt = (counts: readonly number[]): number => {
      const index = lines.findIndex(({ least }, line) => goals[line].filter((holds) => holds(counts)).length >= least);
      return lines[index]?.loses ? NO_LINE : index;
    };
    const keyOf = (counts: readonly number[]): string => String.fromCharCode(...counts);
    const known = new Map([[keyOf(this.#counts[0]), 0]]);
    const reached = [NO_LINE];
    const memoryOf = (counts: number[], before: number): number => {
      if (ends(counts)) return decided(countsLastRoll ? lineAt(counts) : reached[before]);
      const key = keyOf(counts);
      let memory = known.get(key);
      if (memory === undefined) {
        const line = lineAt(counts);
        // Nothing beats the highest line, so the bet need not be followed further.
        memory = line === 0 ? decided(0) : this.#counts.push(counts) - 1;
        if (memory >= MOST_STATES)
          throw new InputError(
            `it has over ${grouped(MOST_STATES)} states, which is the limit: each thing that it collects doubles them; name fewer`,
          );
        if (memory > 0) reached.push(line);
        known.set(key, memory);
      }
      return memory;
    };
    for (const [memory, counts] of this.#counts.entries())
      this.#next.push(Int32Array.from(this.#kinds, ([roll]) => memoryOf(this.#moved(counts, roll), memory)));
    return reached;
  }

  /** A bet is decided as soon as it can end in only one way, but a line pays only once it has been reached. */
  #settleEarly(reached: readonly number[]): void {
    // Counts only rise, so a state leads only to those with a higher sum, or to itself.
    const sums = this.#counts.map((counts) => counts.reduce((a, b) => a + b, 0));
    const fates: number[] = sums.map(() => OPEN);
    for (const memory of [...sums.keys()].sort((a, b) => sums[b] - sums[a])) {
      const next = this.#next[memory];
      let fate: number | undefined;
      next.forEach((to, kind) => {
        if (to === memory) return;
        const own = this.lineOf(to) ?? fates[to];
        if (to >= 0 && own !== OPEN && (own === NO_LINE || own === reached[to])) next[kind] = decided(own);
        fate = fate === undefined || fate === own ? own : OPEN;
      });
      fates[memory] = fate ?? OPEN;
    }
  }
}
