// Loads an unvalidated scenario from text, from an object, or from an earlier result.
import { InputError } from "../../lib/base/errors.ts";
import { checkFormat } from "../../lib/base/formats.ts";
import { byHost } from "../../lib/base/host.ts";
import { LIMITS } from "../../lib/base/limits.ts";
import { isRecord } from "../../lib/base/lists.ts";
import { withoutFolders } from "../../lib/base/words.ts";
import type { Skipped } from "../../lib/dice/recorded/read.ts";
import { parseJson } from "../../lib/schema/json.ts";
import { fromValue, type MapNode, type Node, shown, without } from "../../lib/schema/tree.ts";
import { parseYaml } from "../../lib/schema/yaml.ts";
import { migrated } from "./migration.ts";

/** The format version of run.json, checkpoints, shards and the lab's links, which all hold a scenario. */
export const FORMAT = 2;

/** The recorded rolls that a run played. run.json keeps them, so that the run can be repeated without their file. */
export interface KeptLog {
  file: string;
  rolls: number;
  skipped: Skipped;
  /** How many simulated nights the log was ranked among. */
  nights: number;
  /** The rolls, one to a line. */
  text: string;
}

/** A candidate that a search reports on. */
export interface Finalist {
  /** Its value for each swept key, in their order. Absent for the scenario as it is written. */
  values?: unknown[];
  /** Its index in `compare`, or 0. */
  compare: number;
}

export interface Source {
  tree: MapNode;
  /** The name to use if the scenario has none. */
  name: string | undefined;
  /** From a run.json: each variant's notable games, and the summary rows, which hold its number of games. */
  notable?: unknown;
  rows?: unknown;
  log?: KeptLog;
  /** From the run.json of a search: the only candidates that its report has. */
  finalists?: Finalist[];
  /** From the run.json of a run that did not end: the most games that it played, and any tallies. */
  stopped?: { games: unknown; progress: unknown };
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

export function storedSource(value: unknown, format: unknown, origin: string): Source {
  const source = sourceFrom(value, origin);
  return format === 1 ? { ...source, tree: migrated(source.tree) } : source;
}

function keptLog(log: unknown, origin: string): KeptLog | undefined {
  if (log === undefined) return undefined;
  const { file, rolls, skipped, nights, text } = isRecord(log) ? log : ({} as Record<string, unknown>);
  const { count, lines } = isRecord(skipped) ? skipped : ({} as Record<string, unknown>);
  const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;
  const isSound = typeof file === "string" && typeof text === "string" && isCount(rolls) && isCount(nights);
  if (!isSound || nights > LIMITS.nights || !isCount(count) || !Array.isArray(lines) || !lines.every(isCount))
    throw new InputError(`${origin}: is damaged: its log is not as dicelab wrote it`);
  return { file: withoutFolders(file), rolls, skipped: { count, lines }, nights, text };
}

function finalistsIn(search: unknown, origin: string): Finalist[] | undefined {
  if (search === undefined) return undefined;
  const finalists = isRecord(search) && search.finalists;
  const isSound = (own: unknown): own is Finalist =>
    isRecord(own) && Number.isInteger(own.compare) && Array.isArray(own.values ?? []);
  if (
    Array.isArray(finalists) &&
    finalists.length > 0 &&
    finalists.length <= LIMITS.variants &&
    finalists.every(isSound)
  )
    return finalists;
  throw new InputError(`${origin}: is damaged: its search is not as dicelab wrote it`);
}

/** The scenario of a run.json, or of an earlier result; undefined if the value is neither. */
export function sourceInRecord(record: unknown, origin: string): Source | undefined {
  if (!isRecord(record) || !("format" in record)) return undefined;
  if (isRecord(record.log) && record.scenario === undefined)
    throw new InputError(
      `${origin}: is a report on rolls, and has no scenario; ${byHost("name one, and give the log with --dice", "open the log itself")}`,
    );
  if (!isRecord(record.scenario)) return undefined;
  checkFormat(origin, record.format, FORMAT);
  const { notable, rows } = record;
  const stopped = record.complete === false ? { games: record.games, progress: record.progress } : undefined;
  const log = keptLog(record.log, origin);
  return {
    ...storedSource(record.scenario, record.format, origin),
    notable,
    rows,
    log,
    stopped,
    finalists: finalistsIn(record.search, origin),
  };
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
  // An example copied from a page may still have its Markdown fence. Blanking it keeps the line numbers.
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

export function looksLikeRecord(start: string): boolean {
  return /^\s*\{\s*"format"\s*:/.test(start);
}

/** Parses YAML, JSON or a run.json. `path` names the text in error messages. */
export function sourceFromText(text: string, path: string, name?: string): Source {
  const record = fromRunRecord(text, path);
  if (record) return record;
  if (looksLikeRecord(text))
    throw new InputError(`${path}: is not a whole run.json; it may have been cut short or edited`);
  return { tree: asMap(parseScenario(text, path), path), name };
}

/** A scenario's default name: its file's name without the extension. */
export function nameOfFile(file: string): string {
  return file.replace(/(?<=.)(\.(ya?ml|jsonc?))?\.[^.]+$/i, "");
}
