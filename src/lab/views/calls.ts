import { describeFind } from "../../app/describe-find.ts";
import { pickGameNow } from "../../app/pick-game.ts";
import { diceAt, type UrlState, sourceAt } from "../../app/url-state.ts";
import type { Model } from "../../engine/contract/game.ts";
import { type DiceSource, gameOfRun } from "../../engine/play/dice-source.ts";
import { resolveScenario, variantsOf } from "../../engine/scenario/resolve.ts";
import { findVariant } from "../../engine/scenario/which-game.ts";
import { toShare } from "../../games/logs.ts";
import { WORKERS } from "../../games/workers.ts";
import { unlessRefused } from "../../lib/base/errors.ts";

/** The one game that a place names. */
export interface ChosenGame {
  name: string;
  /** Of all the scenario's variants, and of this one. */
  labels: string[];
  label: string;
  model: Model;
  prepared: Uint8Array | undefined;
  seed: string;
  game: number;
  dice: DiceSource;
  /** How it was found, if it was searched for. */
  note: string | undefined;
}

export const VIEW_CALLS = {
  /** None, for a log that cannot be read. */
  rollsToShare(url: UrlState): UrlState["unshared"] {
    const file = diceAt(url);
    const modelAt = (): Model => variantsOf(resolveScenario(sourceAt(url), "replay"))[0].model;
    return { rolls: file && unlessRefused(() => toShare(file, modelAt()).text) };
  },

  /** `spareSeed` is for a scenario that has none. */
  choose(url: UrlState, purpose: "replay" | "play", spareSeed: string): ChosenGame {
    const source = sourceAt(url);
    const scenario = resolveScenario(source, purpose, { seed: url.seed });
    const variant = findVariant(scenario, url.variant);
    const { model, label } = variant;
    const seed = scenario.seed ?? spareSeed;
    const { game, find, prepared } = pickGameNow(url.game ?? "1", { source, scenario, variant, seed });
    const file = diceAt(url);
    const { kind, setup, needsPreparing } = model.job;
    return {
      name: scenario.name,
      labels: variantsOf(scenario).map((own) => own.label),
      label,
      model,
      prepared: prepared ?? (needsPreparing ? WORKERS[kind].prepare?.(setup, () => {}) : undefined),
      seed,
      game,
      dice: file
        ? { ...file, coins: seed, session: url.bySession ? game : undefined }
        : gameOfRun(scenario, seed, game),
      note: find && describeFind(game, find),
    };
  },
};
