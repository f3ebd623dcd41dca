// `dicelab replay`: shows one game throw by throw, at the terminal, as JSON Lines or in the lab.

import { GameChoice } from "../app/replay.ts";
import { variantsOf } from "../engine/scenario/resolve.ts";
import { replaySteps, toShare } from "../games/replays.ts";
import { InputError } from "../lib/base/errors.ts";
import { jsonLine } from "../lib/base/words.ts";
import type { DiceText, Skipped } from "../lib/dice/recorded/read.ts";
import { readScenario } from "../node/system/scenario-file.ts";
import { printLines } from "../node/terminal/pipes.ts";
import { hasScreen } from "../node/terminal/terminal.ts";
import { type Frame, watch } from "../node/terminal/viewer.ts";
import { onSkipped, onTitles } from "../report/words/skipped.ts";
import { diceFileOf, type DiceFlags } from "./inputs.ts";
import { note, warn } from "./output.ts";
import { screensFor } from "./screens.ts";

export interface ReplayArguments extends DiceFlags {
  scenario: string;
  seed?: string;
  game?: string;
  set?: string[];
  variant?: string;
  json?: boolean;
  short?: boolean;
  open?: boolean;
  out: string;
}

function* linesOf<T>(parts: Iterable<T>, linesIn: (part: T) => string[]): Generator<string> {
  for (const part of parts) yield* linesIn(part);
}

function* linesFrom(first: Frame, form: "printed" | "short"): Generator<string> {
  for (let frame = first; ; frame = frame.next()) {
    yield* frame[form]();
    if (frame.over) return;
  }
}

function refuseClashes(args: ReplayArguments): void {
  if (args.dice !== undefined && args.game !== undefined)
    throw new InputError("--game: picks a game of a seed, and --dice plays a file instead; give one or the other");
  if (args.open && args.json)
    throw new InputError("--open: shows the game in a browser, and --json prints it; give one or the other");
  if (args.short && (args.open || args.json))
    throw new InputError(`--short: prints a line for each roll, and cannot go with --${args.open ? "open" : "json"}`);
}

function onSkippedIn(file: DiceText, skipped: Skipped): void {
  onSkipped({ ...file, skipped }).forEach(warn);
  onTitles(skipped).forEach(note);
}

export async function replay(args: ReplayArguments): Promise<void> {
  const { source, written } = readScenario(args.scenario);
  refuseClashes(args);
  const file = diceFileOf(args);
  const choice = new GameChoice(source, {
    ...args,
    purpose: "replay",
    dice: file && { ...file, onSkipped: (skipped) => onSkippedIn(file, skipped) },
    spareSeed() {
      if (file) return "0";
      throw new InputError(
        "replay needs the seed of the run: add --seed, name a report's run.json, or give --dice FILE",
      );
    },
  });
  if (process.stderr.isTTY && choice.needsSearch) process.stderr.write("Searching the games…\n");
  const { scenario, variant, seed, game, dice, prepared, note: found } = choice.now();
  if (args.open) {
    const { openLabAt, urlStateOf } = await import("./lab.ts");
    const shared = file && "file" in dice && toShare(dice, variant.model);
    const played = shared ? { dice: shared.text, diceFile: shared.file, bySession: undefined } : { game: String(game) };
    const own = urlStateOf(scenario, args.set ? undefined : written);
    return openLabAt({ view: "watch", ...own, seed, variant: variant.label, ...played }, args.out, scenario.name);
  }
  if (args.json) {
    if (found) process.stderr.write(`${found}\n`);
    return printLines(linesOf(replaySteps(variant.model, dice, prepared), ({ events }) => events.map(jsonLine)));
  }
  const label = variantsOf(scenario).length > 1 ? variant.label : undefined;
  const first = screensFor(variant.model).replay(dice, { variant: label, note: found, prepared });
  if (args.short) return printLines(linesFrom(first, "short"));
  return printLines(hasScreen() ? await watch(first) : linesFrom(first, "printed"));
}
