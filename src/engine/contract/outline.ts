// Which figures a variant has, and how they are set out.
import { briefPercent } from "../../lib/base/numbers.ts";
import type { Figure, Format } from "./figures.ts";

/** How a metric is told. In its words, # stands for the subject. */
export interface Measure {
  /** A heading. */
  label: string;
  /** The subject of a sentence, such as "the chance to leave ahead". */
  phrase: string;
  format: Format;
  /** Absent if neither end is better. */
  better?: "higher" | "lower";
  /** What the best strategy does, in the singular and the plural. */
  best?: [string, string];
  /** What follows its value in a sentence, such as " a session". */
  per?: string;
  /** The heading under which it is shown negated, as a cost. `phrase` then speaks of the cost too. */
  asCost?: string;
  /** The subject that a headline means if it names none. */
  usual?: string;
  /** For a metric that some scenarios lack: what it takes. */
  only?: string;
  /** Its subject is a fraction, which is told as a percentage. */
  subjectIsShare?: boolean;
  /** The metric that it estimates with less luck. The two have one exact value. */
  sharpens?: string;
  /** A value to mark in charts. */
  level?: { value: number; label: string };
  /** Games cannot estimate it, so even in a run it has only an exact value. */
  solvedOnly?: boolean;
}

/** A figure with the words for it. Across variants, those with one label are the same figure. */
export interface Labelled extends Figure {
  label: string;
}

export interface Headline extends Labelled {
  phrase: string;
  best?: string[];
  /** A fair share, where that differs from table to table. */
  fair?: number;
  /** For any but the first: whether a sweep's findings open with it too. */
  told?: boolean;
}

export function headlineFor(measures: Outline["measures"], metric: string, subject: string | null = null): Headline {
  const { label, phrase, best, subjectIsShare } = measures[metric];
  const named = (text: string): string =>
    text.replace("#", () => (subjectIsShare ? briefPercent(Number(subject)) : (subject ?? "")));
  return { metric, subject, label: named(label), phrase: named(phrase), best: best?.map(named) };
}

/** One set of estimates drawn side by side. */
export interface Panel {
  chart: string;
  title: string;
  /** The title of the axis of labels, and of values. */
  axes: [string, string];
  points: Labelled[];
  fair?: { value: number; label: string };
  /** `numbered` runs along a number line; `ranked` has the best first. */
  order?: "numbered" | "ranked";
}

/** A figure that `compare` tests. */
export interface Compared extends Labelled {
  /** What comparison.csv calls it, if not by its metric and subject. */
  name?: string;
}

export interface Outline {
  noun: "game" | "decision" | "session";
  /** By metric, in the order of summary.csv. */
  measures: Record<string, Measure>;
  /** The figures to follow over a sweep. The first is the headline: what the scenario is about. */
  headlines: Headline[];
  /** By metric: what the scenario lacks for it to be anything but 0. */
  moot?: Record<string, string | false>;
  /** Whether the scenario named its headline. */
  asked?: boolean;
  /** What the table of variants shows beside the headline. */
  overview: Headline[];
  /** The figure that convergence.csv follows, beside the headline. */
  converging: Labelled;
  compared: Compared[];
  /** The metric of the games that nobody wins, which are no part of anyone's fair share. */
  unshared?: string;
  /** The metrics that `precision` applies to beside the headline, unless that was asked for. */
  precise: string[];
  /** The histograms that go in lengths.csv. The first is drawn. */
  lengthUnits: string[];
  /** The header of `Engines.row`. */
  perGame: string[];
  panels: Panel[];
}
