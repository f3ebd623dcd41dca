import type { Figures } from "../../engine/contract/figures.ts";
import type { ResultRow, VariantResult } from "../../engine/result/result.ts";
import type { Swept } from "../../engine/scenario/sweep.ts";
export interface Finding {
  text: string;
  /** The metric that it opens with. It comes first if that is the headline. */
  on?: string;
}

export type Caller = (variant: VariantResult) => string;

/** What a ranking by one figure leaves out. */
export interface Asides {
  /** Where the answer alone would mislead: a clause to end it with, and a sentence that bears that out. */
  but?: { clause: string; sentence: string };
  more: string[];
}

/** The words of one kind of game. Each is plain text; a line that starts with two spaces belongs to the one before. */
export interface GameWording<Setup = unknown, Advice = unknown> {
  /** What was played, in parts of a few words. The variants of a run show those that they share. */
  title(setup: Setup, comparing: boolean): string[];
  /** The scenario as it was understood. */
  setting(setup: Setup, comparing: boolean): string[];
  /** On one variant, in the order that suits most questions. */
  findings(setup: Setup, figures: Figures): Finding[];
  /** A swept value, to follow "with", where the game has better words than the key's own. */
  swept?(setup: Setup, key: string, value: Swept, comparing: boolean): string | undefined;
  /** What a swept key stands for beside `compare`, if its name would mislead. */
  sweptKeys?: Record<string, string>;
  /** What a ranking of strategies holds for, such as "against three who play …". `ownFigure` is whether the headline is the compared player's. */
  against?(setup: Setup, ownFigure: boolean): string;
  asides?(variants: readonly VariantResult[], leaders: readonly VariantResult[], called: Caller): Asides;
  /** The answer to a sweep that asks a question of its own; otherwise nothing. */
  onSweep?(variants: readonly VariantResult[]): string[];
  /** What must be read with the answer, whatever that is. */
  provisos?(variants: readonly VariantResult[], called: Caller): string[];
  /** What it adds to the table of variants. */
  table?: {
    columns: { title: string; cell: (variant: VariantResult) => string; number: (variant: VariantResult) => number }[];
    note(first: VariantResult): string | undefined;
  };
  /** Where play often departed from what the strategy asked for. */
  departures?(setup: Setup, variant: VariantResult): string[];
  doubts?(rows: readonly ResultRow[]): string[];
  advice?(advice: Advice): string[];
}
