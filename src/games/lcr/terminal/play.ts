// `play` for LCR: the rules, a line-up or a saved game, and then a game or a match.

import { printable } from "../../../lib/base/words.ts";
import { shellWord } from "../../../node/system/shell.ts";
import { type PlayOptions, sameDice } from "../../../node/terminal/screens.ts";
import { type Terminal, untilInputEnds } from "../../../node/terminal/terminal.ts";
import { SAVE_FILE } from "../play/found.ts";
import { freshGame } from "../play/play.ts";
import type { Saved } from "../play/save-format.ts";
import { seat } from "../play/seating.ts";
import { needsPolicy } from "../rules/table.ts";
import { type LineUp, tableFor } from "../scenario/keys.ts";
import { showEnding } from "./ending.ts";
import { playGame } from "./game.ts";
import { showRules, showTitle } from "./opening.ts";
import { markFinished, offerRestore, offerSave } from "./saving.ts";
import { askLineUp, presentLineUp } from "./setup.ts";

function farewellAfter(outcome: { file: string } | "no"): string {
  if (outcome === "no") return "The game was left without saving.";
  const flag = outcome.file === SAVE_FILE ? "" : ` with --save ${shellWord(outcome.file)}`;
  return printable(`Saved in ${outcome.file}. To go on, play lcr again${flag || "."}`);
}

/** Resolves to the closing lines. */
async function playFrom(terminal: Terminal, start: Saved, path: string, isRestored: boolean): Promise<string[]> {
  if (needsPolicy(tableFor(start.lineUp))) terminal.standAside("Working out the optimal strategy…");
  const seating = seat(start.lineUp);
  let farewell = "";
  const { end, scene } = await playGame(terminal, seating, start, async (saved) => {
    const outcome = await offerSave(terminal, path, saved, isRestored ? start : undefined);
    if (outcome !== "back") farewell = farewellAfter(outcome);
    return outcome !== "back";
  });
  if (!end.over) return [farewell];
  // Before the last screens, which Ctrl-C may cut short.
  const trouble = isRestored ? markFinished(path, start) : [];
  return [...(await showEnding(terminal, scene, end)), ...trouble];
}

export async function playAtTerminal(terminal: Terminal, given: LineUp, options: PlayOptions): Promise<string[]> {
  const { first, fromScenario, save = SAVE_FILE } = options;
  let restored: Saved | undefined;
  const start = await untilInputEnds(async () => {
    await showTitle(terminal);
    await showRules(terminal, options.rules, first.seed);
    restored = await offerRestore(terminal, save);
    return restored ?? freshGame(await (fromScenario ? presentLineUp(terminal, given) : askLineUp(terminal)), first);
  });
  if (!start) return ["The input ended before the game began."];
  const closing = await untilInputEnds(() => playFrom(terminal, start, save, start === restored));
  return [
    ...(closing ?? ["The input ended, so the game was left without saving."]),
    sameDice({ seed: start.seed, game: start.game - start.results.length }),
  ];
}
