// `play` for LCR: the rules, a line-up or a saved game, and then a game or a match.

import { printable } from "../../../core/base/words.ts";
import type { LineUp } from "../../../core/games/lcr/schema.ts";
import { optimalSeat } from "../../../core/games/lcr/table.ts";
import { shellWord } from "../../system/shell.ts";
import { banner } from "../../terminal/layout.ts";
import { page } from "../../terminal/pager.ts";
import { keyed, type Terminal, untilInputEnds } from "../../terminal/terminal.ts";
import { type PlayOptions, sameDice } from "../screens.ts";
import { shortNames, TITLE } from "./board.ts";
import { playGame } from "./game.ts";
import { seat, setsIn, tableFor } from "./line-up.ts";
import { describeMatch } from "./match.ts";
import type { Saved } from "./save-format.ts";
import { offerRestore, offerSave, SAVE_FILE } from "./saving.ts";
import { askLineUp, showRules } from "./setup.ts";
import { describeWin } from "./telling.ts";
import { chipsWon, cupOf, openingOf, type Position } from "./turns.ts";

function freshGame(lineUp: LineUp, seed: string, game: number, results: Saved["results"]): Saved {
  const table = tableFor(lineUp);
  return { lineUp, seed, game, results, position: openingOf(table, cupOf(table, seed, game).starter) };
}

/** Resolves to the closing lines. */
async function playSets(terminal: Terminal, start: Saved, path: string): Promise<string[]> {
  const { lineUp, seed } = start;
  if (optimalSeat(tableFor(lineUp)) >= 0) terminal.standAside("Working out the optimal strategy…");
  const seating = seat(lineUp);
  let farewell = "";
  const mayLeave = async (saved: Saved): Promise<boolean> => {
    const outcome = await offerSave(terminal, path, saved);
    if (outcome === "back") return false;
    if (outcome === "no") farewell = "The game was left without saving.";
    else {
      const flag = outcome.file === SAVE_FILE ? "" : ` with --save ${shellWord(outcome.file)}`;
      farewell = printable(`Saved in ${outcome.file}. To go on, play lcr again${flag || "."}`);
    }
    return true;
  };

  for (let set = start; ; ) {
    const { game } = set;
    const sitting = {
      scene: { seating, source: { seed, game }, results: lineUp.match ? set.results : undefined },
      isHuman: (own: number) => lineUp.players[own].human,
      mayLeave: (position: Position) => mayLeave({ ...set, position }),
    };
    const { state } = await playGame(terminal, sitting, set.position);
    if (state.winner === undefined) return [farewell];
    const results = [...set.results, { winner: state.winner, chips: chipsWon(state, state.winner) }];
    if (results.length === setsIn(lineUp)) {
      const closing = lineUp.match
        ? describeMatch(shortNames(seating), results)
        : [describeWin(seating.names, state, state.winner)];
      await untilInputEnds(async () => {
        await terminal.key("Press any key.");
        if (!lineUp.match || !terminal.interactive) return;
        await page(terminal, (columns) => banner(TITLE, "the match", columns), ["", ...closing], "Press any key.");
      });
      // In a pipe, the last screen of a single game has just said this.
      return terminal.interactive ? closing : ["", ...(lineUp.match ? closing : [])];
    }
    set = freshGame(lineUp, seed, game + 1, results);
    const key = await terminal.key(`Press any key for set ${results.length + 1}, or ${keyed("quit")}.`);
    if (key === "q" && (await mayLeave(set))) return [farewell];
  }
}

export async function playLcr(terminal: Terminal, given: LineUp, options: PlayOptions): Promise<string[]> {
  const { seed, game, fromScenario, save = SAVE_FILE } = options;
  const start = await untilInputEnds(async () => {
    await showRules(terminal, options.rules, seed);
    const restored = await offerRestore(terminal, save);
    return restored ?? freshGame(fromScenario ? given : await askLineUp(terminal), seed, game, []);
  });
  if (!start) return ["The input ended before the game began."];
  const closing = await untilInputEnds(() => playSets(terminal, start, save));
  return [
    ...(closing ?? ["The input ended, so the game was left without saving."]),
    sameDice({ seed: start.seed, game: start.game - start.results.length }),
  ];
}
