// The choices that LCR leaves to a person.
import { type HouseRules, mayReverse } from "../rules/turn.ts";
import type { Position } from "./turns.ts";
import type { OpenWild } from "./wilds.ts";

/** A decision point, where a person has to answer: before a throw, or at one of its wilds. */
export type Fork = Position | OpenWild;

export type Move = { type: "choose"; reverse: boolean } | { type: "rob"; seat: number };

/** A move that a person made when more than one was possible. */
export interface Choice {
  /** The set of the match, counted from 1. */
  set: number;
  fork: Fork;
  move: Move;
}

export function movesAt(rules: HouseRules, fork: Fork): Move[] {
  if ("victims" in fork) return fork.victims.map((seat) => ({ type: "rob", seat }));
  return (mayReverse(rules, fork.state) ? [false, true] : [false]).map((reverse) => ({ type: "choose", reverse }));
}

export function isSameMove(a: Move, b: Move): boolean {
  return a.type === "rob" ? b.type === "rob" && a.seat === b.seat : b.type === "choose" && a.reverse === b.reverse;
}

/** Where the fork's turn began. */
export function startOf(fork: Fork): Position {
  return "victims" in fork ? fork.turn.before : fork;
}

/** Everyone's chips, as the person sees them at the fork. */
export function chipsAt(fork: Fork): readonly number[] {
  return "victims" in fork ? fork.chips : fork.state.chips;
}
