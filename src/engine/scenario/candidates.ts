// A search's candidates: every combination of `sweep`, with each entry of `compare`. There may be a million, so each
// is known by its number, and is read only when it is to be played.

import { InputError } from "../../lib/base/errors.ts";
import { LIMITS } from "../../lib/base/limits.ts";
import { times } from "../../lib/base/lists.ts";
import { grouped, parseNumber } from "../../lib/base/numbers.ts";
import { Faults } from "../../lib/schema/fields.ts";
import { childOf, fromValue, locate, type Node, toValue, without } from "../../lib/schema/tree.ts";
import type { Game, Model } from "../contract/game.ts";
import {
  gameOf,
  hasHeadline,
  readAlone,
  readCombination,
  type ReadCombination,
  settleHeadline,
  sweptKeysOf,
  treeAt,
} from "./combination.ts";
import { DEFAULT_GAMES, SEARCH_KEYS } from "./keys.ts";
import { type Overrides, withOverrides, withSetting } from "./overrides.ts";
import { type Requirement, readRequirement } from "./requirements.ts";
import { checkParamsUsed, resolveScenario, type Scenario, searchSettingsOf } from "./resolve.ts";
import type { Finalist, Source } from "./source.ts";
import { type Axis, canonicalAt, choiceAt, countOf, type Swept, searchAxesOf, sweptOf, valuesAt } from "./sweep.ts";

/** So many candidates, spread over all, are read at the start. If none of them is sound, the fault is the scenario's. */
const SAMPLED = 100;
/** With fewer games than this, a difference has no interval worth the name. */
const LEAST_GAMES = 100;

/** The number that stands for the scenario as it is written, which need not be a candidate. */
export const WRITTEN = -1;

/** A swept key, or `compare`, with the name of each of its values. */
export interface SearchKey {
  name: string;
  labels: Swept[];
}

function labelOf(node: Node): Swept {
  return (node.kind === "text" ? parseNumber(node.text.replace("$", "")) : undefined) ?? sweptOf(toValue(node));
}

export class Candidates {
  readonly count: number;
  /** The swept keys, and last `compare`, if there is one. */
  readonly keys: SearchKey[];
  /** The keys of `worstCase`, and how many cases they make. */
  readonly caseKeys: string[];
  readonly caseCount: number;
  readonly scenario: Omit<Scenario, "combinations">;
  /** The model of a sound candidate, with the search's aim as its headline. */
  readonly model: Model;
  readonly requirements: Requirement[];
  /** The games of each finalist, and the level of the intervals. */
  readonly games: number;
  readonly confidence: number;
  /** The candidate that is the scenario as it is written, if one is. */
  readonly writtenId: number | undefined;
  readonly #source: Source;
  readonly #game: Game;
  readonly #axes: Axis[];
  readonly #caseAxes: Axis[];
  readonly #cases: Node[][];
  /** The axes, with one more for `compare` that has a single value if nothing is compared. */
  readonly #allAxes: Axis[];

