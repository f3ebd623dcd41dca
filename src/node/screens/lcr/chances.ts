// Everyone's exact chance to win from here, if the mover plays normal and if the mover reverses.
import { GameFault } from "../../../core/base/failures.ts";
import { percent, roughly } from "../../../core/base/numbers.ts";
import { printable } from "../../../core/base/words.ts";
import { Chain } from "../../../core/games/lcr/exact/chain.ts";
import { forecast } from "../../../core/games/lcr/exact/forward.ts";
import { countStates } from "../../../core/games/lcr/exact/size.ts";
import { mayReverse, type State } from "../../../core/games/lcr/rules.ts";
import { beside, cut, FULL_WIDTH, wrapped } from "../../terminal/layout.ts";
import { accent, bold } from "../../terminal/style.ts";
import type { Terminal } from "../../terminal/terminal.ts";
import { bannerOf, type Scene, shortNames } from "./board.ts";
import type { Seating } from "./line-up.ts";
import type { Position } from "./turns.ts";

/** These keep the wait to a few seconds. The first lets in 6 players with 3 chips, and 5 with 5. */
const MOST_STATES = 850_000;
const MOST_VISITS = 40_000_000;

/** A chain remembers the moves that it has found, which makes the next question quick. */
const CHAINS = new WeakMap<Seating, Chain>();

/** By seat: after a normal turn and, if the mover can pay for one, after a reverse. */
export function chancesOf(seating: Seating, state: State): number[][] {
  const chain = CHAINS.get(seating) ?? new Chain(seating.table);
  CHAINS.set(seating, chain);
  const players = chain.players(seating.policy);
  return (mayReverse(state) ? [false, true] : [false]).map(
    (reverse) => forecast(chain, players, state, { reverse, mostVisits: MOST_VISITS }).wins,
  );
}

function verdictOn(name: string, normal: number, reversed: number | undefined): string {
  if (reversed === undefined) return `${name} has too few chips to reverse.`;
  const points = Math.abs(100 * (reversed - normal)).toFixed(2);
  if (Number(points) === 0) return `For ${name} there is next to nothing in it.`;
  return `${reversed > normal ? "Reverse" : "Normal"} is better for ${name}, by ${points} percentage points.`;
}

function drawChances(seating: Seating, state: State): string[] {
  const { table } = seating;
  const states = countStates(table);
  if (states > MOST_STATES) {
    return [
      `This table is too large to work out the chances while you wait: it has ${roughly(states)} states. They are shown for up to 6 players with 3 chips, or 5 with more.`,
    ];
  }
  const names = shortNames(seating);
  const chances = chancesOf(seating, state);
  const columns = [
    ["Player", ...names],
    ["Chips", ...state.chips.map((own) => String(own).padStart(5))],
    ...chances.map((wins, choice) => [[" Normal", "Reverse"][choice], ...wins.map((win) => percent(win).padStart(7))]),
    ["Reverses later", ...table.seats.map(({ strategy }) => cut(printable(strategy.name), 26))],
  ];
  return [
    `Each player's chance to win, by what ${names[state.mover]} chooses on this turn:`,
    "",
    ...beside(columns, 3).map((line, row) => (row === state.mover + 1 ? accent(`> ${line}`) : `  ${line}`)),
    "",
    bold(verdictOn(names[state.mover], chances[0][state.mover], chances.at(1)?.[state.mover])),
  ];
}

export async function showChances(terminal: Terminal, scene: Scene, { state }: Position): Promise<void> {
  if (terminal.interactive) terminal.say("Working out the chances…");
  let lines: string[];
  try {
    lines = drawChances(scene.seating, state);
  } catch (error) {
    if (!(error instanceof GameFault)) throw error;
    lines = [`The chances cannot be worked out: ${printable(error.message)}.`];
  }
  terminal.show(({ columns }) => [
    bannerOf(scene, columns),
    "",
    ...lines.flatMap((line) => wrapped(line, Math.min(columns, FULL_WIDTH))),
    "",
  ]);
  await terminal.key("Press any key to go back.");
}
