// `dicelab play`: plays a game at the terminal.

import { GameChoice } from "../app/replay.ts";
import { GAMES } from "../games/index.ts";
import { freshSeed } from "../lib/dice/seed.ts";
import { isBareGame, readSource } from "../node/system/scenario-file.ts";
import { banner } from "../node/terminal/layout.ts";
import { printLines } from "../node/terminal/pipes.ts";
import { type Terminal, untilInputEnds, withTerminal } from "../node/terminal/terminal.ts";
import { screensFor } from "./screens.ts";

export interface PlayArguments {
  scenario?: string;
  seed?: string;
  game?: string;
  set?: string[];
  rules?: string;
  save?: string;
}

async function askWhich(terminal: Terminal): Promise<string | undefined> {
  terminal.show(({ columns }) => [banner("D I C E L A B", "", columns), ""]);
  const names = GAMES.map(({ name }) => name);
  // A name without a vowel is an abbreviation, such as LCR.
  const labels = Object.fromEntries(names.map((name) => [name, /[aeiou]/.test(name) ? name : name.toUpperCase()]));
  const choice = await untilInputEnds(() => terminal.choose("Play", [...names, "quit"], { labels }));
  return choice === "quit" ? undefined : choice;
}

export async function play(args: PlayArguments): Promise<void> {
  const { set = [], rules, save } = args;
  const closing = await withTerminal(async (terminal) => {
    const name = args.scenario ?? (await askWhich(terminal));
    if (name === undefined) return [];
    const request = { purpose: "play", seed: args.seed, set, game: args.game, spareSeed: freshSeed } as const;
    const { variant, seed, game } = new GameChoice(readSource(name), request).now();
    const screens = screensFor(variant.model);
    const fromScenario = !isBareGame(name) || set.length > 0;
    return screens.play(terminal, { first: { seed, game }, fromScenario, rules, save });
  });
  await printLines(closing);
}
