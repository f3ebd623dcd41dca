// A worker's main work: play a range of games, and tally them.
import { batches, type Counter, type Engine, type Simulator, type Workshop } from "../game/simulator.ts";
import { addProducts } from "../tally/products.ts";
import { addTally, emptyTally, type Tally } from "../tally/tally.ts";
import { leaveTrail, markAfter } from "../tally/trail.ts";
import type { Played, Player, PlayTask } from "./tasks.ts";

/** A variant with its engine built. */
export interface Rig {
  player: Player;
  simulator: Simulator;
  engine: Engine<unknown>;
  counter: Counter<unknown>;
}

export function rigOf(workshop: Workshop, player: Player, { key }: PlayTask): Rig {
  const simulator = workshop.simulator(player.job.setup, player.prepared);
  return { player, simulator, engine: simulator.engine(player.engine, key), counter: simulator.counter() };
}

function rowsOf(rigs: readonly Rig[], outcomes: readonly unknown[], first: number, count: number): Buffer {
  let text = "";
  for (let index = 0; index < count; index++) {
    for (let variant = 0; variant < rigs.length; variant++) {
      const { player, simulator } = rigs[variant];
      text += `${player.rowStart}${first + index},${simulator.row(outcomes[variant], index)}\n`;
    }
  }
  return Buffer.from(text);
}

/** `onVariant` hears which variant is about to play, so that a failure can name it. */
export function playRange(
  rigs: readonly Rig[],
  first: number,
  last: number,
  onVariant: (index: number) => void,
): Played {
  const started = performance.now();
  const tallies: Tally[] = rigs.map(() => emptyTally());
  const rows: Buffer[] | undefined = rigs[0].player.rowStart === undefined ? undefined : [];

  for (let from = first; from <= last; from = markAfter(from) + 1) {
    for (const [game, count] of batches(from, Math.min(last, markAfter(from)))) {
      const outcomes = rigs.map(({ engine, counter }, index) => {
        onVariant(index);
        const own = engine(game, count);
        counter.add(own, game, count);
        return own;
      });
      if (rigs.length > 1)
        addProducts(
          tallies,
          rigs.map(({ simulator }, i) => simulator.paired?.(outcomes[i], count) ?? []),
          count,
        );
      rows?.push(rowsOf(rigs, outcomes, game, count));
    }
    rigs.forEach(({ counter, player }, index) => {
      const stretch = counter.take();
      leaveTrail(stretch, markAfter(from), player.job.trailed);
      addTally(tallies[index], stretch);
    });
  }
  return { tallies, rows: rows && new Uint8Array(Buffer.concat(rows)), seconds: (performance.now() - started) / 1000 };
}
