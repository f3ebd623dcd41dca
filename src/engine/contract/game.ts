// What a game gives the reader of scenarios.

import type { Field, Path, Shape } from "../../lib/schema/fields.ts";
import type { MapNode, Node } from "../../lib/schema/tree.ts";
import type { Outline } from "./outline.ts";
import type { GameKind, Job, PlayingOf } from "./worker.ts";

export interface Game<Settings = unknown, Contender = unknown> {
  name: string;
  /** The scenario keys that this game adds. */
  keys: Shape;
  /** One entry of `compare`. */
  contender: Field<Contender>;
  /** The charts that its panels name, so that stale ones can be cleared from a report's folder. */
  charts: string[];
  /** Checks one variant's keys against each other. The model is only used if no fault was found. */
  model(settings: Settings, check: Check, contender?: { value: Contender; path: Path }): Model;
  /** Writes out in full a shorthand that this path leads into, so that a sweep or `--set` can change part of it. */
  spellOut?(tree: MapNode, path: readonly string[]): MapNode;
  /** These settings, with the defaults that this model leans on written out. */
  withDefaults?(given: Partial<Settings>, model: Model): object;
  /** One setting of a scenario that was stored in format 1, as it must now be written to mean the same. */
  fromFormat1?(node: Node, place: StoredAt): Node;
  /** A model for tallies that an earlier release counted, without the figures that those cannot give. */
  forEarlierCounts?(model: Model, release: EarlierRelease): Model;
  /** For `dicelab list`. */
  catalogues(): Promise<Catalogue[]>;
}

/** The releases whose checkpoints and shards hold fewer counts than today's. */
export type EarlierRelease = "1.0" | "1.1";

export interface StoredAt {
  /** Its dotted path, `folded`; empty for the whole scenario, which comes last. */
  path: string;
  /** The setting, and the whole scenario, as they were stored. */
  stored: Node;
  tree: MapNode;
  /** For one of the values of a sweep: how that names its variant. */
  labelOf?: (value: unknown) => string;
}

export interface Check {
  purpose: "run" | "exact" | "replay" | "play";
  /** The swept keys, `folded`. They show what the scenario is about. */
  swept: readonly string[];
  fault(path: Path, message: string): void;
  /** A fault of this variant alone. It is left out with a warning, unless no variant would remain. */
  leaveOut(path: Path, message: string): void;
  /** Whether these keys were read without a fault, so that a further complaint is not just an echo. */
  sound(...keys: string[]): boolean;
  /** Runs `work`, and turns its InputError into a fault at `path`. */
  attempt<T>(path: Path, work: () => T): T | undefined;
}

export interface Catalogue {
  topic: string;
  title: string;
  header: string[];
  rows: () => string[][];
  /** The source of an entry, by its name. */
  sources?: Map<string, string>;
}

/** One variant of a scenario, checked and ready. It is plain data, in a part for each kind of reader. */
export interface Model<K extends GameKind = GameKind> {
  /** For engines, solvers and estimators. */
  job: Job<K>;
  /** For findings, tables and charts. */
  outline: Outline;
  /** For `play` and `replay`. */
  playing: PlayingOf<K>;
  /** The compared strategy's name. */
  contender?: string;
  /** Warnings about the scenario, which hold whatever the dice do. */
  caveats?: string[];
}

export function isOfKind<K extends GameKind>(model: Model, kind: K): model is Model<K> {
  return model.job.kind === kind;
}
