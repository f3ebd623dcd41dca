// The registry of each game's wording for reports.

import type { GameKind } from "../engine/contract/worker.ts";
import type { VariantResult } from "../engine/result/result.ts";
import { capitalised } from "../lib/base/words.ts";
import type { Finding, GameWording } from "../report/words/game-wording.ts";
import { doubtsOnMeasures, onMeasures } from "../report/words/measures.ts";
import { headlineText } from "../report/words/shown.ts";
import { DECISION_WORDING } from "./craps/report/decision-findings.ts";
import { SESSION_WORDING } from "./craps/report/session.ts";
import { LCR_WORDING } from "./lcr/report/findings.ts";

const WORDINGS: { [K in GameKind]: GameWording<K> } = {
  "craps-decisions": DECISION_WORDING,
  "craps-sessions": SESSION_WORDING,
  lcr: LCR_WORDING,
};

export function wordingOf<K extends GameKind>({ model }: VariantResult<K>): GameWording<K> {
  return WORDINGS[model.job.kind];
}

/** The text that a variant's game gives for each part of a report, computed on demand. */
export function wordsFor(
  variant: VariantResult,
): Record<"title" | "setting" | "system" | "findings" | "departures" | "doubts" | "advice", () => string[]> {
  const [own, { setup }] = [wordingOf(variant), variant.model.job];
  const comparing = variant.contender !== undefined;
  return {
    title: () => own.title(setup, comparing),
    setting: () => own.setting(setup, comparing),
    system: () => own.system?.(setup) ?? [],
    findings: () => headlineFirst(variant, own.findings(setup, variant)),
    departures: () => own.departures?.(setup, variant) ?? [],
    doubts: () => [...(own.doubts?.(variant.rows) ?? []), ...doubtsOnMeasures(variant)],
    advice: () => (variant.advice === undefined ? [] : (own.advice?.(variant.advice) ?? [])),
  };
}

/** The headline's finding comes first, and then the user's own measures. */
function headlineFirst(variant: VariantResult, ofGame: readonly Finding[]): string[] {
  const { headlines, asked } = variant.model.outline;
  const [{ metric, subject, phrase }] = headlines;
  const leads = ({ on }: Finding): boolean => on === metric || on === `${metric} ${subject}`;
  const measured = onMeasures(variant);
  const findings = asked || ofGame.some(leads) ? [...measured, ...ofGame] : ofGame.toSpliced(1, 0, ...measured);
  const lead = findings.filter(leads);
  const plain = lead.length === 0 && asked ? [`${capitalised(phrase)} is ${headlineText(variant)}.`] : [];
  return [...plain, ...[...lead, ...findings.filter((own) => !leads(own))].map(({ text }) => text)];
}
