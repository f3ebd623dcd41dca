// Validates a scenario's tree and expands it into its variants.

import { InputError } from "../../lib/base/errors.ts";
import { groupBy, keysOf } from "../../lib/base/lists.ts";
import { didYouMean, folded, listedBriefly, quoted } from "../../lib/base/words.ts";
import { Faults, readKeys } from "../../lib/schema/fields.ts";
import { childOf, fromValue, locate, type MapNode, toValue } from "../../lib/schema/tree.ts";
import type { Check, Game, Model } from "../contract/game.ts";
import type { GameKind } from "../contract/worker.ts";
import {
  distinct,
  gameOf,
  hasHeadline,
  plain,
  readAlone,
  readCombination,
  type ReadCombination,
  settleHeadline,
  sweptKeysOf,
  treeAt,
} from "./combination.ts";
import { DEFAULT_GAMES, keysFor, SEARCH_KEYS } from "./keys.ts";
import { type Overrides, withOverrides } from "./overrides.ts";
import { unusedParams } from "./params.ts";
import type { Finalist, KeptLog, Source } from "./source.ts";
import { axesOf, type Axis, canonicalAt, choicesOf, searchAxesOf, type Swept, sweptOf, valuesAt } from "./sweep.ts";

export interface Variant<K extends GameKind = GameKind> {
  label: string;
  /** The compared strategy's name, made unique. */
  contender: string | undefined;
  model: Model<K>;
}

/** One combination of swept values. Its variants are the compared strategies, which play together. */
export interface Combination {
  swept: Record<string, Swept>;
  confidence: number;
  precision: number | undefined;
  variants: Variant[];
}

export interface Scenario {
  name: string;
  description: string | undefined;
  seed: string | undefined;
  /** Absent when `precision` has no cap. */
  games: number | undefined;
  combinations: Combination[];
  /** The canonical settings, with the defaults that they rely on. Resolving them again gives the same scenario. */
  settings: Record<string, unknown>;
  /** Like `settings`, but without the game's defaults that the user did not write. */
  written: Record<string, unknown>;
  /** From a run.json: the variants' labels as stored, which a migration may have changed. */
  storedLabels?: unknown[];
  /** From the run.json of a run over a log. */
  log?: KeptLog;
}

export type Seeded = Scenario & { seed: string };

export function withSeed(scenario: Scenario, seed: string): Seeded {
  const seeded = ({ name, description, game, ...rest }: Scenario["settings"]): Scenario["settings"] =>
    plain(Object.assign({ name, description, game, seed }, rest, { seed }));
  return { ...scenario, seed, settings: seeded(scenario.settings), written: seeded(scenario.written) };
}

export function variantsOf({ combinations }: Scenario): Variant[] {
  return combinations.flatMap(({ variants }) => variants);
}

/** A param that nothing uses gets a warning. If it is swept or set, it is probably misspelt, and is a fault. */
export function checkParamsUsed(
  read: readonly ReadCombination[],
  tree: MapNode,
  axes: readonly Axis[],
  faults: Faults,
): void {
  const [{ params, models }] = read;
  const unused = unusedParams(
    read.map(({ settings }) => settings),
    params,
  );
  const used = [...params.keys()].filter((name) => !unused.includes(name));
  for (const name of unused) {
    const axis = axes.find(({ path }) => folded(path.join(".")) === folded(`params.${name}`));
    const [at, message] = [axis?.at ?? locate(tree, ["params", name]), `nothing uses the param ${name}`];
    if (axis || at.startsWith("--set")) faults.add(at, message + didYouMean(name, used));
    else models[0] = { ...models[0], caveats: [...(models[0].caveats ?? []), message] };
  }
}

