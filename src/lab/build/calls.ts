// The worker call of the Build view: a first estimate of a system, which each further call sharpens.

import { sourceAt, type UrlState } from "../../app/url-state.ts";
import { resultOf } from "../../engine/result/assemble.ts";
import { withDetails } from "../../engine/result/details.ts";
import { resolveScenario, type Seeded, variantsOf, withSeed } from "../../engine/scenario/resolve.ts";
import { engineFor } from "../../engine/schedule/engines.ts";
import { type LoadedVariant, loadVariant, playRange } from "../../engine/schedule/task-runner.ts";
import { wordsFor } from "../../games/reports.ts";
import { DicelabError, InputError } from "../../lib/base/errors.ts";
import { briefPercent, counted } from "../../lib/base/numbers.ts";
import { keyOf } from "../../lib/dice/seed.ts";
import { toValue } from "../../lib/schema/tree.ts";
import { addTally, emptyTally } from "../../lib/tally/tally.ts";
import { headingOf, inFull, shownOf } from "../../report/words/shown.ts";
import type { Settings } from "../base/settings.ts";
import { BUILDERS, type GameName } from "../games.ts";

export interface Estimate {
  /** The scenario that it is about. */
  text: string | undefined;
  faults: readonly string[];
  /** The system in words, and then anything in its play that the user may not expect. */
  readBack: string[];
  cautions: string[];
  figures: [label: string, value: string][];
  /** What the figures rest on. */
  basis: string;
  isDone: boolean;
}

/** A call plays for about this long, so that a change to the system never waits longer. */
const SECONDS_A_CALL = 0.15;
/** The seed of a system that names none. */
export const SPARE_SEED = "1";
const FIRST_GAMES = 100;
const MOST_GAMES = 1_000_000;
const MOST_FIGURES = 4;

/** Plays the first games of a scenario's first variant, just as a run does. */
class Sharpening {
  readonly #scenario: Seeded;
  readonly #settings: Settings;
  readonly #variants: number;
  readonly #games: number;
  readonly #tally = emptyTally();
  readonly #loaded: LoadedVariant | undefined;

  constructor(url: UrlState) {
    const source = sourceAt(url);
    const whole = resolveScenario(source, "run");
    this.#settings = toValue(source.tree) as Settings;
    const [first] = whole.combinations;
    const [{ label, model }] = first.variants;
    const combinations = [{ ...first, variants: first.variants.slice(0, 1) }];
    this.#scenario = withSeed({ ...whole, combinations }, whole.seed ?? SPARE_SEED);
    this.#variants = variantsOf(whole).length;
    this.#games = Math.min(MOST_GAMES, whole.games ?? Infinity);
    const engine = engineFor(model.job, label, this.#games, "auto");
    // Optimal play must be solved before its first game, which may take many seconds.
    if (!model.job.needsPreparing)
      this.#loaded = loadVariant(
        { job: model.job, engine, prepared: undefined, rowStart: undefined },
        keyOf(this.#scenario.seed),
      );
  }

  next(): Partial<Estimate> {
    const [tally, loaded] = [this.#tally, this.#loaded];
    if (!loaded) return { basis: "Optimal play takes longer to work out. Ask below for its figures." };
    for (let seconds = 0, count = FIRST_GAMES; seconds < SECONDS_A_CALL && tally.games < this.#games; count *= 2) {
      const played = playRange([loaded], tally.games + 1, Math.min(this.#games, tally.games + count), () => {});
      addTally(tally, played.tallies[0]);
      seconds += played.seconds;
    }
    const isDone = tally.games === this.#games;
    const circumstances = { complete: isDone, engine: loaded.assignment.engine, handedOver: 0, threads: 1, seconds: 0 };
    const result = resultOf(this.#scenario, [{ tallies: [tally], done: isDone }], new Map(), circumstances);
    const [variant] = withDetails(result, isDone ? "words" : undefined).variants;
    const { outline } = variant.model;
    const figures = [outline.headlines[0], ...outline.overview].flatMap((figure): Estimate["figures"] => {
      const shown = shownOf(variant, figure);
      const fair =
        figure.fair === undefined ? "" : ` (a fair share is ${briefPercent(Number(figure.fair.toPrecision(3)))})`;
      return shown ? [[headingOf(outline, figure), inFull(shown) + fair]] : [];
    });
    const words = wordsFor(variant);
    const system = words.system();
    const { inRowWords, moreFigures } = BUILDERS[this.#scenario.settings.game as GameName];
    const which = this.#variants > 1 ? ` of the first of the text's ${counted(this.#variants, "variant")}` : "";
    return {
      readBack: (system.length > 0 ? system : words.setting()).map(
        (line) => inRowWords?.(line, this.#settings) ?? line,
      ),
      cautions: isDone ? words.departures() : [],
      figures: [...[...new Map(figures)].slice(0, MOST_FIGURES), ...(moreFigures?.(variant) ?? [])],
      basis: `From ${counted(tally.games, outline.noun)}${which}${isDone ? "" : " so far"}. ± gives a ${briefPercent(variant.confidence)} interval.`,
      isDone,
    };
  }
}

let latest: { text: string | undefined; sharpening: Sharpening } | undefined;

export const BUILD_CALLS = {
  estimate(url: UrlState): Estimate {
    const text = url.scenario;
    const empty = { text, faults: [], readBack: [], cautions: [], figures: [], basis: "", isDone: true };
    try {
      if (!latest || latest.text !== text) latest = { text, sharpening: new Sharpening(url) };
      return { ...empty, ...latest.sharpening.next() };
    } catch (error) {
      latest = undefined;
      if (error instanceof DicelabError)
        return { ...empty, faults: error instanceof InputError ? error.faults : [error.message] };
      throw error;
    }
  },
};
