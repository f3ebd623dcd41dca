// Everyone's chips, in whatever room the screen has for them.
import { times } from "../../../lib/base/lists.ts";
import { beside, cut, padded, type Size, widthOf } from "../../../node/terminal/layout.ts";
import { accent, bad, faint, good, notice } from "../../../node/terminal/style.ts";
import type { Seating } from "../play/seating.ts";
import { describeChange } from "../play/words/turn.ts";

export const LONGEST_NAME = 20;
const SHORTEST_NAME = 8;
const CHANGE_WIDTH = 4;

export function shortNames({ names }: Seating): string[] {
  return names.map((name) => cut(name, LONGEST_NAME));
}

export interface Holdings {
  chips: readonly number[];
  /** The chips when the turn began. */
  before: readonly number[];
  mover: number;
  /** A note for each seat, shown after its chips. */
  notes?: readonly string[];
}

function inColumns(cells: readonly string[], rows: number, gap: number): string[] {
  const count = Math.max(1, Math.ceil(cells.length / rows));
  const height = Math.ceil(cells.length / count);
  return beside(
    times(count, (column) => cells.slice(column * height, (column + 1) * height)),
    gap,
  );
}

function drawChange(by: number): string {
  const text = describeChange(by).padStart(CHANGE_WIDTH);
  return by === 0 ? text : (by > 0 ? good : bad)(text);
}

/** Uses the first layout that fits: one column, several, seats without names, or only the seats near the mover. */
export function drawPlayers(
  seating: Seating,
  { chips, before, mover, notes }: Holdings,
  { columns, rows }: Size,
): string[] {
  const names = shortNames(seating);
  const digits = String(chips.length).length;
  const label = (seat: number): string => (seat === mover ? ">" : " ") + String(seat + 1).padStart(digits);
  const lit = (seat: number, text: string): string =>
    seat === mover ? accent(text) : chips[seat] ? text : faint(text);

  const countWidth = Math.max(3, String(Math.max(...chips)).length + 1);
  const room = Math.floor(columns / Math.max(1, Math.ceil(chips.length / rows))) - digits - countWidth - 4;
  if (room >= SHORTEST_NAME) {
    // Width goes to the change in chips, the name, the drawn pile and the note, in that order.
    const change = room - CHANGE_WIDTH >= SHORTEST_NAME ? CHANGE_WIDTH : 0;
    const nameWidth = Math.min(room - change, Math.max(...names.map((name) => widthOf(name))));
    const spare = room - change - nameWidth - 2;
    const dealt = Math.max(3, ...seating.table.seats.map((seat) => seat.chips));
    const pile = Math.min(spare, dealt * 4, notes ? 12 : Infinity);
    const noteWidth = spare - pile - 2;
    const cells = chips.map((own, seat) =>
      [
        lit(
          seat,
          `${label(seat)} ${padded(cut(names[seat], nameWidth), nameWidth)}${String(own).padStart(countWidth)}`,
        ),
        change > 0 ? drawChange(own - before[seat]) : "",
        pile >= 5 ? `  ${notice(padded(cut("o".repeat(own), pile), pile))}` : "",
        notes && noteWidth >= SHORTEST_NAME ? `  ${faint(cut(notes[seat], noteWidth))}` : "",
      ].join(""),
    );
    return inColumns(cells, rows, 2);
  }
  const cells = chips.map((own, seat) => lit(seat, `${label(seat)}:${String(own).padEnd(countWidth - 1)}`));
  const across = Math.max(1, Math.floor(columns / (digits + countWidth + 1)));
  const lines = times(Math.ceil(cells.length / across), (row) =>
    cells.slice(row * across, (row + 1) * across).join(""),
  );
  const top = Math.max(0, Math.min(Math.floor(mover / across) - (rows >> 1), lines.length - rows));
  return lines.slice(top, top + rows);
}