/** Drops the variants that cannot be played. The first remaining variant carries the warnings about them. */
function withoutLeftOut(all: readonly Combination[], read: readonly ReadCombination[]): Combination[] {
  const gone = read.flatMap(({ leftOut }, index) =>
    [...leftOut].map(([own, { message }]) => ({ label: all[index].variants[own].label, message })),
  );
  const kept = all
    .map((own, index) => ({ ...own, variants: own.variants.filter((_, at) => !read[index].leftOut.has(at)) }))
    .filter(({ variants }) => variants.length > 0);
  const warnings = [...groupBy(gone, ({ message }) => message)].map(
    ([message, own]) =>
      `left out ${listedBriefly(
        own.map(({ label }) => quoted(label)),
        3,
      )}: ${message}`,
  );
  const [first] = kept[0].variants;
  if (gone.length > 0) first.model = { ...first.model, caveats: [...(first.model.caveats ?? []), ...warnings] };
  return kept;
}

export function resolveScenario(source: Source, purpose: Check["purpose"], overrides: Overrides = {}): Scenario {
  const faults = new Faults();
  const tree = withOverrides(source.tree, overrides);
  const game = gameOf(tree, faults);
  if (source.finalists) return finalistsOf(game, source, tree, source.finalists, purpose);
  const axes = axesOf(childOf(tree, "sweep"), faults);
  const compare = childOf(tree, "compare");
  const choices = choicesOf(axes, compare?.kind === "list" ? compare.items.length : 1, locate(tree, ["sweep"]), faults);
  if (choices.length === 0) readKeys(keysFor(game, hasHeadline(tree)), tree, "", faults);
  // A log is finite, so it is checked like a replay: a run's guards against endless games do not apply.
  const context = {
    purpose: source.log && purpose === "run" ? "replay" : purpose,
    swept: sweptKeysOf(axes),
  };
  const read = choices.map((choice) =>
    readCombination(game, treeAt(tree, axes, valuesAt(axes, choice)), context, faults),
  );
  if (read.every(({ models, leftOut }) => leftOut.size === models.length))
    for (const { at, message } of read.flatMap(({ leftOut }) => [...leftOut.values()])) faults.add(at, message);
  faults.raise();
  checkParamsUsed(read, tree, axes, faults);
  settleHeadline(read, tree, faults);
  const unheeded = SEARCH_KEYS.filter((key) => childOf(tree, key)).map((key) => `${key} is heeded only by search`);
  read[0].models[0] = { ...read[0].models[0], caveats: [...(read[0].models[0].caveats ?? []), ...unheeded] };

  const sweep = axes.map(({ path, values: nodes }, axis) => {
    const found = nodes.map((_, index) =>
      canonicalAt(read[choices.findIndex((choice) => choice[axis] === index)].settings, path),
    );
    const labels = found.map(({ value }) => sweptOf(value));
    labels.forEach((label, index) => {
      if (labels.indexOf(label) < index)
        faults.add(
          nodes[index].at,
          `${found[0].key} is swept over ${quoted(String(label))} twice; keep one, or name them apart`,
        );
    });
    return { key: found[0].key, values: found.map(({ value }) => value), labels };
  });
  faults.raise();

  const first = read[0].settings;
  const name = first.name ?? source.name ?? game.name;
  const combinations = read.map(({ settings, models }, index): Combination => {
    const swept = Object.fromEntries(sweep.map(({ key, labels }, axis) => [key, labels[choices[index][axis]]]));
    const pairs = keysOf(swept).map((key) => `${key}=${swept[key]}`);
    const contenders = settings.compare && distinct(models.map(({ contender = "" }) => contender));
    const variants = models.map((model, own) => {
      const contender = contenders?.[own];
      const label = read.length * models.length === 1 ? name : [...(contender ? [contender] : []), ...pairs].join(" ");
      return { label, contender, model };
    });
    return { swept, confidence: settings.confidence, precision: settings.precision, variants };
  });
  const games =
    first.games ?? (combinations.every(({ precision }) => precision !== undefined) ? undefined : DEFAULT_GAMES);
  const swept = sweep.length > 0 ? Object.fromEntries(sweep.map(({ key, values }) => [key, values])) : undefined;
  const recorded = (settings: object): Scenario["settings"] => {
    const fixed = Object.entries(settings).filter(([key]) => !sweep.some((axis) => axis.key === key));
    return plain({ ...Object.fromEntries(fixed), name, games, sweep: swept });
  };
  return {
    name,
    description: first.description,
    seed: first.seed,
    games,
    combinations: withoutLeftOut(combinations, read),
    settings: recorded(game.withDefaults?.(first, read[0].models[0]) ?? first),
    written: recorded(first),
    storedLabels: labelsIn(source),
    log: source.log,
  };
}

