/** The limits that docs/scenarios.md states. */
export const LIMITS = {
  fileBytes: 1024 * 1024,
  nesting: 32,
  recordedThrows: 10_000_000,
  players: 100,
  games: 1e13,
  variants: 1000,
  expression: 1000,
  cents: 2 ** 53,
  turns: 100_000,
  rolls: 1_000_000,
} as const;
