// The types of run.json, which is also what the library returns. Other programs rely on every name here.

/** A row of summary.csv. Each swept key adds a property. */
export interface Row {
  variant: string;
  metric: string;
  subject: string | null;
  estimate: number | null;
  stderr: number | null;
  ci_low: number | null;
  ci_high: number | null;
  exact: number | null;
  games: number | null;
  [sweptKey: string]: string | number | boolean | null;
}

/** A row of comparison.csv. Each swept key adds a property. */
export interface ComparisonRow {
  metric: string;
  a: string;
  b: string;
  /** a − b */
  difference: number | null;
  stderr: number | null;
  ci_low: number | null;
  ci_high: number | null;
  p_holm: number | null;
  exact: number | null;
  /** As in a `Row`, such as the bet. */
  subject: string | null;
  [sweptKey: string]: string | number | boolean | null;
}

/** A row of lengths.csv. Each swept key adds a property. */
export interface LengthRow {
  variant: string;
  unit: string;
  length: number;
  games: number | null;
  share: number | null;
  exact: number | null;
  [sweptKey: string]: string | number | boolean | null;
}

/** A row of net.csv, in dollars. Both ends are in the bin. Each swept key adds a property. */
export interface NetRow {
  variant: string;
  net_low: number;
  net_high: number;
  games: number | null;
  share: number | null;
  exact: number | null;
  [sweptKey: string]: string | number | boolean | null;
}

/** A row of games.csv. Its other columns depend on the game. */
export interface GameRow {
  variant: string;
  game: number;
  [column: string]: string | number | null;
}

/** One bet's return table. Its figures are exact, and are for each bet that is decided, pushes included. */
export interface ReturnRecord {
  variant: string;
  swept: Record<string, string | number | boolean>;
  bet: string;
  /** In dollars. */
  stake: number;
  /** `pays` is the net for each dollar staked, after rounding and commission: -1 for a loss. `return` is that × `chance`. */
  outcomes: { outcome: string; pays: number; chance: number; one_in: number; return: number }[];
  house_edge: number;
  hit_rate: number;
  /** The standard deviation, in stakes. */
  sd: number;
  /** In dollars, if the bet is made whenever it can be. Null for a bet with too many states. */
  cost_per_hour: number | null;
}

/** The numbers of one variant's notable games. `best` and `worst` are by net, for sessions. */
export interface NotableGames {
  variant: string;
  longest?: number;
  shortest?: number;
  best?: number;
  worst?: number;
}

export interface LogRecord {
  file: string;
  rolls: number;
  /** How many entries `--skip-bad` left out, with the first few line numbers; likewise for lines read as titles. */
  skipped: { count: number; lines: number[]; titles?: { count: number; lines: number[] } };
}

/** The run.json of `dicelab rolls`. */
export interface RollsRecord extends Pick<RunRecord, "format" | "version" | "warnings" | "rows"> {
  log: LogRecord;
}

export interface SearchRecord {
  /** How many candidates there were, and how many of them could not be played. */
  candidates: number;
  skipped: number;
  /** All the games that the search played. */
  games: number;
  /** The winner's label in `rows`; its value for each swept key; and its scenario, as in best.yaml. */
  best: {
    variant: string;
    values: Record<string, string | number | boolean>;
    meets: boolean;
    scenario: Record<string, unknown>;
  };
  /** The winner first. `values` are as they were typed, and are absent for the scenario as written. */
  finalists: { variant: string; values?: unknown[]; compare: number; tied: boolean }[];
}

export interface RunRecord {
  /** The current format is 2. A record of format 1 still opens. */
  format: 1 | 2;
  /** dicelab's version. */
  version: string;
  /** The scenario as it was understood. Running it again repeats the run. */
  scenario: Record<string, unknown>;
  seed: string | null;
  /** The most games that any variant played; null for an exact solution. */
  games: number | null;
  /** `simd`, `reference`, `mixed` or `exact`. */
  engine: string;
  threads: number;
  seconds: number;
  complete: boolean;
  warnings: string[];
  notable: NotableGames[];
  rows: Row[];
  comparisons: ComparisonRow[];
  /** Only for a search, whose finalists have the `rows`. */
  search?: SearchRecord;
  /** Only for a run over recorded rolls. `text` has them, one to a line, and `nights` counts the seeded nights. */
  log?: LogRecord & { nights: number; text: string };
  /** Only for a run that was stopped in the lab: its tallies, from which the lab can go on. */
  progress?: object;
  /** Only from the library, and only if it is asked for `distributions`. */
  lengths?: LengthRow[];
  nets?: NetRow[];
}
