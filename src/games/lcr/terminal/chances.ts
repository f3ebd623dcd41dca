// The screen of everyone's chance to win.

import { percent } from "../../../lib/base/numbers.ts";
import { printable } from "../../../lib/base/words.ts";
import { beside, cut, FULL_WIDTH, wrapped } from "../../../node/terminal/layout.ts";
import { accent, bold } from "../../../node/terminal/style.ts";
import type { Terminal } from "../../../node/terminal/terminal.ts";
import { withNobody } from "../play/chances.ts";
import { chipsAt, type Fork, startOf } from "../play/moves.ts";
import {
  chancesHeading,
  describeAssumption,
  describeBestMove,
  describeNoChances,
  labelOf,
} from "../play/words/chances.ts";
import { bannerOf, type Scene } from "./board.ts";
import { shortNames } from "./players.ts";

function drawChances({ seating, forecaster }: Scene, fork: Fork): string[] {
  const prospects = forecaster.at(fork);
  if ("why" in prospects) return [describeNoChances(prospects)];
  const [names, table] = [shortNames(seating), forecaster.tableAfter(fork)];
  const strategies = ["Reverses later", ...table.seats.map(({ strategy }) => cut(printable(strategy.name), 26))];
  const columns = [
    ["Player", ...names, ...(table.lastRoll ? ["(nobody)"] : [])],
    ["Chips", ...chipsAt(fork).map((own) => String(own).padStart(5))],
    ...prospects.map(({ move, wins }) =>
      [labelOf(table, move), ...withNobody(table, wins).map((win) => percent(win))].map((cell) => cell.padStart(7)),
    ),
    ...(table.reverse && prospects.length <= 2 ? [strategies] : []),
  ];
  const { mover } = startOf(fork).state;
  return [
    chancesHeading(names, table, fork),
    "",
    ...beside(columns, 3).map((line, row) => (row === mover + 1 ? accent(`> ${line}`) : `  ${line}`)),
    "",
    ...describeBestMove(names, table, fork, prospects).map(bold),
    ...describeAssumption(names, forecaster.playingBest(fork)),
  ];
}

export async function showChances(terminal: Terminal, scene: Scene, fork: Fork): Promise<void> {
  awaitForecast(terminal, scene, fork, "Working out the chances…");
  const lines = drawChances(scene, fork);
  terminal.show(({ columns }) => [
    bannerOf(scene, columns),
    "",
    ...lines.flatMap((line) => wrapped(line, Math.min(columns, FULL_WIDTH))),
    "",
  ]);
  await terminal.key("Press any key to go back.");
}

/** Shows `reason` before a call to the forecaster, which blocks keyboard input while it works. */
export function awaitForecast(terminal: Terminal, { forecaster }: Scene, fork: Fork, reason: string): void {
  if (forecaster.isSlow(fork)) terminal.suspend(reason);
  else if (terminal.interactive) terminal.say(reason);
}
