// `play` for LCR at the terminal: the rules, a line-up or a saved game, then a game or a match, and its ending.

import { printable } from "../../../lib/base/words.ts";
import { shellWord } from "../../../node/system/shell.ts";
import { banner, beside, framed, FULL_WIDTH } from "../../../node/terminal/layout.ts";
import { type PlayOptions, sameDice, type Screens } from "../../../node/terminal/screens.ts";
import { good } from "../../../node/terminal/style.ts";
import { type Terminal, untilInputEnds } from "../../../node/terminal/terminal.ts";
import { page } from "../../../node/terminal/viewer.ts";
import { freshGame, type PlayState, setsWon } from "../play/play.ts";
import { canReview } from "../play/review.ts";
import { SAVE_FILE, type Saved } from "../play/save-format.ts";
import { seatingOf } from "../play/seating.ts";
import { describeChampions, describeMoney, describeWin, nameOfWinner } from "../play/words/ending.ts";
import { needsPolicy } from "../rules/table.ts";
import { type LineUp, tableFor } from "../scenario/keys.ts";
import { type Scene, TITLE } from "./board.ts";
import { playGame } from "./game.ts";
import { showRules, showTitle } from "./opening.ts";
import { shortNames } from "./players.ts";
import { replayFrames } from "./replay.ts";
import { offerReview } from "./review.ts";
import { markFinished, offerRestore, offerSave } from "./saving.ts";
import { askLineUp, presentLineUp } from "./setup.ts";

function drawEnding({ seating }: Scene, end: PlayState, columns: number): string[] {
  const [names, { table }, results] = [shortNames(seating), seating, setsWon(end)];
  const frame = (lines: string[]): string[] => framed(lines, Math.min(columns, FULL_WIDTH)).map(good);
  if (!end.lineUp.match) return frame(describeWin(seating.names, table, end.position.state));
  const sets = [
    ["Set", ...results.map((_, set) => String(set + 1).padStart(3))],
    ["Winner", ...results.map(({ winner }) => nameOfWinner(names, winner))],
    ["Chips", ...results.map(({ chips }) => String(chips).padStart(5))],
  ];
  return [
    ...beside(sets, 3),
    "",
    ...frame([describeChampions(names, results), ...describeMoney(names, table, results)]),
  ];
}

/** Resolves to the lines to print after the screen closes. A pipe needs none, since it keeps all its output. */
async function showEnding(terminal: Terminal, scene: Scene, end: PlayState): Promise<string[]> {
  const heading = (columns: number): string => banner(TITLE, end.lineUp.match ? "the match" : "the game", columns);
  const lines = drawEnding(scene, end, terminal.columns);
  await untilInputEnds(async () => {
    await terminal.key("Press any key.");
    const reviewable = canReview(scene.forecaster, end.choices);
    await page(terminal, heading, ["", ...lines], reviewable ? undefined : "Press any key.");
    if (reviewable) await offerReview(terminal, scene, end.choices);
  });
  return terminal.interactive ? lines : [];
}

function farewellAfter(outcome: { file: string } | "no"): string {
  if (outcome === "no") return "The game was left without saving.";
  const flag = outcome.file === SAVE_FILE ? "" : ` with --save ${shellWord(outcome.file)}`;
  return printable(`Saved in ${outcome.file}. To go on, play lcr again${flag || "."}`);
}

/** Resolves to the closing lines. */
async function playFrom(terminal: Terminal, start: Saved, path: string, isRestored: boolean): Promise<string[]> {
  if (needsPolicy(tableFor(start.lineUp))) terminal.suspend("Working out the optimal strategy…");
  const seating = seatingOf(start.lineUp);
  let farewell = "";
  const { end, scene } = await playGame(terminal, seating, start, async (saved) => {
    const outcome = await offerSave(terminal, path, saved, isRestored ? start : undefined);
    if (outcome !== "back") farewell = farewellAfter(outcome);
    return outcome !== "back";
  });
  if (!end.over) return [farewell];
  // Mark the save before showing the last screens, which Ctrl-C may cut short.
  const warnings = isRestored ? markFinished(path, start) : [];
  return [...(await showEnding(terminal, scene, end)), ...warnings];
}

async function playAtTerminal(terminal: Terminal, given: LineUp, options: PlayOptions): Promise<string[]> {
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

export function lcrScreens(lineUp: LineUp): Screens {
  return {
    replay: (source, options = {}) => replayFrames(seatingOf(lineUp, options.prepared), source, options),
    play: (terminal, options) => playAtTerminal(terminal, lineUp, options),
  };
}
