// `play` for LCR: the rules, a line-up or a saved game, and then a game or a match.

import { printable } from "../../../core/base/words.ts";
import { type LineUp, tableFor } from "../../../core/games/lcr/schema.ts";
import { optimalSeat } from "../../../core/games/lcr/table.ts";
import type { SetResult } from "../../../core/play/lcr/match.ts";
import { freshGame, setsWon } from "../../../core/play/lcr/play.ts";
import type { Saved } from "../../../core/play/lcr/save-format.ts";
import { type Seating, seat } from "../../../core/play/lcr/seating.ts";
import { describeChampions, describeWin } from "../../../core/wording/lcr/ending.ts";
import { shellWord } from "../../system/shell.ts";
import { banner, beside } from "../../terminal/layout.ts";
import { page } from "../../terminal/pager.ts";
import { good } from "../../terminal/style.ts";
import { type Terminal, untilInputEnds } from "../../terminal/terminal.ts";
import { type PlayOptions, sameDice } from "../screens.ts";
import { shortNames, TITLE } from "./board.ts";
import { playGame } from "./game.ts";
import { offerRestore, offerSave, SAVE_FILE } from "./saving.ts";
import { askLineUp, showRules } from "./setup.ts";

function drawMatch(names: readonly string[], results: readonly SetResult[]): string[] {
  const columns = [
    ["Set", ...results.map((_, set) => String(set + 1).padStart(3))],
    ["Winner", ...results.map(({ winner }) => names[winner])],
    ["Chips", ...results.map(({ chips }) => String(chips).padStart(5))],
  ];
  return [...beside(columns, 3), "", good(describeChampions(names, results))];
}

/** Resolves to the closing lines. */
async function showEnding(terminal: Terminal, seating: Seating, end: Saved): Promise<string[]> {
  const { match } = end.lineUp;
  const closing = match ? drawMatch(shortNames(seating), setsWon(end)) : describeWin(seating.names, end.position.state);
  await untilInputEnds(async () => {
    await terminal.key("Press any key.");
    if (!match || !terminal.interactive) return;
    await page(terminal, (columns) => banner(TITLE, "the match", columns), ["", ...closing], "Press any key.");
  });
  // In a pipe, the last screen of a single game has just said this.
  return terminal.interactive ? closing : ["", ...(match ? closing : [])];
}

function farewellAfter(outcome: { file: string } | "no"): string {
  if (outcome === "no") return "The game was left without saving.";
  const flag = outcome.file === SAVE_FILE ? "" : ` with --save ${shellWord(outcome.file)}`;
  return printable(`Saved in ${outcome.file}. To go on, play lcr again${flag || "."}`);
}

/** Resolves to the closing lines. */
async function playFrom(terminal: Terminal, start: Saved, path: string): Promise<string[]> {
  if (optimalSeat(tableFor(start.lineUp)) >= 0) terminal.standAside("Working out the optimal strategy…");
  const seating = seat(start.lineUp);
  let farewell = "";
  const end = await playGame(terminal, seating, start, async (saved) => {
    const outcome = await offerSave(terminal, path, saved);
    if (outcome !== "back") farewell = farewellAfter(outcome);
    return outcome !== "back";
  });
  return end.over ? showEnding(terminal, seating, end) : [farewell];
}

export async function playAtTerminal(terminal: Terminal, given: LineUp, options: PlayOptions): Promise<string[]> {
  const { first, fromScenario, save = SAVE_FILE } = options;
  const start = await untilInputEnds(async () => {
    await showRules(terminal, options.rules, first.seed);
    const restored = await offerRestore(terminal, save);
    return restored ?? freshGame(fromScenario ? given : await askLineUp(terminal), first);
  });
  if (!start) return ["The input ended before the game began."];
  const closing = await untilInputEnds(() => playFrom(terminal, start, save));
  return [
    ...(closing ?? ["The input ended, so the game was left without saving."]),
    sameDice({ seed: start.seed, game: start.game - start.results.length }),
  ];
}
