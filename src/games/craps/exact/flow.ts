// One pass of distribution.ts: pushes probability through the positions until every session has ended. The clocks
// (rolls, decisions, shooters) are not part of a position: each reading of them has a layer of chances, played in turn.

import type { Budget } from "./budget.ts";
import { grown, type Positions } from "./positions.ts";
import { type Clock, isOver } from "./table-states.ts";

/** About -log2(chance). It is counted in a loop, since the last digit of a logarithm may differ between machines. */
function halvingsTo(chance: number): number {
  let halvings = 0;
  for (let bar = 0.5; chance <= bar && bar > 1e-30; bar /= 2) halvings++;
  return halvings;
}

/** Two chances for each position: of being there, and of being there with no bet cut so far. */
class Layer {
  chances = new Float64Array(0);
  readings: number[] = [];
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  fit(positions: number): Float64Array {
    const before = this.chances;
    if (before.length >= 2 * positions) return before;
    this.chances = grown(before, 2 * positions);
    this.#budget.spend(0, this.chances.byteLength - before.byteLength);
    return this.chances;
  }
}

export class Flow {
  /** By table state: the expected number of visits in a session. */
  visits = new Float64Array(0);
  /** The chance that some bet is cut or not made. */
  short = 0;
  /** Totals over the positions dropped as negligible: their chance, and their chance times their money squared. */
  readonly dropped = { chance: 0, squares: 0 };
  readonly #positions: Positions;
  readonly #clocks: readonly Clock[];
  readonly #negligible: number;
  readonly #budget: Budget;
  /** The probability that has been rolled from each position of the current layer. */
  readonly #played: Layer;
  /** The sessions that have stopped betting. No clock matters to them, so they are played together at the end. */
  readonly #runOut: Layer;
  readonly #spare: Layer[] = [];

  /** A position less likely than `negligible` is dropped. */
  constructor(positions: Positions, clocks: readonly Clock[], negligible: number, budget: Budget) {
    this.#negligible = negligible;
    this.#positions = positions;
    this.#clocks = clocks;
    this.#budget = budget;
    this.#played = new Layer(budget);
    this.#runOut = new Layer(budget);
  }

