// Where things lie on the table, in hundredths of its width.
import type { Holder, Transfer } from "../play/transfers.ts";

/** With more, the names no longer fit round the table, and are listed under it. */
export const MOST_NAMED = 12;
const MIDDLE = { x: 50, y: 50 };
const POT_RADIUS = 9;
const GAP = 1.2;

export interface Point {
  x: number;
  y: number;
}

export interface SeatingCircle {
  players: number;
  radius: number;
  seatRadius: number;
}

export function ringOf(players: number): SeatingCircle {
  if (players <= MOST_NAMED) return { players, radius: 36, seatRadius: players <= 8 ? 6.2 : 5 };
  return { players, radius: 43, seatRadius: Math.min(4.5, 120 / players) };
}

/** Seat 1 is at the bottom and the rest follow clockwise, so each, facing the pot, has the next on their left. */
export function urlStateOf({ players, radius }: SeatingCircle, holder: Holder): Point {
  if (holder === "pot") return MIDDLE;
  const angle = (2 * Math.PI * holder) / players;
  return { x: MIDDLE.x - radius * Math.sin(angle), y: MIDDLE.y + radius * Math.cos(angle) };
}

const apart = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / (apart(from, to) || 1);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** What an arrow bends towards. Two that join the same places, one each way, bend differently. */
function bendOf(start: Point, end: Point, joinsSeats: boolean): Point {
  const length = apart(start, end);
  const half = towards(start, end, length / 2);
  const aside = (by: number, from: Point): Point => ({
    x: from.x + (by * (end.y - start.y)) / length,
    y: from.y - (by * (end.x - start.x)) / length,
  });
  if (!joinsSeats) return aside(4, half);
  const clearance = apart(half, MIDDLE);
  // Round the pot, if the straight way would cross it; and inwards, between seats that nearly touch.
  if (clearance < 2 * POT_RADIUS - 1) {
    const outwards = clearance < 1 ? aside(1, MIDDLE) : half;
    return aside(3, towards(MIDDLE, outwards, 3.4 * POT_RADIUS - clearance));
  }
  return aside(
    Math.min(3, length / 4),
    towards(half, MIDDLE, Math.max(0, Math.min(0.4 * (70 - length), 10 + length / 4))),
  );
}

/** The arrow's path, and its middle. */
export function arrowOf(ring: SeatingCircle, { from, to }: Transfer): { path: string; middle: Point } {
  const bend = bendOf(urlStateOf(ring, from), urlStateOf(ring, to), from !== "pot" && to !== "pot");
  const [start, end] = [from, to].map((holder) =>
    towards(
      urlStateOf(ring, holder),
      bend,
      (holder === "pot" ? POT_RADIUS : ring.seatRadius) + GAP * (holder === to ? 2 : 1),
    ),
  );
  const [a, b, c] = [start, bend, end].map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`);
  return {
    path: `M ${a} Q ${b} ${c}`,
    middle: { x: (start.x + 2 * bend.x + end.x) / 4, y: (start.y + 2 * bend.y + end.y) / 4 },
  };
}