function labelsIn({ notable }: Source): unknown[] | undefined {
  return Array.isArray(notable) ? notable.map((own) => own?.variant) : undefined;
}

/**
 * The finalists of a search, as a scenario. Each is a combination of its own, or one for each case of `worstCase`. The
 * settings are those of the whole search.
 */
function finalistsOf(
  game: Game,
  source: Source,
  tree: MapNode,
  finalists: readonly Finalist[],
  purpose: Check["purpose"],
): Scenario {
  const faults = new Faults();
  const { axes, caseAxes, cases } = searchAxesOf(tree, faults);
  const all = [...axes, ...caseAxes];
  const points = finalists.flatMap((finalist) => cases.map((own) => ({ ...finalist, own })));
  const read = points.map(({ values = [], compare, own }) => {
    const nodes = [
      ...axes.map(({ at }, axis) => (axis < values.length ? fromValue(values[axis], at) : undefined)),
      ...own,
    ];
    return readCombination(game, treeAt(tree, all, nodes), { purpose, swept: sweptKeysOf(all) }, faults, compare);
  });
  if (read.some(({ models }) => models.length === 0))
    faults.add(tree.at, "compare no longer has the finalists of this search");
  faults.raise();
  settleHeadline(read, tree, faults);
  faults.raise();
  const found = read.map(({ settings }) => all.map(({ path }) => canonicalAt(settings, path)));
  const labels = distinct(
    points.map(({ values }, index) => {
      const pairs = found[index].map(({ value }, axis) => `${found[0][axis].key}=${sweptOf(value)}`);
      return (values ? [read[index].models[0].contender ?? [], pairs] : [AS_WRITTEN, pairs.slice(axes.length)])
        .flat()
        .join(" ");
    }),
  );
  const combinations = read.map(
    ({ settings, models: [model] }, index): Combination => ({
      swept: Object.fromEntries(found[index].map(({ value }, axis) => [found[0][axis].key, sweptOf(value)])),
      confidence: settings.confidence,
      precision: undefined,
      variants: [{ label: labels[index], contender: model.contender, model }],
    }),
  );
  return { ...searchSettingsOf(game, tree, source, read[0]), combinations, storedLabels: labelsIn(source) };
}

const AS_WRITTEN = "as written";

/** All of a search's scenario but its combinations. `sound` stands in if the scenario cannot be played as written. */
export function searchSettingsOf(
  game: Game,
  tree: MapNode,
  source: Source,
  sound: ReadCombination,
): Omit<Scenario, "combinations"> {
  const asWritten = readAlone((faults) => readCombination(game, tree, { purpose: "run", swept: [] }, faults, 0));
  const { settings } = asWritten instanceof InputError ? sound : asWritten;
  const [name, games] = [settings.name ?? source.name ?? game.name, settings.games ?? DEFAULT_GAMES];
  // Some values of a search may be refused, and so have no canonical form. They are kept as they were typed.
  const [sweep, worstCase] = ["sweep", "worstCase"]
    .map((key) => childOf(tree, key))
    .map((node) => node && toValue(node));
  const recorded = (own: object): Scenario["settings"] => plain({ ...own, name, games, sweep, worstCase });
  return {
    name,
    description: settings.description,
    seed: settings.seed,
    games,
    settings: recorded(game.withDefaults?.(settings, sound.models[0]) ?? settings),
    written: recorded(settings),
  };
}
