import type { GameKind } from "../contract/worker.ts";
import type { VariantResult } from "../result/result.ts";
import { DECISION_WORDING } from "./craps/decision-findings.ts";
import { SESSION_WORDING } from "./craps/session-findings.ts";
import type { GameWording } from "./game-wording.ts";
import { LCR_WORDING } from "./lcr/findings.ts";

const WORDINGS: Record<GameKind, GameWording> = {
  "craps-decisions": DECISION_WORDING,
  "craps-sessions": SESSION_WORDING,
  lcr: LCR_WORDING,
};

/** All that its own game has to say of a variant. */
export function wordsFor(variant: VariantResult): Record<keyof GameWording, () => string[]> {
  const { kind, setup } = variant.model.job;
  const own = WORDINGS[kind];
  const comparing = variant.contender !== undefined;
  return {
    title: () => own.title(setup, comparing),
    setting: () => own.setting(setup, comparing),
    findings: () => own.findings(setup, variant),
    departures: () => own.departures?.(setup, variant) ?? [],
    doubts: () => own.doubts?.(variant.doubts) ?? [],
    advice: () => (variant.advice === undefined ? [] : (own.advice?.(variant.advice) ?? [])),
  };
}
