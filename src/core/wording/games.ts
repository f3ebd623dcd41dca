import { capitalised } from "../base/words.ts";
import type { GameKind } from "../contract/worker.ts";
import type { VariantResult } from "../result/result.ts";
import { DECISION_WORDING } from "./craps/decision-findings.ts";
import { SESSION_WORDING } from "./craps/session.ts";
import type { Finding, GameWording } from "./game-wording.ts";
import { LCR_WORDING } from "./lcr/findings.ts";
import { headlineText } from "./shown.ts";

const WORDINGS: Record<GameKind, GameWording> = {
  "craps-decisions": DECISION_WORDING,
  "craps-sessions": SESSION_WORDING,
  lcr: LCR_WORDING,
};

export function wordingOf({ model }: VariantResult): GameWording {
  return WORDINGS[model.job.kind];
}

/** What its own game has to say of a variant. */
export function wordsFor(
  variant: VariantResult,
): Record<"title" | "setting" | "findings" | "departures" | "doubts" | "advice", () => string[]> {
  const [own, { setup }] = [wordingOf(variant), variant.model.job];
  const comparing = variant.contender !== undefined;
  return {
    title: () => own.title(setup, comparing),
    setting: () => own.setting(setup, comparing),
    findings: () => headlineFirst(variant, own.findings(setup, variant)),
    departures: () => own.departures?.(setup, variant) ?? [],
    doubts: () => own.doubts?.(variant.rows) ?? [],
    advice: () => (variant.advice === undefined ? [] : (own.advice?.(variant.advice) ?? [])),
  };
}

function headlineFirst(variant: VariantResult, findings: readonly Finding[]): string[] {
  const { headlines, asked } = variant.model.outline;
  const [{ metric, phrase }] = headlines;
  const lead = findings.filter(({ on }) => on === metric);
  const plain = lead.length === 0 && asked ? [`${capitalised(phrase)} is ${headlineText(variant)}.`] : [];
  return [...plain, ...[...lead, ...findings.filter(({ on }) => on !== metric)].map(({ text }) => text)];
}
