import { LIMITS } from "../../base/limits.ts";
import { keysOf } from "../../base/lists.ts";
import { grouped, money } from "../../base/numbers.ts";
import type { Game } from "../../contract/game.ts";
import { DECISIONS } from "./decision/model.ts";
import { caveatsOnOptimal, OPTIMAL, optimalAt, whyNoOptimal } from "./optimal/strategy.ts";
import { DEFAULT_UNIT, KEYS, planOf, rollsIn, type Settings, tableOf } from "./schema.ts";
import { modelOf } from "./session/model.ts";
import { checkRules, checkSense } from "./strategy/check.ts";
import { isPreset, presetUnit } from "./strategy/presets.ts";
import { readStrategy } from "./strategy/read.ts";
import { strategyField } from "./strategy/schema.ts";
import type { StrategySetting } from "./strategy/written.ts";

const UNPLAYED =
  "strategy is not played, since compare takes its place; list it under compare, or remove one of the two";

export const craps: Game<Settings, StrategySetting> = {
  name: "craps",
  keys: KEYS,
  contender: strategyField,
  charts: ["win-rates", "edge-by-bet"],

  model(settings, check, contender) {
    const setting = contender?.value ?? settings.strategy;
    if (setting === undefined) {
      for (const key of keysOf(KEYS).filter(
        (own) => settings[own] !== undefined && check.sound("strategy", "compare"),
      )) {
        check.fault(
          [key],
          `${key} needs a strategy, since without one a game is one pass-line decision; add "strategy: pass"`,
        );
      }
      return DECISIONS;
    }
    const table = tableOf(settings);
    const asked = Math.round((settings.unit ?? DEFAULT_UNIT) * 100);
    const unit = isPreset(setting) ? presetUnit(setting, asked, table) : asked;
    const [path, optimal] = [contender?.path ?? ["strategy"], setting === OPTIMAL];
    const located = optimal
      ? { strategy: optimalAt(table), paths: [] }
      : readStrategy(setting, unit / 100, path, check);
    if (!located) return DECISIONS;
    const plan = planOf(
      { ...settings, unit: unit / 100, short: optimal ? undefined : settings.short },
      located.strategy,
    );
    const { min, max } = table;
    if (min > max)
      check.fault(["table", "min"], `table.min is ${money(min)}; it must be at most table.max, ${money(max)}`);
    const rolls = rollsIn(settings.stop?.hours ?? 0, table);
    if (rolls > LIMITS.rolls) {
      check.fault(
        ["stop", "hours"],
        `stop.hours comes to ${grouped(rolls)} rolls; the limit is ${grouped(LIMITS.rolls)}`,
      );
    }
    const unplayable = optimal ? whyNoOptimal(plan) : undefined;
    if (unplayable) {
      if (min <= max && check.sound("table", "stop", "bankroll")) check.fault(path, unplayable);
      return DECISIONS;
    }
    if (check.sound("table", "unit") && !checkRules(plan, located.paths, check)) return DECISIONS;
    if (check.purpose === "run" && check.sound("table", "stop", "bankroll")) checkSense(plan, located.paths, check);
    const caveats = [
      ...(contender && settings.strategy !== undefined ? [UNPLAYED] : []),
      ...(optimal ? caveatsOnOptimal(plan) : []),
      ...(unit > asked
        ? [
            `${located.strategy.name} plays with a unit of ${money(unit)}, since ${money(asked)} does not suit the table's min or chip`,
          ]
        : []),
    ];
    return { ...modelOf(plan, contender !== undefined, settings.stop !== undefined, check.swept), caveats };
  },

  catalogues: async () => (await import("./catalogues.ts")).catalogues(),
};
