/** The charts that any game may have, beside those that its panels name. */
export const CHART_NAMES: string[] = ["comparison", "sweep", "net", "bankroll", "lengths", "convergence"];
