// The LCR screen: the banner, the round and the pot, everyone's chips, the last few throws, and the current turn.
import { describeSource, type DiceSource } from "../../../engine/play/dice-source.ts";
import { grouped } from "../../../lib/base/numbers.ts";
import { printable } from "../../../lib/base/words.ts";
import {
  banner,
  beside,
  cut,
  drawDice,
  FULL_WIDTH,
  letterFace,
  type ScreenView,
  widthOf,
  wrapped,
} from "../../../node/terminal/layout.ts";
import { bold, faint, good, notice } from "../../../node/terminal/style.ts";
import type { Forecaster } from "../play/chances.ts";
import type { SetResult } from "../play/match.ts";
import { type Seating, setsIn } from "../play/seating.ts";
import { type Position, roundOf, type Turn } from "../play/turns.ts";
import { describeSet, describeWin } from "../play/words/ending.ts";
import { describeBriefly, describeChange, describeChoice, describeDice, describeLastRoll } from "../play/words/turn.ts";
import { describeStyle } from "../report/setting.ts";
import type { State } from "../rules/turn.ts";
import { drawPlayers, LONGEST_NAME, shortNames } from "./players.ts";

export const TITLE = "LEFT * CENTER * RIGHT";

/** What stays the same through one game. */
export interface Scene {
  seating: Seating;
  source: DiceSource;
  forecaster: Forecaster;
  /** In a match: the sets before this one. */
  results?: readonly SetResult[];
  /** A replay names each seat's strategy, and its variant if there are several. */
  replay?: { variant?: string };
}

/** What one screen shows of the game. */
export interface Moment {
  /** Where the current turn began, which gives the round and the marked seat. */
  start: Position;
  /** The chips and the pot, once the turn has moved any. */
  state?: State;
  /** The turns before the current one. */
  earlier?: readonly Turn[];
  /** Draws the current turn, for a screen of this width. */
  stage: (width: number) => string[];
}

/** Rows reserved for the current turn, so that the layout does not jump: a gap, a line, the dice and a winner. */
const STAGE_ROWS = 8;

export function bannerOf({ source }: Scene, columns: number): string {
  return banner(TITLE, describeSource(source), columns);
}

/** A match's earlier winners, in at most two lines. Names are shortened first, then the earliest sets dropped. */
function drawEarlierSets({ names }: Seating, results: readonly SetResult[], width: number): string[] {
  for (let [longest, from] = [LONGEST_NAME, 0]; ; longest > 11 ? longest-- : from++) {
    const short = names.map((name) => cut(name, longest));
    // The no-break space keeps a set's number with its winner.
    const sets = results.map((result, set) => `${set + 1}. ${describeSet(short, result)}`.replaceAll(" ", "\xa0"));
    const lines = wrapped(`Winners: ${[...(from > 0 ? ["…"] : []), ...sets.slice(from)].join(", ")}`, width);
    if (lines.length <= 2 || from >= results.length) return lines.map((line) => line.replaceAll("\xa0", " "));
  }
}

function drawStatus({ seating, results, replay }: Scene, start: Position, pot: number): string {
  const change = describeChange(pot - start.state.pot);
  return [
    ...(results ? [`Set: ${results.length + 1}/${setsIn(seating.lineUp)}`] : []),
    `Round: ${grouped(roundOf(start))}`,
    `Turn: ${grouped(start.turns + 1)}`,
    `Pot: ${notice(String(pot))}${change && ` (${change})`}`,
    ...(replay?.variant === undefined ? [] : [`Variant: ${printable(replay.variant)}`]),
  ].join("    ");
}

/** As many of the last throws as fit, and a gap. None for a pipe (infinite rows), which has printed them all. */
function drawEarlierTurns(seating: Seating, earlier: readonly Turn[], width: number, rows: number): string[] {
  const throws = earlier.filter(({ dice }) => dice.length > 0);
  if (rows < 2 || rows === Infinity || throws.length === 0) return [];
  const names = shortNames(seating);
  return [...throws.slice(1 - rows).map((turn) => faint(cut(describeBriefly(names, turn), width))), ""];
}

export function boardView(scene: Scene, { start, state = start.state, earlier = [], stage }: Moment): ScreenView {
  const { seating, results, replay } = scene;
  const { table } = seating;
  return ({ columns, rows }) => {
    const width = Math.min(columns, FULL_WIDTH);
    const top = [
      bannerOf(scene, columns),
      ...wrapped(drawStatus(scene, start, state.pot), width),
      ...(results?.length ? drawEarlierSets(seating, results, width) : []),
      "",
    ];
    const bottom = stage(width).flatMap((line) => wrapped(line, width));
    const room = Math.max(1, rows - top.length - Math.max(STAGE_ROWS, bottom.length + 1));
    const notes = replay && table.seats.map((seat) => printable(describeStyle(table, seat) ?? ""));
    const holdings = { chips: state.chips, before: start.state.chips, mover: start.state.mover, notes };
    const players = drawPlayers(seating, holdings, { columns: width, rows: room });
    // One row stays free for a remark.
    return [...top, ...players, "", ...drawEarlierTurns(seating, earlier, width, room - players.length - 1), ...bottom];
  };
}

/** `lines` say what each die did. They are shown alone if the dice do not fit beside them. */
export function drawThrow(seating: Seating, turn: Turn, lines: readonly string[], width: number): string[] {
  const dice = drawDice(turn.effects.map(({ face }) => letterFace(face === "." ? "o" : face)));
  const drawn = lines.length > 0 ? beside([dice, ["", ...lines]], 2) : [];
  const fits = drawn.every((line) => widthOf(line) <= width);
  return [bold(describeChoice(shortNames(seating), seating.table, turn)), ...(fits ? drawn : lines)];
}

/** Shows the last turn of `recent`, which must not be empty. */
export function turnView(scene: Scene, recent: readonly Turn[]): ScreenView {
  const { seating } = scene;
  const turn = recent[recent.length - 1];
  const { state } = turn.after;
  const stage = (width: number): string[] => [
    ...drawThrow(seating, turn, describeDice(shortNames(seating), turn), width),
    ...describeLastRoll(shortNames(seating), state).map(notice),
    ...describeWin(shortNames(seating), seating.table, state).map(good),
  ];
  return boardView(scene, { start: turn.before, state, earlier: recent.slice(0, -1), stage });
}
