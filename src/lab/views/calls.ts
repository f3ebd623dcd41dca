// The worker calls of the Watch and Play views.

import { type ChosenGame, GameChoice } from "../../app/replay.ts";
import { diceAt, sourceAt, type UrlState } from "../../app/url-state.ts";
import type { Model } from "../../engine/contract/game.ts";
import { resolveScenario, variantsOf } from "../../engine/scenario/resolve.ts";
import { toShare } from "../../games/replays.ts";
import { prepareJob } from "../../games/workers.ts";
import { unlessRefused } from "../../lib/base/errors.ts";

/** The one game that an address names, without what is too large to send to the page. */
export interface ShownGame extends Omit<ChosenGame, "scenario" | "variant"> {
  name: string;
  /** The labels of all the scenario's variants, and of the chosen one. */
  labels: string[];
  label: string;
  model: Model;
}

export const VIEW_CALLS = {
  /** The log's rolls alone, which may go into an address. `rolls` is undefined if the log cannot be read. */
  rollsToShare(url: UrlState): UrlState["unshared"] {
    const file = diceAt(url);
    const modelAt = (): Model => variantsOf(resolveScenario(sourceAt(url), "replay"))[0].model;
    return { rolls: file && unlessRefused(() => toShare(file, modelAt()).text) };
  },

  /** `spareSeed` is the fallback for a scenario that has no seed. */
  choose(url: UrlState, purpose: "replay" | "play", spareSeed: string): ShownGame {
    const request = { ...url, purpose, dice: diceAt(url), bySession: url.bySession !== undefined };
    const { scenario, variant, ...chosen } = new GameChoice(sourceAt(url), {
      ...request,
      spareSeed: () => spareSeed,
    }).now();
    const { model, label } = variant;
    const labels = variantsOf(scenario).map((own) => own.label);
    return { ...chosen, name: scenario.name, labels, label, model, prepared: chosen.prepared ?? prepareJob(model.job) };
  },
};