  /** Calls `ended` with each position in which a session can end. */
  play(ended: (position: number, chance: number) => void): void {
    const positions = this.#positions;
    const [first, opening] = [this.#layer(this.#clocks.map(() => 0)), positions.opening()];
    first.fit(positions.count).fill(1, 2 * opening, 2 * opening + 2);
    for (let layers = [first], tick = 0; layers.length > 0; tick++) {
      const later = new Map<string, Layer>();
      let going = 0;
      for (const layer of layers) {
        this.#circulate(layer, (left) => {
          if (layers.length === 1) this.#budget.reach((tick + this.#shareGone(left)) / (this.#clocks[0]?.most ?? 1));
        });
        going += this.#passOn(layer, later);
        this.#spare.push(layer);
      }
      this.#budget.reach(Math.max(this.#shareGone(going), (tick + 1) / (this.#clocks[0]?.most ?? 1)));
      layers = going > 0 ? [...later.values()] : [];
    }
    this.#circulate(this.#runOut, () => {});
    const played = this.#played.fit(positions.count);
    for (let position = 0; position < positions.count; position++) {
      if (played[2 * position] > 0 && isOver(positions.tableState[position])) ended(position, played[2 * position]);
    }
    this.#passOn(this.#runOut, new Map());
  }

  /**
   * The share of the work done when the chance `left` remains. That chance falls geometrically, so the work follows its
   * logarithm. A pass ends with many positions just below `negligible`.
   */
  #shareGone(left: number): number {
    return Math.min(1, halvingsTo(left) / halvingsTo(1000 * this.#negligible));
  }

  #layer(readings: number[]): Layer {
    const layer = this.#spare.pop() ?? new Layer(this.#budget);
    layer.readings = readings;
    return layer;
  }

  /** Follows the transitions that advance no clock, until only negligible chances are left to play. */
  #circulate(layer: Layer, onSweep: (left: number) => void): void {
    for (let moved = this.#sweep(layer); moved > 0; moved = this.#sweep(layer)) onSweep(moved);
  }

  /** Chances are passed on in place, so one sweep can carry them through many rolls. Returns how much it passed on. */
  #sweep(layer: Layer): number {
    const positions = this.#positions;
    const negligible = this.#negligible;
    const betting = layer !== this.#runOut;
    const { count } = positions;
    let [waiting, played] = [layer.fit(count), this.#played.fit(count)];
    let moved = 0;
    let steps = count;
    for (let position = 0; position < count; position++) {
      const at = 2 * position;
      if (waiting[at] < negligible) continue;
      const tableState = positions.tableState[position];
      if (betting && tableState.ending !== undefined) continue;
      if (positions.firstLink[position] === 0) {
        positions.open(position);
        waiting = layer.fit(positions.count);
        played = this.#played.fit(positions.count);
      }
      const { next, firstLink, rollsPerArrival } = positions;
      const { chances, untimed } = tableState;
      const chance = waiting[at] * rollsPerArrival[position];
      const uncut = tableState.short ? 0 : waiting[at + 1] * rollsPerArrival[position];
      if (tableState.short) this.short += waiting[at + 1];
      for (let move = 0, link = firstLink[position]; move < untimed; move++, link++) {
        const to = 2 * next[link];
        waiting[to] += chance * chances[move];
        waiting[to + 1] += uncut * chances[move];
      }
      if (untimed > 0) moved += chance;
      steps += untimed + 4;
      // Transitions back to the same position are already counted in `rollsPerArrival`.
      waiting[at] = waiting[at + 1] = 0;
      played[at] += chance;
      played[at + 1] += uncut;
    }
    this.#budget.spend(steps);
    return moved;
  }

  /** After `#circulate`, empties a layer into the next layers and the run-out. Returns the chance that plays on. */
  #passOn(layer: Layer, later: Map<string, Layer>): number {
    const positions = this.#positions;
    const { count } = positions;
    const [waiting, played] = [layer.fit(count), this.#played.fit(count)];
    const targets = this.#clocks.map((_, index) => this.#after(layer, index + 1, later));
    let going = 0;
    let steps = count;
    for (let position = 0; position < count; position++) {
      const at = 2 * position;
      if (waiting[at] > 0) this.#leave(layer, position);
      const chance = played[at];
      if (chance === 0) continue;
      const uncut = played[at + 1];
      played[at] = played[at + 1] = 0;
      const { id, moves, chances, untimed } = positions.tableState[position];
      if (id >= this.visits.length) this.visits = grown(this.visits, id + 1);
      this.visits[id] += chance;
      for (let move = untimed; move < moves.length; move++) {
        const target = targets[moves[move].ticks - 1];
        const timeUp = target === this.#runOut;
        const to = positions.after(position, move, timeUp);
        const arrived = target.fit(to + 1);
        arrived[2 * to] += chance * chances[move];
        arrived[2 * to + 1] += uncut * chances[move];
        if (!timeUp) going += chance * chances[move];
      }
      steps += 2 * (moves.length - untimed);
    }
    this.#budget.spend(steps);
    return going;
  }

  /** The layer in which the first `ticks` clocks have advanced; the run-out if that ends the session. */
  #after({ readings }: Layer, ticks: number, later: Map<string, Layer>): Layer {
    const moved = readings.map((reading, clock) => (clock < ticks ? reading + 1 : reading));
    if (moved.some((reading, clock) => reading >= this.#clocks[clock].most)) return this.#runOut;
    const layer = later.get(moved.join()) ?? this.#layer(moved);
    later.set(moved.join(), layer);
    return layer;
  }

  /** A chance still waiting after `#circulate` either has stopped betting and joins the run-out, or is dropped. */
  #leave(layer: Layer, position: number): void {
    const { chances } = layer;
    const at = 2 * position;
    const { ending, state } = this.#positions.tableState[position];
    if (ending !== undefined && layer !== this.#runOut) {
      const runOut = this.#runOut.fit(position + 1);
      runOut[at] += chances[at];
      runOut[at + 1] += chances[at + 1];
    } else {
      const money = Math.abs(this.#positions.net[position]) + state.onTable;
      this.dropped.chance += chances[at];
      this.dropped.squares += chances[at] * money * money;
    }
    chances[at] = chances[at + 1] = 0;
  }
}
