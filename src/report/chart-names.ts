/** The charts that any game may have, beside those that its panels name. */
export const CHART_NAMES: string[] = [
  "outcomes",
  "comparison",
  "sweep",
  "net",
  "risk",
  "bankroll",
  "lengths",
  "convergence",
  "night",
  "luck",
  "totals",
  "sevens",
  "faces",
  "hands",
];
