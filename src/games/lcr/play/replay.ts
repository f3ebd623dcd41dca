// Replays a game in which every seat plays its strategy, on a seed's dice or on recorded ones.
import { type DiceSource, withGameNumber } from "../../../engine/play/dice-source.ts";
import { type Machine, invalidAction, ReplayCursor } from "../../../engine/play/machine.ts";
import { parseRecorded, type Recorded } from "../../../lib/dice/recorded/read.ts";
import { endEvent, type LcrEvent, throwEvents } from "./events.ts";
import { notationOf, recordedThrow } from "./recorded.ts";
import type { Seating } from "./seating.ts";
import {
  computerTurn,
  drawFrom,
  type Lanes,
  lanesOf,
  openingOf,
  type Position,
  withRecentTurn,
  starterOf,
  type Turn,
} from "./turns.ts";

export const NEXT_TURN = { type: "next turn" } as const;

export interface ReplayState {
  position: Position;
  /** The last few turns, ending with the one that led to `position`. Empty at the start. */
  recent: Turn[];
  /** The throws so far. A turn without chips has no throw, and uses no line of a file. */
  throws: number;
  lanes: Lanes;
  over: boolean;
}

export interface GameOutcome {
  /** The final position. It has no winner if the recorded dice ran out. */
  end: Position;
  throws: number;
  /** Recorded throws that the game did not need. */
  unused: number;
  /** The numbers of the turns on which someone reversed. */
  reverses: number[];
  /** The winner's longest spell without chips, if there was one: the turns that began and ended it. */
  comeback: Spell | undefined;
}

export interface Spell {
  out: number;
  back: number;
}

/** Follows each seat's longest spell without chips. */
class Spells {
  readonly longest: (Spell | undefined)[] = [];
  readonly #outSince: (number | undefined)[] = [];

  note({ state: { chips }, turns }: Position): void {
    chips.forEach((own, seat) => {
      const out = this.#outSince[seat];
      this.#outSince[seat] = own === 0 ? (out ?? turns) : undefined;
      const { out: from = 0, back = 0 } = this.longest[seat] ?? {};
      if (own > 0 && out !== undefined && turns - out > back - from) this.longest[seat] = { out, back: turns };
    });
  }
}

export interface ReplayMachine extends Machine<ReplayState, typeof NEXT_TURN, LcrEvent> {
  outcome: GameOutcome;
  /** The state after `turns` turns, or the final state. Every turn is equally quick to reach. */
  after(turns: number): ReplayState;
}

function openingState({ table }: Seating, source: DiceSource): ReplayState {
  const [starter, game] =
    "file" in source ? [table.first ?? 0, { seed: source.coins, game: 1 }] : [starterOf(table, source), source];
  return { position: openingOf(table, starter), recent: [], throws: 0, lanes: lanesOf(table, game), over: false };
}

function afterTurn(seating: Seating, before: ReplayState, recorded: Recorded | undefined): ReplayState {
  const [draw, lanes] = drawFrom(seating.table, before.lanes);
  const dice = recorded ? recordedThrow(seating, before.position.state, recorded, before.throws) : draw.dice;
  const latest = computerTurn(seating, before.position, { dice, coin: draw.coin });
  const throws = before.throws + (latest.dice.length > 0 ? 1 : 0);
  const over = latest.after.state.winner !== undefined || throws === recorded?.count;
  return { position: latest.after, recent: withRecentTurn(before.recent, latest), throws, lanes, over };
}

/** Plays the whole game once up front, so that any fault is raised before a turn is shown, and the end is known. */
export function replayLcr(seating: Seating, source: DiceSource): ReplayMachine {
  const recorded = "file" in source ? parseRecorded(source, notationOf(seating.table.faces)) : undefined;
  const opening = openingState(seating, source);
  const reverses: number[] = [];
  const cursor = new ReplayCursor(opening, (state) => afterTurn(seating, state, recorded));
  const spells = new Spells();
  spells.note(opening.position);
  withGameNumber(source, () =>
    cursor.playTo(Infinity, ({ position, recent }) => {
      spells.note(position);
      if (recent.at(-1)?.reverse) reverses.push(position.turns);
    }),
  );
  const { position: end, throws } = cursor.at(Infinity);
  const unused = recorded ? recorded.count - throws : 0;
  return {
    outcome: { end, throws, unused, reverses, comeback: spells.longest[end.state.winner ?? -1] },
    start: { state: opening, events: [] },
    after: (turns) => cursor.at(turns),
    act(before, action) {
      if (before.over) throw invalidAction(action);
      const state = afterTurn(seating, before, recorded);
      const events = state.recent.slice(-1).flatMap(throwEvents);
      if (state.over) events.push(endEvent(seating.table, opening.position.state.mover, end, throws, unused));
      return { state, events };
    },
  };
}
