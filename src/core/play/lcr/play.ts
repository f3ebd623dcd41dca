// A game or a match among people and computers, from any position to its end.

import { diceCount, mayReverse } from "../../games/lcr/rules.ts";
import { type LineUp, tableFor } from "../../games/lcr/schema.ts";
import { namingGame, type SeededGame } from "../dice-source.ts";
import { type Machine, notAwaited, type Step } from "../machine.ts";
import { type Cup, cupOf, drawFrom, starterOf } from "./cup.ts";
import { endEvent, type LcrEvent, throwEvents } from "./events.ts";
import type { SetResult } from "./match.ts";
import type { Saved } from "./save-format.ts";
import { type Seating, setsIn } from "./seating.ts";
import { chipsWon, computerTurn, openingOf, type Position, type Turn } from "./turns.ts";
import { humanTurn, type OpenWild } from "./wilds.ts";

export type PlayAction =
  { type: "next turn" } | { type: "choose"; reverse: boolean } | { type: "rob"; seat: number } | { type: "next set" };

/** The type of the one action that can be taken, with what a view needs to ask for it. */
export type Awaited =
  | { type: "next turn" }
  | { type: "choose" }
  | { type: "rob"; wild: OpenWild }
  | { type: "next set" }
  | { type: "nothing" };

/** Until its set is won, a state can be saved as it is. At a wild, that is as it was before the throw. */
export interface PlayState extends Saved {
  cup: Cup;
  /** The last whole turn. Absent until one is played, also after a restore. */
  latest?: Turn;
  awaits: Awaited;
  over: boolean;
}

export type PlayMachine = Machine<PlayState, PlayAction, LcrEvent>;
type PlayStep = Step<PlayState, LcrEvent>;

export function freshGame(lineUp: LineUp, { seed, game }: SeededGame, results: SetResult[] = []): Saved {
  const table = tableFor(lineUp);
  return { lineUp, seed, game, results, position: openingOf(table, starterOf(table, { seed, game })) };
}

/** A replay's game from `position` on, with a person in the mover's seat and in no other. */
export function takenOver(lineUp: LineUp, { seed, game }: SeededGame, position: Position): Saved {
  const players = lineUp.players.map((player, seat) => ({ ...player, human: seat === position.state.mover }));
  return { lineUp: { ...lineUp, players, match: false }, seed, game, results: [], position };
}

/** The earlier sets and, once it is won, the one in hand. */
export function setsWon({ results, position: { state } }: Saved): SetResult[] {
  return state.winner === undefined
    ? results
    : [...results, { winner: state.winner, chips: chipsWon(state, state.winner) }];
}

function awaitedIn({ lineUp, results, position: { state } }: Saved): Awaited {
  if (state.winner !== undefined) return { type: results.length + 1 < setsIn(lineUp) ? "next set" : "nothing" };
  return { type: lineUp.players[state.mover].human && diceCount(state) > 0 ? "choose" : "next turn" };
}

function stateOf(saved: Saved, cup: Cup, latest?: Turn): PlayState {
  const awaits = awaitedIn(saved);
  return { ...saved, cup, latest, awaits, over: awaits.type === "nothing" };
}

function openingStep({ table }: Seating, saved: Saved): PlayStep {
  return { state: stateOf(saved, cupOf(table, saved, saved.position.turns)), events: [] };
}

function act(seating: Seating, state: PlayState, action: PlayAction): PlayStep {
  const { table } = seating;
  const { lineUp, seed, game, position, awaits } = state;
  // The cup only moves on with a whole turn, so each pick for a wild sees the same dice.
  const [draw, cup] = drawFrom(table, state.cup);
  const played = (turn: Turn | OpenWild): PlayStep => {
    if ("victims" in turn) return { state: { ...state, awaits: { type: "rob", wild: turn } }, events: [] };
    const events = throwEvents(turn);
    if (turn.after.state.winner !== undefined) events.push(endEvent(starterOf(table, state), turn.after));
    return { state: stateOf({ ...state, position: turn.after }, cup, turn), events };
  };

  if (action.type === "next turn" && awaits.type === "next turn") return played(computerTurn(seating, position, draw));
  if (action.type === "choose" && awaits.type === "choose" && (!action.reverse || mayReverse(table, position.state))) {
    return played(humanTurn(table, position, action.reverse, draw.dice, []));
  }
  if (action.type === "rob" && awaits.type === "rob" && awaits.wild.victims.includes(action.seat)) {
    const { turn, picks } = awaits.wild;
    return played(humanTurn(table, position, turn.reverse, draw.dice, [...picks, action.seat]));
  }
  if (action.type === "next set" && awaits.type === "next set") {
    return openingStep(seating, freshGame(lineUp, { seed, game: game + 1 }, setsWon(state)));
  }
  throw notAwaited(action);
}

/** `start` says who is a person. It is a fresh game, a restored one, or one taken over. */
export function playLcr(seating: Seating, start: Saved): PlayMachine {
  return {
    start: openingStep(seating, start),
    act: (state, action) => namingGame(state, () => act(seating, state, action)),
  };
}
