// What the terminal and the page both open with.
import { rollsSummaryOf } from "../wording/logs.ts";
import { onSkipped } from "../wording/skipped.ts";
import { type Summary, summaryOf } from "../wording/summary.ts";
import { warningsOf } from "../wording/warnings.ts";
import { isRolls, type Reported } from "./reported.ts";

export interface Told extends Summary {
  name: string;
  description?: string;
}

export function toldOf(reported: Reported): Told {
  if (isRolls(reported)) return { name: reported.name, ...rollsSummaryOf(reported) };
  const { name, description } = reported.scenario;
  return { name, description, ...summaryOf(reported) };
}

export function warningsOn(reported: Reported): string[] {
  return isRolls(reported) ? onSkipped(reported) : warningsOf(reported);
}
