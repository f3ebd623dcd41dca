// Draws the table: the seats round the pot, and arrows for the chips that moved in the turn shown.
// Coordinates are in hundredths of the table's width.

import type { JSX } from "preact";
import { useEffect, useId, useMemo, useRef } from "preact/hooks";
import { counted, grouped } from "../../../lib/base/numbers.ts";
import { lookOf } from "../../../report/charts/style.ts";
import type { Seating } from "../play/seating.ts";
import { type Holder, type Transfer, transfersOf } from "../play/transfers.ts";
import { type Position, roundOf, type Turn } from "../play/turns.ts";
import type { OpenWild } from "../play/wilds.ts";
import { describeChange } from "../play/words/turn.ts";
import { seatLabels } from "./names.ts";

/** With more players than this, the names no longer fit round the table, and are listed under it. */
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

export function circleOf(players: number): SeatingCircle {
  if (players <= MOST_NAMED) return { players, radius: 36, seatRadius: players <= 8 ? 6.2 : 5 };
  return { players, radius: 43, seatRadius: Math.min(4.5, 120 / players) };
}

/** Seat 1 is at the bottom and the rest follow clockwise, so each, facing the pot, has the next on their left. */
function positionOf({ players, radius }: SeatingCircle, holder: Holder): Point {
  if (holder === "pot") return MIDDLE;
  const angle = (2 * Math.PI * holder) / players;
  return { x: MIDDLE.x - radius * Math.sin(angle), y: MIDDLE.y + radius * Math.cos(angle) };
}

