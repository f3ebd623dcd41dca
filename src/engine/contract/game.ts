// The interface through which a game reads its scenario keys and builds a model of each variant.

import type { Params } from "../../lib/expression/parse.ts";
import type { Field, Path, Shape } from "../../lib/schema/fields.ts";
import type { MapNode, Node } from "../../lib/schema/tree.ts";
import type { Facts } from "./measures.ts";
import type { Outline } from "./outline.ts";
import type { GameKind, Job, PlayingOf } from "./worker.ts";

export interface Game<Settings = unknown, Contender = unknown> {
  name: string;
  /** The scenario keys that this game adds. */
  keys: Shape;
  /** One entry of `compare`. */
  contender: Field<Contender>;
  /** The dotted paths, `folded`, of the numbers that may be written as expressions of `params`. */
  computedKeys: RegExp;
  /** The charts that its panels name, so that stale ones can be cleared from a report's folder. */
  charts: string[];
  /** Cross-checks one variant's keys and builds its model. The model is used only if no error was reported. */
  model(settings: Settings, check: Check, contender?: { value: Contender; path: Path }): Model;
  /** What measures may read of the model's games. Throws an InputError if it can have no measures. */
  facts(model: Model): Facts;
  /** Expands any shorthand that `path` leads into, so that a sweep or `--set` can change part of it. */
  spellOut?(tree: MapNode, path: readonly string[]): MapNode;
  /** The settings, by their paths, with which a scenario plays one entry of `compare` by itself. */
  settingsFor(contender: Contender): [path: string[], value: unknown][];
  /** The given settings, plus the defaults that the model relies on. */
  withDefaults?(given: Partial<Settings>, model: Model): object;
  /** Rewrites one setting of a format 1 scenario so that it keeps its meaning in the current format. */
  fromFormat1?(node: Node, place: StoredAt): Node;
  /** Adapts a model to an earlier release's tallies, by dropping the figures that they cannot give. */
  forEarlierCounts?(model: Model, release: EarlierRelease): Model;
  /** For `dicelab list`. */
  catalogues(): Promise<Catalogue[]>;
}

/** The releases that wrote format 1, whose checkpoints and shards do not list the metrics that they counted. */
export type EarlierRelease = "1.0" | "1.1";

export interface StoredAt {
  /** The setting's dotted path, `folded`. Empty for the whole scenario, which is visited last. */
  path: string;
  /** The setting, and the whole scenario, as they were stored. */
  stored: Node;
  tree: MapNode;
  /** Set if the setting is one value of a sweep: gives the text that a value adds to its variant's label. */
  labelOf?: (value: unknown) => string;
}

export interface Check {
  purpose: "run" | "exact" | "replay" | "play";
  /** Set for a candidate of a search, which is skipped if the table would not take its stakes. */
  isCandidate?: boolean;
  /** The swept keys, `folded`. They show what the scenario is about. */
  swept: readonly string[];
  params: Params;
  fault(path: Path, message: string): void;
  /** Reports an error in this variant alone. The variant is dropped with a warning, unless none would remain. */
  leaveOut(path: Path, message: string): void;
  /** Whether these keys were read without error. Use it to avoid reporting errors that only follow from others. */
  sound(...keys: string[]): boolean;
  /** Whether the scenario has a value at this path, sound or not. */
  has(path: Path): boolean;
  /** Runs `work`, and reports any InputError from it at `path`. */
  attempt<T>(path: Path, work: () => T): T | undefined;
}

export interface Catalogue {
  topic: string;
  title: string;
  header: string[];
  rows: () => string[][];
  /** The source text of each entry, by name. */
  sources?: Map<string, string>;
}

/** One validated variant of a scenario, as plain data, with a part for each kind of consumer. */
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
