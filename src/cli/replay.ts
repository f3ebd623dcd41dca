// `dicelab replay`.

import { InputError } from "../core/base/errors.ts";
import { jsonLine } from "../core/base/words.ts";
import { type DiceSource, gameOfRun } from "../core/play/dice-source.ts";
import { replaySteps } from "../core/play/index.ts";
import { resolveScenario } from "../core/scenario/resolve.ts";
import { findGame, findVariant } from "../core/scenario/which-game.ts";
import { onSkipped } from "../core/wording/skipped.ts";
import { screensFor } from "../node/screens/index.ts";
import { readSource } from "../node/system/scenario-file.ts";
import { printLines } from "../node/terminal/output.ts";
import { hasScreen } from "../node/terminal/terminal.ts";
import { watch } from "../node/terminal/viewer.ts";
import { type DiceFlags, diceFileOf } from "./dice-file.ts";
import { warn } from "./output.ts";

export interface ReplayArguments extends DiceFlags {
  scenario: string;
  seed?: string;
  game?: string;
  set?: string[];
  variant?: string;
  json?: boolean;
}

function* linesOf<T>(parts: Iterable<T>, linesIn: (part: T) => string[]): Generator<string> {
  for (const part of parts) yield* linesIn(part);
}

export async function replay(args: ReplayArguments): Promise<void> {
  const source = readSource(args.scenario);
  const scenario = resolveScenario(source, "replay", { seed: args.seed, set: args.set });
  const variant = findVariant(scenario, args.variant);
  const { seed } = scenario;

  if (args.dice !== undefined && args.game !== undefined) {
    throw new InputError("--game: picks a game of a seed, and --dice plays a file instead; give one or the other");
  }
  let dice: DiceSource;
  const file = diceFileOf(args);
  if (file) {
    dice = { ...file, coins: seed ?? "0", onSkipped: (skipped) => onSkipped({ ...file, skipped }).forEach(warn) };
  } else {
    const game = findGame(args.game ?? "1", source, scenario, variant);
    if (seed === undefined) {
      throw new InputError(
        "replay needs the seed of the run: add --seed, name a report's run.json, or give --dice FILE",
      );
    }
    dice = gameOfRun(scenario, seed, game);
  }

  if (args.json) return printLines(linesOf(replaySteps(variant.model, dice), ({ events }) => events.map(jsonLine)));
  const frames = screensFor(variant.model).replay(dice);
  return printLines(hasScreen() ? await watch(frames) : linesOf(frames, ({ told }) => told()));
}
