// Finds a scenario: a file, a bundled one, or the run.json of a report.

import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { looksLikeRecord, nameOfFile, type Source, sourceFrom, sourceFromText } from "../../engine/scenario/source.ts";
import { GAMES } from "../../games/index.ts";
import { InputError } from "../../lib/base/errors.ts";
import { LIMITS } from "../../lib/base/limits.ts";
import { didYouMean } from "../../lib/base/words.ts";
import { bundled, readText, startOf } from "./files.ts";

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

export function isBareGame(argument: string): boolean {
  return GAMES.some(({ name }) => name === argument.toLowerCase());
}

/** Whether an argument that may also be a bet's name is meant as a scenario. */
export function namesScenario(argument: string): boolean {
  const isPath = /\.[a-z]+$|[\\/][a-z]/i.test(argument);
  return isPath || isBareGame(argument) || bundledNames().includes(argument.toLowerCase());
}

/** A bare game name means that game with every default. `written` is the scenario's file, unless that is a run.json. */
export function readScenario(argument: string): { source: Source; written?: { file: string; text: string } } {
  if (isBareGame(argument)) return { source: sourceFrom({ game: argument }, argument) };
  const path = pathOf(argument);
  const text = readText(path, looksLikeRecord(startOf(path)) ? LIMITS.runBytes : LIMITS.fileBytes);
  const source = sourceFromText(text, path, nameOfFile(basename(path)));
  return { source, written: source.rows === undefined ? { file: basename(path), text } : undefined };
}

export function readSource(argument: string): Source {
  return readScenario(argument).source;
}
