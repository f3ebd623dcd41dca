// `dicelab replay`.

import { InputError } from "../core/base/errors.ts";
import { jsonLine } from "../core/base/words.ts";
import { resolveScenario } from "../core/scenario/resolve.ts";
import { findGame, findVariant } from "../core/scenario/which-game.ts";
import { screensFor } from "../node/screens/index.ts";
import type { Source } from "../node/screens/screens.ts";
import { readSource } from "../node/system/scenario-file.ts";
import { printLines } from "../node/terminal/output.ts";
import { hasScreen } from "../node/terminal/terminal.ts";
import { type Frame, watch } from "../node/terminal/viewer.ts";

export interface ReplayArguments {
  scenario: string;
  seed?: string;
  game?: string;
  set?: string[];
  variant?: string;
  dice?: string;
  json?: boolean;
}

function* linesOf(frames: Iterable<Frame>, json: boolean): Generator<string> {
  for (const frame of frames) yield* json ? frame.events().map(jsonLine) : frame.told();
}

export async function replay(args: ReplayArguments): Promise<void> {
  const source = readSource(args.scenario);
  const scenario = resolveScenario(source, "replay", { seed: args.seed, set: args.set });
  const variant = findVariant(scenario, args.variant);
  const { seed } = scenario;

  let dice: Source;
  if (args.dice !== undefined) {
    if (args.game !== undefined) {
      throw new InputError("--game: picks a game of a seed, and --dice plays a file instead; give one or the other");
    }
    dice = { file: args.dice, coins: seed ?? "0" };
  } else {
    const game = findGame(args.game ?? "1", source, scenario, variant);
    if (seed === undefined) {
      throw new InputError(
        "replay needs the seed of the run: add --seed, name a report's run.json, or give --dice FILE",
      );
    }
    dice = { seed, game };
  }

  const frames = screensFor(variant.model).replay(dice);
  if (args.json || !hasScreen()) await printLines(linesOf(frames, args.json ?? false));
  else await printLines(await watch(frames));
}
