/** The limits that docs/scenarios.md states. */
export const LIMITS = {
  fileBytes: 1024 * 1024,
  /** A run.json holds every row of a report, so it may be far larger than a scenario. */
  runBytes: 400 * 2 ** 20,
  nesting: 32,
  /** Of one list or set of keys. No key takes as many, and a list that is a little too long hears its own limit. */
  entries: 2000,
  recordedThrows: 10_000_000,
  /** Room for the most throws, with a few more columns. */
  diceFileBytes: 400 * 2 ** 20,
  nights: 100_000,
  players: 100,
  games: 1e13,
  variants: 1000,
  expression: 1000,
  cents: 2 ** 53,
  turns: 100_000,
  /** What a stop rule may ask for; and the most of one session, which leaves its last bets room to be decided. */
  stopRolls: 1_000_000,
  rolls: 1_010_000,
} as const;
