// LCR's worker calls in the lab: solving a table, playing a replay through, and working out chances.
import type { DiceSource } from "../../../engine/play/dice-source.ts";
import { Forecaster, type NoChances, type MoveChances } from "../play/chances.ts";
import type { Choice, Fork } from "../play/moves.ts";
import { type GameOutcome, replayLcr, type ReplayMachine, type ReplayState } from "../play/replay.ts";
import { judge, type Judged } from "../play/review.ts";
import { seatingOf } from "../play/seating.ts";
import type { Position } from "../play/turns.ts";
import type { LineUp } from "../scenario/keys.ts";

/** The chances at a fork, with what they assume. */
export interface Hint {
  fork: Fork;
  prospects: MoveChances[] | NoChances;
  playingBest: number[];
  /** By seat: the name of the strategy that it is assumed to play afterwards. */
  strategies: string[];
}

// A worker serves one table. Its first call, `openReplay` or `openForecaster`, sets one of these.
let replay: ReplayMachine;
let forecaster: Forecaster;

export const LCR_CALLS = {
  solve: (lineUp: LineUp): Uint8Array | undefined => seatingOf(lineUp).policy,

  openReplay(lineUp: LineUp, policy: Uint8Array | undefined, dice: DiceSource): void {
    replay = replayLcr(seatingOf(lineUp, policy), dice);
  },
  outcome: (): GameOutcome => replay.outcome,
  after: (turns: number): ReplayState => replay.after(turns),

  /** `playing` says who is a person. */
  openForecaster(lineUp: LineUp, policy: Uint8Array | undefined, playing?: LineUp): void {
    forecaster = new Forecaster(seatingOf(lineUp, policy), playing);
  },
  winsAt: (position: Position): number[] | NoChances => forecaster.winsAt(position),
  hint: (fork: Fork): Hint => ({
    fork,
    prospects: forecaster.at(fork),
    playingBest: forecaster.playingBest(fork),
    strategies: forecaster.tableAfter(fork).seats.map(({ strategy }) => strategy.name),
  }),
  judge: (choice: Choice): Judged | NoChances => judge(forecaster, choice),
};

export type LcrCalls = typeof LCR_CALLS;
