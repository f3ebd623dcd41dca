// `dicelab replay`.

import { describeFind } from "../app/describe-find.ts";
import { pickGameNow, soughtIn } from "../app/pick-game.ts";
import { type DiceSource, gameOfRun } from "../engine/play/dice-source.ts";
import type { Picked } from "../engine/play/game-search.ts";
import { resolveScenario, variantsOf } from "../engine/scenario/resolve.ts";
import { findVariant } from "../engine/scenario/which-game.ts";
import { toShare } from "../games/logs.ts";
import { replaySteps } from "../games/replays.ts";
import { InputError } from "../lib/base/errors.ts";
import { jsonLine } from "../lib/base/words.ts";
import type { Skipped } from "../lib/dice/recorded/read.ts";
import { readScenario } from "../node/system/scenario-file.ts";
import { printLines } from "../node/terminal/pipes.ts";
import { hasScreen } from "../node/terminal/terminal.ts";
import { watch } from "../node/terminal/viewer.ts";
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
  open?: boolean;
  out: string;
}

function* linesOf<T>(parts: Iterable<T>, linesIn: (part: T) => string[]): Generator<string> {
  for (const part of parts) yield* linesIn(part);
}

export async function replay(args: ReplayArguments): Promise<void> {
  const { source, written } = readScenario(args.scenario);
  const scenario = resolveScenario(source, "replay", { seed: args.seed, set: args.set });
  const variant = findVariant(scenario, args.variant);
  const { seed } = scenario;

  if (args.dice !== undefined && args.game !== undefined) {
    throw new InputError("--game: picks a game of a seed, and --dice plays a file instead; give one or the other");
  }
  if (args.open && args.json)
    throw new InputError("--open: shows the game in a browser, and --json prints it; give one or the other");
  let dice: DiceSource;
  let picked: Picked | undefined;
  const file = diceFileOf(args);
  if (file) {
    const tell = (skipped: Skipped): void => {
      onSkipped({ ...file, skipped }).forEach(warn);
      onTitles(skipped).forEach(note);
    };
    dice = { ...file, coins: seed ?? "0", onSkipped: tell };
  } else {
    if (seed === undefined) {
      throw new InputError(
        "replay needs the seed of the run: add --seed, name a report's run.json, or give --dice FILE",
      );
    }
    if (process.stderr.isTTY && soughtIn(args.game ?? "")) process.stderr.write("Searching the games…\n");
    picked = pickGameNow(args.game ?? "1", { source, scenario, variant, seed });
    dice = gameOfRun(scenario, seed, picked.game);
  }

  if (args.open) {
    const { openLabAt, urlStateOf } = await import("./lab.ts");
    const shared = file && "file" in dice && toShare(dice, variant.model);
    const played = shared
      ? { dice: shared.text, diceFile: shared.file, bySession: undefined }
      : { game: String(picked?.game) };
    const own = urlStateOf(scenario, args.set ? undefined : written);
    return openLabAt(
      { view: "watch", ...own, seed: seed ?? "0", variant: variant.label, ...played },
      args.out,
      scenario.name,
    );
  }
  const prepared = picked?.prepared;
  const found = picked?.find && describeFind(picked.game, picked.find);
  if (args.json) {
    if (found) process.stderr.write(`${found}\n`);
    return printLines(linesOf(replaySteps(variant.model, dice, prepared), ({ events }) => events.map(jsonLine)));
  }
  const label = variantsOf(scenario).length > 1 ? variant.label : undefined;
  const frames = screensFor(variant.model).replay(dice, { variant: label, note: found, prepared });
  return printLines(hasScreen() ? await watch(frames) : linesOf(frames, ({ told }) => told()));
}
