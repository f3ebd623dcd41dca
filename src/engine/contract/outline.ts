// A variant's outline: which figures it has, and how reports word them and lay them out.
import { briefPercent } from "../../lib/base/numbers.ts";
import type { Figure, Format } from "./figures.ts";

/** How a metric is worded and formatted. In its texts, # stands for the subject. */
export interface Metric {
  /** A heading. */
  label: string;
  /** The subject of a sentence, such as "the chance to leave ahead". */
  phrase: string;
  format: Format;
  /** Absent if neither higher nor lower is better. */
  better?: "higher" | "lower";
  /** What the best strategy does, in the singular and the plural. */
  best?: [string, string];
  /** What follows its value in a sentence, such as " a session". */
  per?: string;
  /** The heading for when the value is shown negated, as a cost. `phrase` then describes the cost too. */
  asCost?: string;
  /** The default subject, for a headline that names none. */
  usual?: string;
  /** For a metric that some scenarios lack: what it requires, such as "needs stop.loss". */
  only?: string;
  /** The subject is a fraction, shown as a percentage. */
  subjectIsShare?: boolean;
  /** The metric of which this is a lower-variance estimate. Both have the same exact value. */
  sharpens?: string;
  /** A value to mark in charts. */
  level?: { value: number; label: string };
  /** The metric cannot be estimated by simulation, so even in a run it has only an exact value. */
  solvedOnly?: boolean;
  /** What differs for each subject, where the subjects are not alike. */
  bySubject?: Record<string, Partial<Metric>>;
}

/** How one figure is worded and formatted. */
export function metricOf(metrics: Outline["metrics"], { metric, subject }: Figure): Metric {
  const { bySubject } = metrics[metric];
  return bySubject && subject !== null ? { ...metrics[metric], ...bySubject[subject] } : metrics[metric];
}

/** A figure with the words for it. Across variants, those with one label are the same figure. */
export interface Labelled extends Figure {
  label: string;
}

export interface Headline extends Labelled {
  phrase: string;
  best?: string[];
  /** The value of a fair share, where that differs from table to table. */
  fair?: number;
  /** For a headline after the first: whether a sweep's findings also open with it. */
  told?: boolean;
}

export function headlineFor(metrics: Outline["metrics"], metric: string, subject: string | null = null): Headline {
  const { label, phrase, best, subjectIsShare } = metricOf(metrics, { metric, subject });
  const named = (text: string): string =>
    text.replace("#", () => (subjectIsShare ? briefPercent(Number(subject)) : (subject ?? "")));
  return { metric, subject, label: named(label), phrase: named(phrase), best: best?.map(named) };
}

/** One set of estimates drawn side by side. */
export interface Panel {
  chart: string;
  title: string;
  /** The titles of the label axis and the value axis. */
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
  metrics: Record<string, Metric>;
  /** The figures to follow over a sweep. The first is the headline: what the scenario is about. */
  headlines: Headline[];
  /** By metric: the setting that the scenario lacks, without which the metric is always 0. */
  moot?: Record<string, string | false>;
  /** Whether the scenario named its headline. */
  asked?: boolean;
  /** What a search weighs its aim against, the weightiest first. Default: the other headlines. */
  weighed?: Headline[];
  /** What the table of variants shows beside the headline. */
  overview: Headline[];
  /** The figure that convergence.csv follows, beside the headline. */
  converging: Labelled;
  compared: Compared[];
  /** The metric that counts games without a winner. Fair shares exclude those games. */
  unshared?: string;
  /** The metrics that `precision` applies to besides the headline, unless the scenario named its headline. */
  precise: string[];
  /** The histograms that go in lengths.csv. The first is drawn. */
  lengthUnits: string[];
  /** For a game that is timed in hours: how many of the first of `lengthUnits` make an hour. */
  perHour?: number;
  /** The names of the cells that `Engines.row` returns, and then of the measures. */
  perGame: string[];
  panels: Panel[];
}