const apart = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / (apart(from, to) || 1);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** The control point of an arrow's Bézier curve. Opposite arrows between the same two points bend apart. */
function bendOf(start: Point, end: Point, joinsSeats: boolean): Point {
  const length = apart(start, end);
  const half = towards(start, end, length / 2);
  const aside = (by: number, from: Point): Point => ({
    x: from.x + (by * (end.y - start.y)) / length,
    y: from.y - (by * (end.x - start.x)) / length,
  });
  if (!joinsSeats) return aside(4, half);
  const clearance = apart(half, MIDDLE);
  // Curve round the pot if a straight line would cross it, and inwards between seats that nearly touch.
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
function arrowOf(ring: SeatingCircle, { from, to }: Transfer): { path: string; middle: Point } {
  const bend = bendOf(positionOf(ring, from), positionOf(ring, to), from !== "pot" && to !== "pot");
  const [start, end] = [from, to].map((holder) =>
    towards(
      positionOf(ring, holder),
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

/** What the table shows: the last whole turn, or one that waits at a wild. */
export interface Moment {
  position: Position;
  recent: readonly Turn[];
  wild?: OpenWild;
}

export function turnShown({ recent, wild }: Moment): Turn | undefined {
  return wild?.turn ?? recent.at(-1);
}

interface SeatShown {
  name: string;
  chips: number;
  change: number;
  tag: "next" | "wins" | undefined;
  classes: string;
}

function seatsShown({ names }: Seating, moment: Moment): SeatShown[] {
  const {
    wild,
    position: { state },
  } = moment;
  const before = turnShown(moment)?.before.state;
  const next = wild || state.winner !== undefined ? undefined : state.mover;
  return (wild?.chips ?? state.chips).map((chips, seat) => ({
    name: names[seat],
    chips,
    change: chips - (before?.chips[seat] ?? chips),
    tag: seat === state.winner ? "wins" : seat === next ? "next" : undefined,
    classes: [
      chips === 0 && "lcr-empty",
      seat === before?.mover && "lcr-threw",
      wild?.victims.includes(seat) && "lcr-victim",
    ]
      .filter(Boolean)
      .join(" "),
  }));
}

function Change({ by }: { by: number }): JSX.Element | null {
  return by === 0 ? null : <span class={`lcr-change ${by > 0 ? "lcr-up" : "lcr-down"}`}>{describeChange(by)}</span>;
}

function Arrows({ ring, transfers }: { ring: SeatingCircle; transfers: readonly Transfer[] }): JSX.Element {
  const head = useId();
  return (
    <svg class="lcr-arrows" viewBox="0 0 100 100" aria-hidden="true">
      <marker id={head} viewBox="0 0 10 10" refX="6" refY="5" markerWidth="4" markerHeight="4" orient="auto">
        <path d="M0 0L10 5L0 10z" />
      </marker>
      {transfers.map((transfer) => {
        const { path, middle } = arrowOf(ring, transfer);
        return (
          <g key={path}>
            <path class="lcr-arrow" d={path} marker-end={`url(#${head})`} />
            <circle class="lcr-flying" r="2.2" style={{ offsetPath: `path("${path}")` }} />
            {transfer.chips > 1 && (
              <g class="lcr-count" transform={`translate(${middle.x} ${middle.y})`}>
                <circle r="2.7" />
                <text y="1.2">{transfer.chips}</text>
              </g>
            )}
          </g>
        );
      })}
    </svg>
  );
}

/** The list of seats at a crowded table. It scrolls to keep the mover's seat in view. */
function Roster({ seats }: { seats: readonly SeatShown[] }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const marked =
      list.current?.querySelector<HTMLElement>(".lcr-threw") ?? list.current?.querySelector(".lcr-tag")?.parentElement;
    if (list.current && marked) list.current.scrollTop = marked.offsetTop - list.current.clientHeight / 2;
  }, [seats.findIndex(({ tag }) => tag)]);
  return (
    <ol ref={list} class="lcr-roster card" aria-label="Seats" tabIndex={0}>
      {seats.map(({ name, chips, change, tag, classes }, seat) => (
        <li key={seat} class={classes}>
          <small>{seat + 1}</small>
          <span class="lcr-name">{name}</span>
          {tag && <span class="lcr-tag">{tag}</span>}
          <Change by={change} />
          <b>{chips}</b>
        </li>
      ))}
    </ol>
  );
}

interface CircleProps {
  seating: Seating;
  moment: Moment;
  /** A click on a seat that the open wild can rob. */
  onRob?(this: void, seat: number): void;
}

export function Circle({ seating, moment, onRob }: CircleProps): JSX.Element {
  const seats = seatsShown(seating, moment);
  const ring = circleOf(seats.length);
  const turn = turnShown(moment);
  const { pot } = (turn?.after ?? moment.position).state;
  const start = turn?.before ?? moment.position;
  const next = seats.findIndex(({ tag }) => tag === "next");
  const isCrowded = seats.length > MOST_NAMED;
  const labels = useMemo(() => seatLabels(seating), [seating]);
  const size = isCrowded ? "crowded" : seats.length > 8 ? "many" : "few";
  return (
    <div class="lcr-table">
      <div
        class={`lcr-circle lcr-${size}`}
        style={{ "--seat": `${2 * ring.seatRadius}cqw`, "--ring": `${ring.radius}%` }}
      >
        <p class="lcr-when">
          Round {grouped(roundOf(start))}
          <br /> Turn {grouped(start.turns + 1)}
        </p>
        <p class="lcr-legend" aria-hidden="true">
          {next >= 0 && (
            <>
              Next:
              <br /> <bdi>{labels[next]}</bdi>
            </>
          )}
        </p>
        <p class="lcr-pot">
          Pot <b>{grouped(pot)}</b>
          <Change by={pot - (turn?.before.state.pot ?? pot)} />
        </p>
        <ol aria-label="Seats" aria-hidden={isCrowded}>
          {seats.map(({ chips, change, tag, classes }, seat) => {
            const { x, y } = positionOf(ring, seat);
            return (
              <li
                key={seat}
                class={`lcr-seat ${classes} ${tag ? `lcr-${tag}` : ""} ${y < 49 ? "lcr-far" : ""} ${x < 49 ? "lcr-west" : ""}`}
                style={{ left: `${x}%`, top: `${y}%`, "--colour": lookOf(seat).colour }}
                onClick={moment.wild?.victims.includes(seat) ? () => onRob?.(seat) : undefined}
              >
                <span class="lcr-name" title={seating.lineUp.players[seat].name}>
                  {labels[seat]}
                </span>
                <b role="img" aria-label={counted(chips, "chip")}>
                  {ring.seatRadius > 2 && chips}
                </b>
                <Change by={change} />
                {tag && <span class="unseen">{tag}</span>}
              </li>
            );
          })}
        </ol>
        {turn && (
          <Arrows
            key={turn.after.turns}
            ring={ring}
            transfers={transfersOf(seating.table, turn, moment.wild?.openDice)}
          />
        )}
      </div>
      {isCrowded && <Roster seats={seats} />}
    </div>
  );
}
