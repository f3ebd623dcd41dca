// Writes and opens the lab's page, for `dicelab lab` and for `replay --open`.

import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { partsOf, type UrlState } from "../app/url-state.ts";
import type { Overrides } from "../engine/scenario/overrides.ts";
import { resolveScenario, type Scenario } from "../engine/scenario/resolve.ts";
import { causeOf, InputError } from "../lib/base/errors.ts";
import { printable } from "../lib/base/words.ts";
import { folderName } from "../node/folder/folder.ts";
import { LAB_MARK, labPage, scenarioText } from "../node/lab/page.ts";
import { startOf, writeWhole } from "../node/system/files.ts";
import { readScenario } from "../node/system/scenario-file.ts";
import { openPage, print } from "./output.ts";

const DEFAULT_FILE = "dicelab.html";
const REPLAY_FILE = "replay.html";

export interface LabFlags extends Overrides {
  scenario?: string;
  out?: string;
  open?: boolean;
}

/** Uses the text of the scenario's file if `written` is given, which keeps its comments; otherwise its settings. */
export function urlStateOf(scenario: Scenario, written?: { file: string; text: string }): Omit<UrlState, "view"> {
  return written ? { scenario: scenarioText(written.text), file: written.file } : partsOf(scenario);
}

function openingOf({ scenario: argument, ...overrides }: LabFlags): UrlState {
  const changed = [overrides.seed, overrides.games, overrides.set].some((flag) => flag !== undefined);
  if (argument === undefined) {
    if (changed) throw new InputError("lab: --seed, --games and --set change a scenario; name one");
    return { view: "simulate" };
  }
  const { source, written } = readScenario(argument);
  const scenario = resolveScenario(source, "replay", overrides);
  return { view: "simulate", ...urlStateOf(scenario, changed ? undefined : written) };
}

function write(path: string, opening: UrlState): void {
  const page = labPage(opening);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeWhole(path, page);
  } catch (error) {
    throw new InputError(`${path}: cannot be written: ${causeOf(error)}`);
  }
}

function pathOf(out = DEFAULT_FILE): string {
  const isFolder = /[\\/]$/.test(out) || (existsSync(out) && statSync(out).isDirectory());
  const path = isFolder ? join(out, DEFAULT_FILE) : out;
  const start = startOf(path, 4000);
  if (existsSync(path) && !start.includes(LAB_MARK) && !(statSync(path).isFile() && statSync(path).size === 0))
    throw new InputError(
      `${path}: already exists and is not a lab, so it is left as it is; name another file with --out`,
    );
  return path;
}

export async function lab(flags: LabFlags): Promise<void> {
  const [opening, path] = [openingOf(flags), pathOf(flags.out)];
  write(path, opening);
  print([printable(`Wrote ${path}. It is one file, which works offline and can be sent as it is.`)]);
  if (flags.open !== false) await openPage(path);
}

/** Writes the page beside the scenario's report: sandboxed browsers, such as Ubuntu's, cannot read the temp folder. */
export async function openLabAt(url: UrlState, out: string, name: string): Promise<void> {
  const path = pathOf(join(out, folderName(name), REPLAY_FILE));
  write(path, url);
  print([printable(`Opening ${path}`)]);
  await openPage(path);
}
