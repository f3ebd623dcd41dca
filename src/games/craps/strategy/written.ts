// The types of a strategy as people write it, before read.ts parses it.

import type { Rule } from "./plan.ts";

export type WrittenValue = string | number;

export type WrittenValues = WrittenValue | WrittenValue[];

export interface RuleKeys extends Pick<Rule, "bet" | "reset" | "proper" | "movesOn"> {
  amount?: WrittenValues;
  when?: string;
  except?: "point";
  onWin?: WrittenValues;
  onAnyWin?: WrittenValues;
  onLoss?: WrittenValues;
  progression?: string;
  roundTo?: "chip" | "unit";
  takeDown?: string;
  working?: boolean | string;
}

/** Text is a sentence, or a preset's name. */
export type WrittenRule = string | RuleKeys;

export type WrittenVariables = Record<string, WrittenValue | { start: WrittenValue; next?: string }>;

export interface WrittenPhase {
  bets?: WrittenRule[];
  until?: string;
}

export interface WrittenStrategy {
  name?: string;
  /** Only presets have this. */
  inWords?: string;
  vars?: WrittenVariables;
  bets?: WrittenRule[];
  phases?: WrittenPhase[];
  reset?: "shooter";
}

export type StrategySetting = WrittenRule | WrittenRule[] | WrittenStrategy;
