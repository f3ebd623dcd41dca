// Reads a scenario at one combination of its swept values, into a model for each compared strategy.

import { GAMES } from "../../games/index.ts";
import { InputError } from "../../lib/base/errors.ts";
import { didYouMean, folded, listed, quoted } from "../../lib/base/words.ts";
import type { Params } from "../../lib/expression/parse.ts";
import { Faults, readKeys } from "../../lib/schema/fields.ts";
import { childOf, locate, type MapNode, type Node } from "../../lib/schema/tree.ts";
import type { Check, Game, Model } from "../contract/game.ts";
import { headlineSetter, whyImprecise } from "./headline.ts";
import { COMMON_KEYS, type CommonSettings, keysFor } from "./keys.ts";
import { withMeasures } from "./measures.ts";
import { withSetting } from "./overrides.ts";
import { asWritten, paramsIn, withComputed } from "./params.ts";
import type { Axis } from "./sweep.ts";

export function gameOf(tree: MapNode, faults: Faults): Game {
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
export function distinct(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let own = name;
    for (let copy = 2; taken.has(own); copy++) own = `${name} (${copy})`;
    taken.add(own);
    return own;
  });
}

/** One combination of swept values, as it was read. */
export interface ReadCombination {
  settings: CommonSettings;
  params: Params;
  models: Model[];
  /** By model index: why that model cannot be played. */
  leftOut: Map<number, { at: string; message: string }>;
}

export const hasHeadline = (tree: MapNode): boolean => (childOf(tree, "headline")?.kind ?? "empty") !== "empty";

/** With `only`, just that entry of `compare` is read. */
export function readCombination(
  game: Game,
  written: MapNode,
  context: Pick<Check, "purpose" | "swept" | "isCandidate">,
  faults: Faults,
  only?: number,
): ReadCombination {
  const params = paramsIn(written, faults);
  // Without its params, every expression that uses one would have a fault too.
  if (!params) faults.raise();
  const { tree, computed } = withComputed(written, game.computedKeys, params ?? new Map(), faults);
  const { values: settings, broken } = readKeys(keysFor(game, hasHeadline(tree)), tree, "", faults);
  const check: Omit<Check, "leaveOut"> = {
    ...context,
    params: params ?? new Map(),
    fault: (path, message) => faults.add(locate(tree, path), message),
    sound: (...keys) => keys.every((key) => !broken.has(key)),
    has: (path) => path.reduce<Node | undefined>(childOf, tree) !== undefined,
    attempt: (path, work) => faults.attempt(() => locate(tree, path), work)?.value,
  };
  const compared = settings.compare?.map((value, index) => ({ value, path: ["compare", index] })) ?? [undefined];
  const contenders = only === undefined ? compared : compared.slice(only, only + 1);
  const leftOut: ReadCombination["leftOut"] = new Map();
  const models = contenders.map((contender, index) => {
    const leaveOut: Check["leaveOut"] = (path, message) => void leftOut.set(index, { at: locate(tree, path), message });
    const [own, before] = [{ ...check, leaveOut }, faults.added];
    const model = game.model(settings, own, contender);
    return broken.size > 0 || faults.added > before ? model : withMeasures(model, settings.measures, game, own);
  });
  return { settings: asWritten(settings, computed), models, leftOut, params: check.params };
}

/** The combination, or else its faults. A variant that would be left out counts as a fault. */
export function readAlone(read: (faults: Faults) => ReadCombination): ReadCombination | InputError {
  const faults = new Faults();
  try {
    const own = read(faults);
    for (const { at, message } of own.leftOut.values()) faults.add(at, message);
    faults.raise();
    return own;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export function settleHeadline(read: readonly ReadCombination[], tree: MapNode, faults: Faults): void {
  const all = read.flatMap(({ models }) => models);
  const lead = faults.attempt(locate(tree, ["headline"]), () => headlineSetter(read[0].settings.headline, all))?.value;
  if (!lead) return;
  for (const own of read) {
    own.models = faults.attempt(locate(tree, ["headline"]), () => own.models.map(lead))?.value ?? own.models;
    const why = own.settings.precision && whyImprecise(own.models[0], own.settings.precision);
    if (why) faults.add(locate(tree, ["precision"]), why);
  }
}

/** The scenario with these values at its axes. An axis without a value stays as it is written. */
export function treeAt(tree: MapNode, axes: readonly Axis[], values: readonly (Node | undefined)[]): MapNode {
  return axes.reduce(
    (made, { path, at }, axis) => (values[axis] ? withSetting(made, path, values[axis], at) : made),
    tree,
  );
}

export const sweptKeysOf = (axes: readonly Axis[]): string[] => axes.map(({ path }) => folded(path.join(".")));

export const plain = (settings: object): Record<string, unknown> => JSON.parse(JSON.stringify(settings));
