// What the main thread asks of a worker, and what comes back.
import type { Key } from "../dice/stream.ts";
import type { Effort, EngineName, Job, Solution } from "../game/simulator.ts";
import type { Tally } from "../tally/tally.ts";

export interface Player {
  job: Job;
  engine: EngineName;
  /** Backed by shared memory, so posting it copies nothing. */
  prepared: Uint8Array | undefined;
  /** What each of its rows in games.csv starts with; absent if no rows are wanted. */
  rowStart: string | undefined;
}

/** One range of games, across all the compared variants of one point. */
export interface PlayTask {
  kind: "play";
  /** Tasks with the same `point` can reuse each other's engines. */
  point: number;
  players: Player[];
  key: Key;
  first: number;
  last: number;
}

export interface Played {
  tallies: Tally[];
  rows: Uint8Array | undefined;
  seconds: number;
}

/** `share` is where the worker writes how far it has come, from 0 to 1. */
export type SolveTask = { kind: "solve"; job: Job; effort: Effort; share: Float32Array };
export type PrepareTask = { kind: "prepare"; job: Job; share: Float32Array };
export type Task = PlayTask | SolveTask | PrepareTask;

export interface Answers {
  play: Played;
  solve: Solution;
  prepare: Uint8Array;
}

/** Piscina drops an error's class on the way back, so an explained failure travels as data. */
export type Reply<T> = { answer: T } | { failure: string; player?: number };
