// Finds a scenario: a file, a bundled one, or the run.json of a report.
import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { isRecord } from "../base/lists.ts";
import { bundled } from "../base/package.ts";
import { readText, startOf } from "../base/read-text.ts";
import { checkFormat } from "../base/stored.ts";
import { didYouMean } from "../base/words.ts";
import { GAMES } from "../games/index.ts";
import { parseJson } from "../schema/json.ts";
import { fromValue, type MapNode, type Node, shown, without } from "../schema/tree.ts";
import { parseYaml } from "../schema/yaml.ts";

const RUN_FORMAT = 1;
/** A run.json holds every row of a report, so it may be far larger than a scenario. */
const MOST_RUN_BYTES = 400 * 2 ** 20;

export interface Source {
  tree: MapNode;
  /** The name to use if the scenario has none. */
  name: string | undefined;
  /** From a run.json: each variant's notable games. */
  notable?: unknown;
}

export function bundledNames(): string[] {
  return readdirSync(bundled("scenarios"))
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => basename(file, ".yaml"))
    .sort();
}

export function bundledPath(name: string): string {
  return bundled("scenarios", `${name}.yaml`);
}

function kindAt(path: string): "file" | "folder" | undefined {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

function pathOf(argument: string): string {
  const names = bundledNames();
  const kind = kindAt(argument);
  if (kind === "file") return argument;
  if (names.includes(argument.toLowerCase())) return bundledPath(argument.toLowerCase());
  if (kind === "folder") return kindAt(join(argument, "run.json")) ? join(argument, "run.json") : argument;
  // Windows hides the .txt that Notepad adds.
  const near = [".yaml", ".yml", ".json", ".txt", ".yaml.txt"]
    .map((end) => argument + end)
    .find((path) => kindAt(path) === "file");
  if (near) return near;
  const hint = didYouMean(argument, names) || '; "dicelab list" shows the bundled ones';
  throw new InputError(`${argument}: there is no such file, and no bundled scenario of that name${hint}`);
}

function asMap(tree: Node, origin: string): MapNode {
  if (tree.kind === "map") return without(tree, "$schema");
  const fix = 'a scenario is lines of "key: value", such as "game: craps"';
  throw new InputError(
    tree.kind === "empty" ? `${origin}: is empty; ${fix}` : `${tree.at}: this is ${shown(tree)}; ${fix}`,
  );
}

export function sourceFrom(value: unknown, origin: string): Source {
  return { tree: asMap(fromValue(value, origin), origin), name: undefined };
}

/** The scenario of a run.json, or of an earlier result; undefined if the value is neither. */
export function sourceInRecord(record: unknown, origin: string): Source | undefined {
  if (!isRecord(record) || !("format" in record) || !isRecord(record.scenario)) return undefined;
  checkFormat(origin, record.format, RUN_FORMAT);
  return { ...sourceFrom(record.scenario, origin), notable: record.notable };
}

function fromRunRecord(text: string, path: string): Source | undefined {
  let record: unknown;
  try {
    record = JSON.parse(text);
  } catch {
    return undefined;
  }
  return sourceInRecord(record, path);
}

function parseScenario(saved: string, path: string): Node {
  // An example copied from a page may still have its fence. Line numbers stay as they are.
  const text = /^\s*```/.test(saved) ? saved.replace(/^```\w* *$/gm, "") : saved;
  const looksLikeJson = /^\s*(\/\/|\/\*|\{\s*("|\/\/|\/\*))/.test(text);
  if (!looksLikeJson) return parseYaml(text, path);
  try {
    return parseJson(text, path);
  } catch (error) {
    // YAML too may open with a brace and a quoted key.
    if (/\.ya?ml(\.txt)?$/i.test(path) && text.trimStart().startsWith("{")) return parseYaml(text, path);
    throw error;
  }
}

export function isBareGame(argument: string): boolean {
  return GAMES.some(({ name }) => name === argument.toLowerCase());
}

/** A game's name alone is that game with every default. */
export function readSource(argument: string): Source {
  if (isBareGame(argument)) return sourceFrom({ game: argument }, argument);
  const path = pathOf(argument);
  const isRecordFile = /^\s*\{\s*"format"\s*:/.test(startOf(path));
  const text = readText(path, isRecordFile ? MOST_RUN_BYTES : LIMITS.fileBytes);
  const record = fromRunRecord(text, path);
  if (record) return record;
  if (isRecordFile) throw new InputError(`${path}: is not a whole run.json; it may have been cut short or edited`);
  const name = basename(path).replace(/(?<=.)(\.(ya?ml|jsonc?))?\.[^.]+$/i, "");
  return { tree: asMap(parseScenario(text, path), path), name };
}
