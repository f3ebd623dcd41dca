// What a game gives the rest of dicelab. Nothing outside src/games knows one game from another.
import type { Key } from "../dice/stream.ts";
import type { Field, Path, Shape } from "../schema/fields.ts";
import type { Bin, Interval } from "../stats/intervals.ts";
import type { Tally } from "../tally/tally.ts";
import type { Findings, Format } from "./figures.ts";
import type { Figure, Job } from "./worker.ts";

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
  /** For `dicelab list`. */
  catalogues(): Promise<Catalogue[]>;
}

export interface Check {
  purpose: "run" | "exact" | "replay" | "play";
  fault(path: Path, message: string): void;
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

export interface Estimate extends Figure, Interval {
  games: number;
  /** How to test it against the exact value, where such a test can be trusted. */
  audit?: "rate" | "mean";
}

export interface Measure {
  label: string;
  format: Format;
}

/** A figure with the words for it. */
export interface Labelled extends Figure {
  label: string;
}

/** One set of estimates drawn side by side. */
export interface Panel {
  chart: string;
  title: string;
  /** The title of the axis of labels, and of values. */
  axes: [string, string];
  points: Labelled[];
  fair?: { value: number; label: string };
  /** `numbered` runs along a number line; `ranked` is sorted by value. */
  order?: "numbered" | "ranked";
}

/** A figure that `compare` tests. The first decides the ranking, in which higher is better. */
export interface Compared extends Labelled {
  /** What comparison.csv calls it. */
  name: string;
  /** The mean of the first paired column, over `per`; or minus its ratio to the second. */
  kind: { per: number } | "loss ratio";
}

/** One variant of a scenario, checked and ready. */
export interface Model {
  /** What was played, in a few words. */
  title: string;
  /** The scenario as it was understood, in sentences. */
  setting: string[];
  /** The compared strategy's name. */
  contender?: string;
  noun: "game" | "decision" | "session";
  job: Job;
  /** Warnings that hold whatever the dice do. */
  caveats?: string[];
  /** Why the SIMD engine cannot play this. */
  beyondKernel?: string;
  /** Why `exact` cannot solve this, where that shows without trying. */
  beyondExact?: string;
  measures: Record<string, Measure>;
  /** The figures to follow over a sweep. The first is the headline, which the convergence chart follows too. */
  headlines: Labelled[];
  compared: Compared[];
  /** The metrics that `precision` applies to. */
  precise: string[];
  /** The histograms that go in lengths.csv. The first is drawn. */
  lengthUnits: string[];
  /** The header of `Engines.row`. */
  perGame: string[];
  panels: Panel[];
  estimates(tally: Tally, confidence: number): Estimate[];
  /** The headline figure, from the trailed sums alone. */
  headline(tally: Tally, confidence: number): Interval;
  /** Why the intervals are not to be trusted yet. */
  doubt?(tally: Tally): string | undefined;
  /** The same for lesser figures, on which no ranking and no `precision` rests. */
  lesserDoubt?(tally: Tally): string | undefined;
  /** For games played for money: the distribution of the result, in dollars. */
  net?(tally: Tally): Bin[];
  /** The money in hand after each roll of one game. */
  bankroll?: { axis: string; start: number; follow(key: Key, game: number): number[] };
  findings: Findings;
  /** Where play often departed from what the strategy asked for. */
  departures?: Findings;
  /** What `play` and `replay` start from: plain data, which only its own game can read. */
  playing: unknown;
}
