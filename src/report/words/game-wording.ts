import type { Figures } from "../../engine/contract/figures.ts";
import type { AdviceOf, GameKind, SetupOf } from "../../engine/contract/worker.ts";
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
export interface GameWording<K extends GameKind> {
  /** What was played, in parts of a few words. The variants of a run show those that they share. */
  title(setup: SetupOf<K>, comparing: boolean): string[];
  /** The scenario as it was understood. */
  setting(setup: SetupOf<K>, comparing: boolean): string[];
  /** On one variant, in the order that suits most questions. */
  findings(setup: SetupOf<K>, figures: Figures): Finding[];
  /** A swept value, to follow "with", where the game has better words than the key's own. */
  swept?(setup: SetupOf<K>, key: string, value: Swept, comparing: boolean): string | undefined;
  /** What a swept key stands for beside `compare`, if its name would mislead. */
  sweptKeys?: Record<string, string>;
  /** What a ranking of strategies holds for, such as "against three who play …". `ownFigure` is whether the headline is the compared player's. */
  against?(setup: SetupOf<K>, ownFigure: boolean): string;
  asides?(variants: readonly VariantResult<K>[], leaders: readonly VariantResult<K>[], called: Caller): Asides;
  /** The answer to a sweep that asks a question of its own; otherwise nothing. */
  onSweep?(variants: readonly VariantResult<K>[]): string[];
  /** What must be read with the answer, whatever that is. */
  provisos?(variants: readonly VariantResult<K>[], called: Caller): string[];
  /** What it adds to the table of variants. */
  table?: {
    columns: {
      title: string;
      cell(this: void, variant: VariantResult<K>): string;
      number(this: void, variant: VariantResult<K>): number;
    }[];
    note(first: VariantResult<K>): string | undefined;
  };
  /** Where play often departed from what the strategy asked for. */
  departures?(setup: SetupOf<K>, variant: VariantResult<K>): string[];
  doubts?(rows: readonly ResultRow[]): string[];
  advice?(advice: AdviceOf<K>): string[];
}
