// The reference engine: computer players who play whole games with rules/turn.ts and the dice stream.

import type { PlayOne } from "../../../engine/contract/engines.ts";
import { GameFault } from "../../../lib/base/errors.ts";
import { LIMITS } from "../../../lib/base/limits.ts";
import { times } from "../../../lib/base/lists.ts";
import { grouped } from "../../../lib/base/numbers.ts";
import { COIN_LANE, DICE_LANE, headsBelow, type Key, Stream } from "../../../lib/dice/stream.ts";
import { needsPolicy, openingAt, type Table, targetOf, tossesCoin } from "../rules/table.ts";
import { diceCount, mayReverse, NOBODY, type Robber, ROBBERS, type State, stateAfter } from "../rules/turn.ts";
import { policyIn, SPARE_COIN_BITS } from "../strategy/policy.ts";
import { conditionOf } from "../strategy/strategies.ts";
import type { Outcomes } from "./outcomes.ts";

/** Whether the computer in the mover's seat reverses, given this turn's coin. */
export type Chooser = (state: State, coin: number) => boolean;

export function chooserOf(table: Table, policy?: Uint8Array): Chooser {
  const solved = needsPolicy(table) ? policyIn(table, policy) : undefined;
  const choosers = table.seats.map(({ strategy }, seat): Chooser => {
    const chances = solved?.reverses[seat];
    if (chances)
      return ({ chips, mover }, coin) => coin >>> SPARE_COIN_BITS < chances[solved.states.indexOf(chips, mover)];
    const [condition, heads] = [conditionOf(strategy), headsBelow(strategy.chance)];
    return (state, coin) => heads > 0 && condition(state) !== 0 && coin < heads;
  });
  return (state, coin) => mayReverse(table, state) && choosers[state.mover](state, coin);
}

/** Whom the wilds of the computer in this seat rob. */
export function robberOf(table: Table, seat: number, policy?: Uint8Array): Robber {
  const target = targetOf(table, seat);
  return target === "optimal" ? policyIn(table, policy).robber(seat) : ROBBERS[target];
}

/** A starter is always drawn from the stream, so that fixing `first` does not change the later dice. */
export function drawStarter(table: Table, dice: Stream): number {
  const drawn = dice.below(table.seats.length);
  return table.first ?? drawn;
}

export function checkTurns(turns: number): void {
  if (turns <= LIMITS.turns) return;
  throw new GameFault(
    `still not over after ${grouped(LIMITS.turns)} turns; with these faces and strategies a game may never end`,
  );
}

/** `watch` sees the state before each turn. */
export function referencePlayer(
  table: Table,
  key: Key,
  policy?: Uint8Array,
  watch?: (state: State) => void,
): PlayOne<Outcomes> {
  const players = table.seats.length;
  const dice = new Stream(key, DICE_LANE);
  const coins = tossesCoin(table) ? new Stream(key, COIN_LANE) : undefined;
  const reverses = table.seats.some(({ strategy }) => strategy.chance > 0) ? chooserOf(table, policy) : undefined;
  const openings = times(players, (first) => openingAt(table, first));
  const robbers = times(players, (seat) => robberOf(table, seat, policy));

  return (game, outcomes, index) => {
    coins?.open(game);
    const first = drawStarter(table, dice.open(game));
    let state = openings[first];
    let turns = 0;
    let throws = 0;
    while (state.winner === undefined) {
      checkTurns(++turns);
      watch?.(state);
      if (diceCount(state) > 0) throws++;
      const reverse = reverses !== undefined && reverses(state, coins ? coins.coin() : 0);
      state = stateAfter(table, state, reverse, robbers[state.mover], dice.throw(table.chances));
    }
    outcomes.first[index] = first;
    outcomes.position[index] = state.winner === NOBODY ? players : (state.winner - first + players) % players;
    outcomes.jackpot[index] = state.jackpot ? 1 : 0;
    outcomes.turns[index] = turns;
    outcomes.throws[index] = throws;
  };
}
