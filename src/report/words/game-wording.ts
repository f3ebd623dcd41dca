// The interface through which each kind of game supplies the sentences of its reports.

import type { Figures } from "../../engine/contract/figures.ts";
import type { AdviceOf, GameKind, SetupOf } from "../../engine/contract/worker.ts";
import type { ResultRow, VariantResult } from "../../engine/result/result.ts";
import type { SearchResult } from "../../engine/result/search-result.ts";
import type { Swept } from "../../engine/scenario/sweep.ts";

export interface Finding {
  text: string;
  /** The metric that the text opens with, and any subject after a space. It comes first if that is the headline. */
  on?: string;
}

/** A table of the game's own. `numbers` has the numbers behind each row's last cells, for sorting. */
export interface Sheet {
  title: string;
  header: string[];
  rows: string[][];
  numbers: (number | null)[][];
  note: string;
}

export type VariantNamer = (variant: VariantResult) => string;

/** What a ranking by one figure leaves out. */
export interface RankingNotes {
  /** Where the answer alone would mislead: a clause to append to it, and a sentence that supports the clause. */
  but?: { clause: string; sentence: string };
  more: string[];
}

/** The words of one kind of game. Each is plain text; a line that starts with two spaces belongs to the one before. */
export interface GameWording<K extends GameKind> {
  /** What was played, in parts of a few words. A run's title has the parts that all its variants share. */
  title(setup: SetupOf<K>, comparing: boolean): string[];
  /** The scenario as it was understood. */
  setting(setup: SetupOf<K>, comparing: boolean): string[];
  /** The lines of `setting` that restate the user's own system, which go beside the answer. */
  system?(setup: SetupOf<K>): string[];
  /** The findings on one variant, in the order that suits most questions. */
  findings(setup: SetupOf<K>, figures: Figures): Finding[];
  /** A swept value, to follow "with", where the game has better words than the key's own. */
  swept?(setup: SetupOf<K>, key: string, value: Swept, comparing: boolean): string | undefined;
  /** Names for swept keys whose own names would mislead when the scenario also has `compare`. */
  sweptKeys?: Record<string, string>;
  /**
   * The conditions under which a ranking holds, such as "against three who play …". `ownFigure` is whether the headline
   * figure is the compared player's.
   */
  against?(setup: SetupOf<K>, ownFigure: boolean): string;
  asides?(
    variants: readonly VariantResult<K>[],
    leaders: readonly VariantResult<K>[],
    called: VariantNamer,
  ): RankingNotes;
  /** The answer for a sweep that the game words specially; empty for any other sweep. */
  onSweep?(variants: readonly VariantResult<K>[]): string[];
  /** What must be said beside the winner of a search, after its `system`. */
  onSearch?(winner: VariantResult<K>, search: SearchResult): string[];
  /** Caveats that accompany any answer. */
  provisos?(variants: readonly VariantResult<K>[], called: VariantNamer): string[];
  /** The game's extra columns and note for the table of variants. */
  table?: {
    columns: {
      title: string;
      cell(this: void, variant: VariantResult<K>): string;
      number(this: void, variant: VariantResult<K>): number;
    }[];
    note(first: VariantResult<K>): string | undefined;
  };
  /** The return tables of the variants' bets: for the page, and as the rows of returns.csv with their header. */
  returns?: {
    sheets(variants: readonly VariantResult<K>[]): Sheet[];
    rows(variants: readonly VariantResult<K>[]): (string | number | boolean | null)[][];
  };
  /** Where play often departed from what the strategy asked for. */
  departures?(setup: SetupOf<K>, variant: VariantResult<K>): string[];
  doubts?(rows: readonly ResultRow[]): string[];
  advice?(advice: AdviceOf<K>): string[];
}
