// Which figures a variant has, and how they are set out.
import type { Figure, Format } from "./figures.ts";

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

export interface Outline {
  noun: "game" | "decision" | "session";
  /** By metric, in the order of summary.csv. */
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
}
