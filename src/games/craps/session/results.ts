// How a session's net is summed up, alike for games that are played and for those that are solved.

export const NET_QUANTILES = [0.01, 0.05, 0.25, 0.5, 0.75, 0.95, 0.99];

/** Ends with a tenth of the bankroll or less. */
export function isBust(net: number, bankroll: number): boolean {
  return bankroll < Infinity && 10 * (bankroll + net) <= bankroll;
}
