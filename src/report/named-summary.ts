// The summary and the warnings that both the terminal and report.html open with.

import { rollsSummaryOf } from "../games/log-reports.ts";
import { isRolls, type Reported } from "./reported.ts";
import type { Summary } from "./words/overview.ts";
import { onSkipped } from "./words/skipped.ts";
import { summaryOf } from "./words/summary.ts";
import { warningsOf } from "./words/warnings.ts";

export interface NamedSummary extends Summary {
  name: string;
  description?: string;
}

export function namedSummaryOf(reported: Reported): NamedSummary {
  if (isRolls(reported)) return { name: reported.name, ...rollsSummaryOf(reported) };
  const { name, description } = reported.scenario;
  return { name, description, ...summaryOf(reported) };
}

export function warningsOn(reported: Reported): string[] {
  return isRolls(reported) ? onSkipped(reported) : warningsOf(reported);
}
