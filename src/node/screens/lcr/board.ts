// The LCR screen: the banner, the round and the pot, everyone's chips, and under them the turn in hand.
import { times } from "../../../core/base/lists.ts";
import { grouped } from "../../../core/base/numbers.ts";
import { type DiceSource, describeSource } from "../../../core/play/dice-source.ts";
import type { SetResult } from "../../../core/play/lcr/match.ts";
import { type Seating, setsIn } from "../../../core/play/lcr/seating.ts";
import { type Position, roundOf, type Turn } from "../../../core/play/lcr/turns.ts";
import { describeWin } from "../../../core/wording/lcr/ending.ts";
import { describeChoice, describeDice } from "../../../core/wording/lcr/turn.ts";
import { drawDice, letterFace } from "../../terminal/dice-art.ts";
import {
  banner,
  beside,
  cut,
  FULL_WIDTH,
  padded,
  type Size,
  type View,
  widthOf,
  wrapped,
} from "../../terminal/layout.ts";
import { accent, bold, faint, good, notice } from "../../terminal/style.ts";

export const TITLE = "LEFT * CENTER * RIGHT";

/** What stays the same through one game. */
export interface Scene {
  seating: Seating;
  source: DiceSource;
  /** In a match: the sets before this one. */
  results?: readonly SetResult[];
}

/** Kept for the turn, so that the chips stay in one place: a gap, a line, the dice and a winner. */
const STAGE_ROWS = 8;
const LONGEST_NAME = 20;
const SHORTEST_NAME = 8;

export function shortNames({ names }: Seating): string[] {
  return names.map((name) => cut(name, LONGEST_NAME));
}

export function bannerOf({ source }: Scene, columns: number): string {
  return banner(TITLE, describeSource(source), columns);
}

/** At most two lines: names are shortened first, and then the earliest sets go. */
function drawEarlierSets({ names }: Seating, results: readonly SetResult[], width: number): string[] {
  for (let [longest, from] = [LONGEST_NAME, 0]; ; longest > 11 ? longest-- : from++) {
    // The no-break space keeps a set's number with its winner.
    const sets = results.map(({ winner }, set) => `${set + 1}. ${cut(names[winner], longest)}`.replaceAll(" ", "\xa0"));
    const lines = wrapped(`Winners: ${[...(from > 0 ? ["…"] : []), ...sets.slice(from)].join(", ")}`, width);
    if (lines.length <= 2 || from >= results.length) return lines.map((line) => line.replaceAll("\xa0", " "));
  }
}

function inColumns(cells: readonly string[], rows: number, gap: number): string[] {
  const count = Math.max(1, Math.ceil(cells.length / rows));
  const height = Math.ceil(cells.length / count);
  return beside(
    times(count, (column) => cells.slice(column * height, (column + 1) * height)),
    gap,
  );
}

/** One column if there is room, then several, then seats without names, then only the seats near the mover. */
function drawPlayers(seating: Seating, chips: readonly number[], mover: number, { columns, rows }: Size): string[] {
  const names = shortNames(seating);
  const digits = String(chips.length).length;
  const label = (seat: number): string => (seat === mover ? ">" : " ") + String(seat + 1).padStart(digits);
  const lit = (seat: number, text: string): string =>
    seat === mover ? accent(text) : chips[seat] ? text : faint(text);

  const room = Math.floor(columns / Math.max(1, Math.ceil(chips.length / rows))) - digits - 7;
  const nameWidth = Math.min(room, Math.max(...names.map((name) => widthOf(name))));
  if (room >= SHORTEST_NAME) {
    const pile = Math.min(room - nameWidth - 2, seating.lineUp.chips * 4);
    const cells = chips.map((own, seat) => {
      const held = `${label(seat)} ${padded(cut(names[seat], nameWidth), nameWidth)}${String(own).padStart(3)}`;
      return lit(seat, held) + (pile >= 5 ? `  ${notice(padded(cut("o".repeat(own), pile), pile))}` : "");
    });
    return inColumns(cells, rows, 2);
  }
  const cells = chips.map((own, seat) => lit(seat, `${label(seat)}:${String(own).padEnd(2)}`));
  const across = Math.max(1, Math.floor(columns / (digits + 4)));
  const lines = times(Math.ceil(cells.length / across), (row) =>
    cells.slice(row * across, (row + 1) * across).join(""),
  );
  const top = Math.max(0, Math.min(Math.floor(mover / across) - (rows >> 1), lines.length - rows));
  return lines.slice(top, top + rows);
}

/** The chips are those of `state`; the round and the marked seat are those of the turn that began at `start`. */
export function boardView(scene: Scene, start: Position, stage: readonly string[], state = start.state): View {
  const { seating, results } = scene;
  return ({ columns, rows }) => {
    const width = Math.min(columns, FULL_WIDTH);
    const status = [
      ...(results ? [`Set: ${results.length + 1}/${setsIn(seating.lineUp)}`] : []),
      `Round: ${grouped(roundOf(start))}`,
      `Turn: ${grouped(start.turns + 1)}`,
      `Pot: ${notice(String(state.pot))}`,
    ];
    const top = [
      bannerOf(scene, columns),
      status.join("    "),
      ...(results?.length ? drawEarlierSets(seating, results, width) : []),
      "",
    ];
    const room = { columns: width, rows: Math.max(1, rows - top.length - STAGE_ROWS) };
    const players = drawPlayers(seating, state.chips, start.state.mover, room);
    return [...top, ...players, "", ...stage.flatMap((line) => wrapped(line, width))];
  };
}

/** `lines` tell what each die did. */
export function drawThrow(seating: Seating, turn: Turn, lines = describeDice(shortNames(seating), turn)): string[] {
  const dice = drawDice(turn.effects.map(({ face }) => letterFace(face === "." ? "o" : face)));
  return [
    bold(describeChoice(shortNames(seating), turn)),
    ...(lines.length > 0 ? beside([dice, ["", ...lines]], 2) : []),
  ];
}

export function turnView(scene: Scene, turn: Turn): View {
  const { state } = turn.after;
  const win = describeWin(shortNames(scene.seating), state).map(good);
  return boardView(scene, turn.before, [...drawThrow(scene.seating, turn), ...win], state);
}
