// The types of a strategy as people write it, before read.ts parses it.

import type { Rule } from "./plan.ts";

export type WrittenValue = string | number;

export interface RuleKeys extends Pick<Rule, "bet" | "working" | "reset" | "proper" | "movesOn"> {
  amount?: WrittenValue | WrittenValue[];
  when?: string;
  except?: "point";
  onWin?: WrittenValue | WrittenValue[];
  onAnyWin?: WrittenValue | WrittenValue[];
  roundTo?: "chip" | "unit";
  takeDown?: string;
}

export type WrittenRule = string | RuleKeys;

export interface WrittenStrategy {
  name?: string;
  /** Only presets have this. */
  inWords?: string;
  vars?: Record<string, WrittenValue | { start: WrittenValue; next?: string }>;
  bets: WrittenRule[];
}

export type StrategySetting = WrittenRule | WrittenRule[] | WrittenStrategy;
