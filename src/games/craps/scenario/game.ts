// Craps as the engine sees it: checks a scenario's settings, and builds the model of a session or of one decision.

import { type Check, type Game, isOfKind, type Model } from "../../../engine/contract/game.ts";
import { InputError } from "../../../lib/base/errors.ts";
import { LIMITS } from "../../../lib/base/limits.ts";
import { keysOf } from "../../../lib/base/lists.ts";
import { dollars, grouped, money } from "../../../lib/base/numbers.ts";
import type { Path } from "../../../lib/schema/fields.ts";
import { decisionModel } from "../decisions/model.ts";
import { isOptimal, optimalAt, whyNoOptimal } from "../optimal/strategy.ts";
import { STANDARD_TABLE, type TableOptions } from "../rules/options.ts";
import { FAIR_SHOOTER } from "../rules/shooter.ts";
import { factsOf } from "../simulation/facts.ts";
import { modelOf } from "../simulation/model.ts";
import { checkRules, checkSense } from "../strategy/check.ts";
import { betsOf, type Plan } from "../strategy/plan.ts";
import { isPreset, presetUnit } from "../strategy/presets.ts";
import { readStrategy } from "../strategy/read.ts";
import { strategyField } from "../strategy/schema.ts";
import type { StrategySetting } from "../strategy/written.ts";
import { shooterIn, whyNoSevenOut, whyUndecided } from "./dice.ts";
import { forEarlierCounts } from "./earlier-counts.ts";
import { DEFAULT_UNIT, KEYS, planOf, rollsIn, type Settings, withDefaults } from "./keys.ts";
import { fromFormat1 } from "./migration.ts";
import { checkSideBets, whyNeverDecided } from "./side-bets.ts";
import { tableOf } from "./table.ts";

const UNPLAYED =
  "strategy would not be played, since compare takes its place; list it under compare, or remove one of the two";

/** A placeholder model for a variant with a fault. It is never played. */
const UNUSED = decisionModel({ shooter: FAIR_SHOOTER, crapless: false });

function plainDecisions(settings: Settings, check: Check): Model {
  const table = tableOf(settings.table);
  const { crapless } = table;
  const onlyCrapless = keysOf(table).every(
    (key) => key === "crapless" || JSON.stringify(table[key]) === JSON.stringify(STANDARD_TABLE[key]),
  );
  for (const key of keysOf(KEYS)) {
    if (
      settings[key] === undefined ||
      key === "dice" ||
      (key === "table" && onlyCrapless) ||
      !check.sound("strategy", "compare")
    )
      continue;
    check.fault(
      [key],
      `${key} needs a strategy, since without one a game is one pass-line decision; add "strategy: pass"`,
    );
  }
  return decisionModel({ shooter: shooterIn(settings.dice), crapless });
}

/** The most rules with moves. Each compiles to much code, so many more would take a gigabyte, and seconds to start. */
const MOST_MOVING = 300;

function checkLimits({ stop }: Settings, table: TableOptions, check: Check): void {
  const { min, max } = table;
  if (min > max)
    check.fault(["table", "min"], `table.min is ${money(min)}; it must be at most table.max, ${money(max)}`);
  const rolls = rollsIn(stop?.hours ?? 0, table);
  if (rolls > LIMITS.stopRolls) {
    check.fault(
      ["stop", "hours"],
      `stop.hours comes to ${grouped(rolls)} rolls; the limit is ${grouped(LIMITS.stopRolls)}`,
    );
  }
}

function optimalPlan(settings: Settings, name: string, path: Path, check: Check): Plan | undefined {
  const table = tableOf(settings.table);
  const plan = planOf({ ...settings, short: undefined }, optimalAt(name, table), check.params);
  const unplayable = whyNoOptimal(plan);
  if (!unplayable) return plan;
  if (table.min <= table.max && check.sound("table", "stop", "bankroll")) check.fault(path, unplayable);
  return undefined;
}

/** Undefined if the strategy has a fault, which is reported to `check`. */
function planFor(settings: Settings, setting: StrategySetting, path: Path, check: Check): Plan | undefined {
  const table = tableOf(settings.table);
  checkLimits(settings, table, check);
  // A fault in the table may hide a bet that the strategy names.
  if (!check.sound("table") && check.has(["table", "bets"])) return undefined;
  if (!checkSideBets(table, check)) return undefined;
  if (isOptimal(setting)) return optimalPlan(settings, setting, path, check);
  const asked = Math.round((settings.unit ?? DEFAULT_UNIT) * 100);
  const unit = isPreset(setting) ? presetUnit(setting, asked, table) : asked;
  const located = readStrategy(
    setting,
    { unit, table, params: check.params, stopWhen: settings.stop?.when },
    path,
    check,
  );
  if (!located) return undefined;
  const plan = planOf({ ...settings, unit: unit / 100 }, located.strategy, check.params);
  const moving = plan.strategy.rules.filter(({ moves }) => moves).length;
  if (moving > MOST_MOVING && check.purpose === "run")
    check.fault(
      path,
      `${grouped(moving)} bets have onWin, onAnyWin, onLoss or a progression, counting each number of a group; the limit is ${MOST_MOVING}`,
    );
  if (check.sound("table", "unit") && !checkRules(plan, located.paths, check)) return undefined;
  if (check.purpose === "run" && check.sound("table", "stop", "bankroll")) checkSense(plan, located.paths, check);
  return plan;
}

export const craps: Game<Settings, StrategySetting> = {
  name: "craps",
  keys: KEYS,
  contender: strategyField,
  computedKeys: /^(unit|bankroll|table\.(min|max|(pays|field|bets\.[^.]+\.pays)\..+)|stop\.(?!when)\w+)$/,
  charts: ["win-rates", "edge-by-bet"],

  model(settings, check, contender) {
    const setting = contender?.value ?? settings.strategy;
    const undecided = whyUndecided(shooterIn(settings.dice), settings.table?.crapless ?? false);
    if (undecided) check.fault(["dice"], undecided);
    if (setting === undefined) return plainDecisions(settings, check);
    const plan = planFor(settings, setting, contender?.path ?? ["strategy"], check);
    if (!plan) return UNUSED;
    const endless =
      undecided || !check.sound("stop")
        ? undefined
        : (whyNoSevenOut(plan) ?? whyNeverDecided(betsOf(plan.strategy), plan.table, plan.shooter));
    if (endless) check.fault(["dice"], endless);
    if (contender && settings.strategy !== undefined) check.fault(["strategy"], UNPLAYED);
    const model = modelOf(plan, contender !== undefined, settings.stop !== undefined, check.swept);
    const asked = settings.unit ?? DEFAULT_UNIT;
    const raised = `${plan.strategy.name} plays with a unit of ${dollars(plan.unit)}, since ${dollars(asked)} does not suit the table's min or chip`;
    return { ...model, caveats: plan.unit > asked ? [raised] : [] };
  },

  facts(model) {
    if (isOfKind(model, "craps-sessions")) return factsOf(model.job.setup);
    throw new InputError(
      'measures needs a strategy, since without one a game is one pass-line decision; add "strategy: pass"',
    );
  },
  settingsFor: (contender) => [[["strategy"], contender]],
  withDefaults: (given, { job }) => (job.kind === "craps-sessions" ? withDefaults(given) : given),
  fromFormat1,
  forEarlierCounts,
  catalogues: async () => (await import("./catalogues.ts")).catalogues(),
};
