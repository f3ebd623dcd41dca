// The limits on input and on the length of games, as docs/scenarios.md states them.

export const LIMITS = {
  fileBytes: 1024 * 1024,
  /** A run.json holds every row of a report, so it may be far larger than a scenario. */
  runBytes: 400 * 2 ** 20,
  nesting: 32,
  /** Entries in one list or map. Above every key's own limit, so a slightly long list gets that key's message. */
  entries: 2000,
  recordedThrows: 10_000_000,
  /** Enough for `recordedThrows` rows with a few extra columns. */
  diceFileBytes: 400 * 2 ** 20,
  nights: 100_000,
  players: 100,
  games: 1e13,
  variants: 1000,
  candidates: 1_000_000,
  /** The combinations of a search's `worstCase`. */
  cases: 16,
  expression: 1000,
  /** The values of a list in an expression, and the moves or amounts of a rule. */
  listItems: 100,
  params: 50,
  measures: 20,
  cents: 2 ** 53,
  turns: 100_000,
  /** The most rolls that a stop rule may ask for. */
  stopRolls: 1_000_000,
  /** The most rolls in a session. The margin over `stopRolls` lets its last bets be decided. */
  rolls: 1_010_000,
} as const;
