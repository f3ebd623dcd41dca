// `dicelab replay`.
import { InputError } from "../base/errors.ts";
import { jsonLine } from "../base/words.ts";
import type { Source } from "../game/screens.ts";
import { resolveScenario } from "../scenario/resolve.ts";
import { readSource } from "../scenario/source.ts";
import { printLines } from "../terminal/output.ts";
import { hasScreen } from "../terminal/terminal.ts";
import { type Frame, watch } from "../terminal/viewer.ts";
import { findGame, findVariant } from "../scenario/which-game.ts";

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

  const frames = (await variant.model.screens()).replay(dice);
  if (args.json || !hasScreen()) await printLines(linesOf(frames, args.json ?? false));
  else await printLines(await watch(frames));
}
