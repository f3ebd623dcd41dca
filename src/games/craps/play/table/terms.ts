// The settings of a person's table: the house rules, the bankroll, and the systems that can bet there.

import { type Check, isOfKind, type Model } from "../../../../engine/contract/game.ts";
import { resolveScenario, variantsOf } from "../../../../engine/scenario/resolve.ts";
import { sourceFrom } from "../../../../engine/scenario/source.ts";
import type { DecisionTerms } from "../../decisions/model.ts";
import { checkRules } from "../../strategy/check.ts";
import type { Plan } from "../../strategy/plan.ts";
import { PRESETS, presetUnit } from "../../strategy/presets.ts";
import { readStrategy } from "../../strategy/read.ts";

export interface TableTerms {
  /** The plan's strategy has no rules, unless the scenario has a strategy. */
  plan: Plan;
  prepared?: Uint8Array;
}

/** The settings that a person chooses when the scenario has no strategy, and so no money. Values are as typed. */
export interface House {
  bankroll: string;
  min: string;
  max: string;
  odds: string;
  chip: string;
  /** When commissions are paid, and which way they are rounded. */
  when: string;
  round: string;
  crapless: boolean;
}

const USUAL_HOUSE: House = {
  bankroll: "1000",
  min: "5",
  max: "none",
  odds: "3-4-5x",
  chip: "1",
  when: "on-win",
  round: "down",
  crapless: false,
};

/** The name of the scenario's own strategy in the list of systems. No preset has this name. */
export const OWN_SYSTEM = "scenario";

export type CrapsKind = "craps-decisions" | "craps-sessions";

/** The house's rules, as a scenario's `table`. */
export function tableOfHouse({ min, max, odds, chip, crapless, when, round }: House): object {
  return { min, max, odds, chip, crapless, commission: round === USUAL_HOUSE.round ? when : { when, round } };
}

/** Builds the plan through the scenario reader, so that the settings are validated as a scenario's are. */
function planIn(house: House, { shooter }: DecisionTerms): Plan {
  const source = sourceFrom(
    { game: "craps", strategy: "pass", bankroll: house.bankroll, table: tableOfHouse(house) },
    "This table",
  );
  const [{ model }] = variantsOf(resolveScenario(source, "play"));
  if (!isOfKind(model, "craps-sessions")) throw new Error("a scenario with a strategy has sessions");
  const { plan } = model.playing;
  return { ...plan, shooter, strategy: { name: "no system", vars: [], rules: [] } };
}

/** The default settings. Undefined if the scenario has a strategy, and so fixes them all. */
export function houseOf({ playing }: Model<CrapsKind>): House | undefined {
  return "plan" in playing ? undefined : { ...USUAL_HOUSE, crapless: playing.crapless };
}

export function termsOf(model: Model<CrapsKind>, prepared?: Uint8Array, house = houseOf(model)): TableTerms {
  const { playing } = model;
  return "plan" in playing ? { plan: playing.plan, prepared } : { plan: planIn(house ?? USUAL_HOUSE, playing) };
}

/** A preset's plan at this table. Undefined if the table lacks one of its bets, or takes none of its stakes. */
function presetAt(plan: Plan, name: string): Plan | undefined {
  const params = new Map(Object.entries(plan.params));
  let isSound = true;
  const fault = (): void => {
    isSound = false;
  };
  const check: Check = {
    purpose: "play",
    swept: [],
    params,
    fault,
    leaveOut: fault,
    sound: () => true,
    has: () => false,
    attempt(_, work) {
      try {
        return work();
      } catch {
        fault();
        return undefined;
      }
    },
  };
  const unit = presetUnit(name, Math.round(plan.unit * 100), plan.table);
  const located = readStrategy(name, { unit, table: plan.table, params, stopWhen: plan.stop.when }, [], check);
  if (!located) return undefined;
  const own = { ...plan, unit: unit / 100, strategy: located.strategy };
  return checkRules(own, located.paths, check) && isSound ? own : undefined;
}

/** By name: the scenario's strategy, and every preset that can be played at its table. */
export function systemsAt(plan: Plan): Map<string, Plan> {
  const systems = new Map(plan.strategy.rules.length > 0 ? [[OWN_SYSTEM, plan]] : []);
  for (const name of Object.keys(PRESETS)) {
    const own = presetAt(plan, name);
    if (own) systems.set(name, own);
  }
  return systems;
}