  constructor(source: Source, overrides: Overrides = {}) {
    const [tree, faults] = [withOverrides(source.tree, overrides), new Faults()];
    if (source.log) throw new InputError(`${tree.at}: is a run over recorded rolls, and a search needs seeded dice`);
    this.#source = { tree, name: source.name };
    this.#game = gameOf(tree, faults);
    ({ axes: this.#axes, caseAxes: this.#caseAxes, cases: this.#cases } = searchAxesOf(tree, faults));
    const compare = childOf(tree, "compare");
    this.#allAxes = [
      ...this.#axes,
      { path: ["compare"], at: tree.at, values: compare?.kind === "list" ? compare.items : [tree] },
    ];
    this.count = countOf(this.#allAxes);
    this.caseCount = this.#cases.length;

    const sound = this.#sampled();
    const [{ settings }] = sound;
    const keyOf = ({ path }: Axis): string => canonicalAt(settings, path).key;
    this.caseKeys = this.#caseAxes.map(keyOf);
    this.keys = this.#axes.map((axis) => ({ name: keyOf(axis), labels: axis.values.map(labelOf) }));
    const named = this.#readNamed(sound.map(({ id }) => id));
    if (settings.compare)
      this.keys.push({ name: "compare", labels: named.map(({ contender }, at) => contender ?? at + 1) });

    this.scenario = searchSettingsOf(this.#game, tree, this.#source, sound[0]);
    [this.games, this.confidence] = [settings.games ?? DEFAULT_GAMES, settings.confidence];
    checkParamsUsed(sound, tree, this.#axes, faults);
    settleHeadline(sound, tree, faults);
    const models = sound.flatMap((own) => own.models);
    [this.model] = models;
    const written = this.#axes.map(({ path }, key) =>
      this.keys[key].labels.indexOf(sweptOf(canonicalAt(this.scenario.written, path).value)),
    );
    const isWritten = !written.includes(-1) && typeof this.modelsOf(WRITTEN) !== "string";
    this.writtenId = isWritten ? written.reduce((id, index, key) => this.neighbourOf(id, key, index), 0) : undefined;
    this.requirements = [settings.require ?? []]
      .flat()
      .flatMap(
        (text, index) =>
          faults.attempt(locate(tree, ["require", index]), () => readRequirement(text, models))?.value ?? [],
      );
    if (!hasHeadline(tree) && !this.model.outline.headlines[0].best)
      faults.add(tree.at, 'a search needs an aim; add a headline, such as "headline: win_rate_by_player Player 1"');
    if (settings.precision !== undefined)
      faults.add(
        locate(tree, ["precision"]),
        "the finalists of a search play a fixed count; set games instead of precision",
      );
    if (this.games < LEAST_GAMES)
      faults.add(locate(tree, ["games"]), `a search needs ${LEAST_GAMES} games or more to judge its finalists`);
    faults.raise();
  }

  /** The index of a candidate's value for each of `keys`. */
  choiceOf(id: number): number[] {
    return choiceAt(this.#allAxes, id).slice(0, this.keys.length);
  }

  /** The candidate that differs from this one in a single key. */
  neighbourOf(id: number, key: number, index: number): number {
    return id + (index - choiceAt(this.#allAxes, id)[key]) * countOf(this.#allAxes.slice(key + 1));
  }

  /** A candidate's model in each case; or why it cannot be played. */
  modelsOf(id: number): Model[] | string {
    const models: Model[] = [];
    for (const inCase of this.#cases) {
      const read = this.#read(id, inCase);
      // The fault's place in the file is left out.
      if (read instanceof InputError) return read.faults[0].replace(/^.*?: /, "");
      models.push(...read.models);
    }
    return models.every(({ job }) => job.kind === this.model.job.kind) ? models : "it is another kind of game";
  }

  /** Whether a candidate has a key's lowest or highest number, and could also be played one step beyond it. */
  edgeOf(id: number, key: number): "lowest" | "highest" | undefined {
    const { labels } = this.keys[key];
    const own = labels[this.choiceOf(id)[key]];
    const numbers = labels.filter((label) => typeof label === "number").sort((a, b) => a - b);
    if (key >= this.#axes.length || numbers.length < 2 || typeof own !== "number") return undefined;
    const [end, inner] =
      own === numbers[0] ? (["lowest", numbers[1]] as const) : (["highest", numbers[numbers.length - 2]] as const);
    if (end === "highest" && own !== numbers.at(-1)) return undefined;
    const { values = [], compare } = this.#pointOf(id);
    const beyond = values.with(key, fromValue(Number((2 * own - inner).toPrecision(12)), this.#axes[key].at));
    return this.#readAt(beyond, this.#cases[0], compare) instanceof InputError ? undefined : end;
  }

  finalistOf(id: number): Finalist {
    const { values, compare } = this.#pointOf(id);
    return { values: values?.map(toValue), compare };
  }

  scenarioOf(finalists: Finalist[]): Scenario {
    return resolveScenario({ ...this.#source, finalists }, "run");
  }

  /** The settings with which `run` and `play` take one candidate by itself, in one of the cases. */
  settingsOf(id: number, seed: string, inCase: number): Record<string, unknown> {
    const { values = [], compare } = this.#pointOf(id);
    const read = this.#readAt(values, this.#cases[inCase], compare);
    if (read instanceof InputError) throw read;
    const { settings } = read;
    const [{ metric, subject }] = this.model.outline.headlines;
    const contender = settings.compare?.[compare];
    const changes: [string[], unknown][] = [
      ...(contender === undefined ? [] : this.#game.settingsFor(contender)),
      [["headline"], settings.headline ?? [metric, subject ?? []].flat().join(" ")],
      [["seed"], seed],
    ];
    const alone = without(
      treeAt(treeAt(this.#source.tree, this.#axes, values), this.#caseAxes, this.#cases[inCase]),
      "sweep",
      "compare",
      "name",
      "description",
      ...SEARCH_KEYS,
    );
    const tree = changes.reduce(
      (made, [path, value]) => withSetting(made, path, fromValue(value, made.at), made.at),
      alone,
    );
    return { ...resolveScenario({ tree, name: undefined }, "run").settings, name: `${this.scenario.name}-best` };
  }

  #pointOf(id: number): { values?: Node[]; compare: number } {
    if (id === WRITTEN) return { compare: 0 };
    const choice = choiceAt(this.#allAxes, id);
    return { values: valuesAt(this.#axes, choice), compare: choice[this.#axes.length] };
  }

  #read(id: number, inCase: readonly Node[] = this.#cases[0]): ReadCombination | InputError {
    const { values = [], compare } = this.#pointOf(id);
    return this.#readAt(values, inCase, compare);
  }

  #readAt(values: readonly Node[], inCase: readonly Node[], compare: number): ReadCombination | InputError {
    const context = {
      purpose: "run",
      swept: sweptKeysOf([...this.#axes, ...this.#caseAxes]),
      isCandidate: values.length > 0,
    } as const;
    return readAlone((faults) => {
      const tree = treeAt(treeAt(this.#source.tree, this.#axes, values), this.#caseAxes, inCase);
      return readCombination(this.#game, tree, context, faults, compare);
    });
  }

  /**
   * Reads each value that is no number, such as a strategy, and returns a model for each entry of `compare`. A value
   * that fails with all these sound candidates is a mistake, and skipping it could lose the best. So its fault is thrown.
   */
  #readNamed(sound: readonly number[]): Model[] {
    const soundWith = (axis: number, index: number): Model => {
      let read: ReadCombination | InputError | undefined;
      for (const id of sound) {
        read = this.#read(this.neighbourOf(id, axis, index));
        if (!(read instanceof InputError)) return read.models[0];
      }
      throw read;
    };
    for (const [axis, { labels }] of this.keys.entries())
      for (const [index, label] of labels.entries()) if (typeof label !== "number") soundWith(axis, index);
    return this.#allAxes[this.#axes.length].values.map((_, index) => soundWith(this.#axes.length, index));
  }

  /** Some sound candidates. Throws if the search is too large or too small, or if none is found. */
  #sampled(): (ReadCombination & { id: number })[] {
    const { tree } = this.#source;
    if (this.count > LIMITS.candidates)
      throw new InputError(
        `${locate(tree, ["sweep"])}: this makes ${grouped(this.count)} candidates; the limit is ${grouped(LIMITS.candidates)}; take larger steps`,
      );
    // Steps of the golden ratio never fall into line with an axis.
    const ids = times(Math.min(SAMPLED, this.count), (at) =>
      this.count <= SAMPLED ? at : Math.floor(((at * 0.618_033_988_749_895) % 1) * this.count),
    );
    const tried = ids.map((id) => ({ id, read: this.#read(id) }));
    const sound = tried.flatMap(({ id, read }) => (read instanceof InputError ? [] : [{ ...read, id }]));
    if (sound.length === 0) throw tried[0].read;
    // A fault in one case of `worstCase` would be in every candidate.
    for (const read of this.#cases.map((inCase) => this.#read(sound[0].id, inCase)))
      if (read instanceof InputError) throw read;
    if (this.count < 2)
      throw new InputError(
        `${tree.at}: a search needs candidates; add a sweep, such as {bankroll: 100..500 by 50}, or a compare`,
      );
    return sound;
  }
}
