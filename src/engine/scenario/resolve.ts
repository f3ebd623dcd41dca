// Validates a scenario's tree and expands it into its variants.

import { GAMES } from "../../games/index.ts";
import { InputError } from "../../lib/base/errors.ts";
import { groupBy, keysOf } from "../../lib/base/lists.ts";
import { didYouMean, folded, listed, listedBriefly, quoted } from "../../lib/base/words.ts";
import type { Params } from "../../lib/expression/parse.ts";
import { Faults, readKeys } from "../../lib/schema/fields.ts";
import { childOf, locate, type MapNode, type Node } from "../../lib/schema/tree.ts";
import type { Check, Game, Model } from "../contract/game.ts";
import type { GameKind } from "../contract/worker.ts";
import { headlineSetter, whyImprecise } from "./headline.ts";
import { COMMON_KEYS, type CommonSettings, DEFAULT_GAMES, keysFor } from "./keys.ts";
import { withMeasures } from "./measures.ts";
import { type Overrides, withOverrides, withSetting } from "./overrides.ts";
import { asWritten, paramsIn, unusedParams, withComputed } from "./params.ts";
import type { KeptLog, Source } from "./source.ts";
import { axesOf, type Axis, canonicalAt, choicesOf, type Swept, sweptOf } from "./sweep.ts";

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

const plain = (settings: object): Record<string, unknown> => JSON.parse(JSON.stringify(settings));

function gameOf(tree: MapNode, faults: Faults): Game {
  const node = childOf(tree, "game");
  const names = GAMES.map(({ name }) => name);
  if (node && node.kind !== "empty") {
    const name = faults.attempt(node.at, () => COMMON_KEYS.game.read(node, "game", faults))?.value;
    const game = GAMES.find((own) => own.name === name);
    if (game) return game;
  } else {
    const near = tree.entries.find(({ key }) => !["game", "games", "name"].includes(key) && didYouMean(key, ["game"]));
    faults.add(
      near?.at ?? tree.at,
      `game is missing${near ? `, and ${quoted(near.key)} is not a key` : ""}; add ${listed(
        names.map((name) => `"game: ${name}"`),
        "or",
      )}`,
    );
  }
  // The keys that all games share can still be checked.
  const common = tree.entries.filter(({ key }) => key !== "game" && Object.hasOwn(COMMON_KEYS, key));
  const { game: _, ...others } = COMMON_KEYS;
  readKeys(others, { ...tree, entries: common }, "", faults);
  faults.raise();
  throw new InputError(`${tree.at}: game is missing`);
}

/** Repeated names get a number, as when a strategy is compared with its own copy. */
function distinct(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let own = name;
    for (let copy = 2; taken.has(own); copy++) own = `${name} (${copy})`;
    taken.add(own);
    return own;
  });
}

/** One combination of swept values, as it was read. */
interface ReadCombination {
  settings: CommonSettings;
  params: Params;
  models: Model[];
  /** By model index: why that model cannot be played. */
  leftOut: Map<number, { at: string; message: string }>;
}

const hasHeadline = (tree: MapNode): boolean => (childOf(tree, "headline")?.kind ?? "empty") !== "empty";

function readCombination(
  game: Game,
  written: MapNode,
  { purpose, swept }: Pick<Check, "purpose" | "swept">,
  faults: Faults,
): ReadCombination {
  const params = paramsIn(written, faults);
  // Without its params, every expression that uses one would have a fault too.
  if (!params) faults.raise();
  const { tree, computed } = withComputed(written, game.computedKeys, params ?? new Map(), faults);
  const { values: settings, broken } = readKeys(keysFor(game, hasHeadline(tree)), tree, "", faults);
  const check: Omit<Check, "leaveOut"> = {
    purpose,
    swept,
    params: params ?? new Map(),
    fault: (path, message) => faults.add(locate(tree, path), message),
    sound: (...keys) => keys.every((key) => !broken.has(key)),
    has: (path) => path.reduce<Node | undefined>(childOf, tree) !== undefined,
    attempt: (path, work) => faults.attempt(() => locate(tree, path), work)?.value,
  };
  const contenders = settings.compare?.map((value, index) => ({ value, path: ["compare", index] })) ?? [undefined];
  const leftOut: ReadCombination["leftOut"] = new Map();
  const models = contenders.map((contender, index) => {
    const leaveOut: Check["leaveOut"] = (path, message) => void leftOut.set(index, { at: locate(tree, path), message });
    const [own, before] = [{ ...check, leaveOut }, faults.added];
    const model = game.model(settings, own, contender);
    return broken.size > 0 || faults.added > before ? model : withMeasures(model, settings.measures, game, own);
  });
  return { settings: asWritten(settings, computed), models, leftOut, params: check.params };
}

/** A param that nothing uses gets a warning. If it is swept or set, it is probably misspelt, and is a fault. */
function checkParamsUsed(read: readonly ReadCombination[], tree: MapNode, axes: readonly Axis[], faults: Faults): void {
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

function settleHeadline(read: readonly ReadCombination[], tree: MapNode, faults: Faults): void {
  const all = read.flatMap(({ models }) => models);
  const lead = faults.attempt(locate(tree, ["headline"]), () => headlineSetter(read[0].settings.headline, all))?.value;
  if (!lead) return;
  for (const own of read) {
    own.models = faults.attempt(locate(tree, ["headline"]), () => own.models.map(lead))?.value ?? own.models;
    const why = own.settings.precision && whyImprecise(own.models[0], own.settings.precision);
    if (why) faults.add(locate(tree, ["precision"]), why);
  }
}

function treeAt(tree: MapNode, axes: readonly Axis[], choice: readonly number[]): MapNode {
  return axes.reduce((made, { path, at, values }, axis) => withSetting(made, path, values[choice[axis]], at), tree);
}

export function resolveScenario(source: Source, purpose: Check["purpose"], overrides: Overrides = {}): Scenario {
  const faults = new Faults();
  const tree = withOverrides(source.tree, overrides);
  const game = gameOf(tree, faults);
  const axes = axesOf(childOf(tree, "sweep"), faults);
  const compare = childOf(tree, "compare");
  const choices = choicesOf(axes, compare?.kind === "list" ? compare.items.length : 1, locate(tree, ["sweep"]), faults);
  if (choices.length === 0) readKeys(keysFor(game, hasHeadline(tree)), tree, "", faults);
  // A log is finite, so it is checked like a replay: a run's guards against endless games do not apply.
  const context = {
    purpose: source.log && purpose === "run" ? "replay" : purpose,
    swept: axes.map(({ path }) => folded(path.join("."))),
  };
  const read = choices.map((choice) => readCombination(game, treeAt(tree, axes, choice), context, faults));
  if (read.every(({ models, leftOut }) => leftOut.size === models.length))
    for (const { at, message } of read.flatMap(({ leftOut }) => [...leftOut.values()])) faults.add(at, message);
  faults.raise();
  checkParamsUsed(read, tree, axes, faults);
  settleHeadline(read, tree, faults);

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
    storedLabels: Array.isArray(source.notable) ? source.notable.map((own) => own?.variant) : undefined,
    log: source.log,
  };
}
