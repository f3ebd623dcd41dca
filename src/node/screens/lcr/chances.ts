// The screen of everyone's chance to win.
import { percent } from "../../../core/base/numbers.ts";
import { printable } from "../../../core/base/words.ts";
import type { State } from "../../../core/games/lcr/rules.ts";
import { chancesOf } from "../../../core/play/lcr/chances.ts";
import type { Seating } from "../../../core/play/lcr/seating.ts";
import type { Position } from "../../../core/play/lcr/turns.ts";
import { chancesHeading, describeBetterChoice, describeNoChances } from "../../../core/wording/lcr/chances.ts";
import { beside, cut, FULL_WIDTH, wrapped } from "../../terminal/layout.ts";
import { accent, bold } from "../../terminal/style.ts";
import type { Terminal } from "../../terminal/terminal.ts";
import { bannerOf, type Scene, shortNames } from "./board.ts";

function columnOf(heading: string, wins: readonly number[]): string[] {
  return [heading, ...wins.map((win) => percent(win))].map((cell) => cell.padStart(7));
}

function drawChances(seating: Seating, state: State): string[] {
  const chances = chancesOf(seating, state);
  if ("why" in chances) return [describeNoChances(chances)];
  const names = shortNames(seating);
  const columns = [
    ["Player", ...names],
    ["Chips", ...state.chips.map((own) => String(own).padStart(5))],
    columnOf("Normal", chances.normal),
    ...(chances.reverse ? [columnOf("Reverse", chances.reverse)] : []),
    ["Reverses later", ...seating.table.seats.map(({ strategy }) => cut(printable(strategy.name), 26))],
  ];
  return [
    chancesHeading(names[state.mover]),
    "",
    ...beside(columns, 3).map((line, row) => (row === state.mover + 1 ? accent(`> ${line}`) : `  ${line}`)),
    "",
    bold(describeBetterChoice(names, state.mover, chances)),
  ];
}

export async function showChances(terminal: Terminal, scene: Scene, { state }: Position): Promise<void> {
  if (terminal.interactive) terminal.say("Working out the chances…");
  const lines = drawChances(scene.seating, state);
  terminal.show(({ columns }) => [
    bannerOf(scene, columns),
    "",
    ...lines.flatMap((line) => wrapped(line, Math.min(columns, FULL_WIDTH))),
    "",
  ]);
  await terminal.key("Press any key to go back.");
}
