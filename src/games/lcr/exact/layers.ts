// Groups the states into layers by the number of chips in play, so that they can be solved from the fewest chips up.
// Play never moves to a higher layer, unless three wilds take the pot.

import { potMayShrink, targetOf } from "../rules/table.ts";
import { countHolders, mayReverse, MOST_DICE, ROBBERS } from "../rules/turn.ts";
import type { Chain } from "./chain.ts";

/** Where robbing leads from each state of a layer. The arrays are indexed by state − the layer's `start`. */
export interface Thefts {
  /** The most wilds that rob in one turn. */
  wilds: number;
  /** At state × players + the victim's distance: the state with that chip moved, or −1 if there is none to take. */
  robbed: Int32Array;
  /** The distance of the richest opponent, or 0 if none has chips. */
  richest: Uint8Array;
  /** The state or the ending that follows, if the robbing ends here. */
  passed: Int32Array;
}

export interface Layer {
  start: number;
  end: number;
  /** The states in which the game is not over, and whether the mover can reverse in each. */
  live: Int32Array;
  canPay: Uint8Array;
  /** Only if some seat's target is optimal. */
  thefts?: Thefts;
}

function theftsIn(chain: Chain, start: number, end: number): Thefts {
  const { states, table } = chain;
  const { players } = states;
  const robbed = new Int32Array((end - start) * players).fill(-1);
  const [richest, passed] = [new Uint8Array(end - start), new Int32Array(end - start)];
  for (let index = start; index < end; index++) {
    const chips = states.chipsAt(index);
    const at = index - start;
    richest[at] = ROBBERS.richest(chips, 0);
    // With `lastRoll`, a mover who had a choice of victims has not won yet: either an opponent held chips when the turn
    // began, or the mover has lost a chip.
    passed[at] = richest[at] === 0 && !table.lastRoll ? chain.wonBy(0) : states.indexOf(chips, 1);
    chips[0]++;
    for (let victim = 1; victim < players; victim++) {
      if (chips[victim]-- > 0) robbed[at * players + victim] = states.indexOf(chips, 0);
      chips[victim]++;
    }
  }
  return { wilds: table.threeWilds === "rob" ? MOST_DICE : MOST_DICE - 1, robbed, richest, passed };
}

/** The states that have between `least` and `most` chips in play, inclusive. */
function layerOf(chain: Chain, least: number, most: number): Layer {
  const { states, table } = chain;
  const [start, end] = [states.layerStart(least), states.layerStart(most + 1)];
  const [live, canPay]: number[][] = [[], []];
  for (let index = start; index < end; index++) {
    const state = chain.stateAt(index);
    if (countHolders(state.chips) < (table.lastRoll ? 1 : 2)) continue;
    live.push(index);
    canPay.push(mayReverse(table, state) ? 1 : 0);
  }
  const robs = table.seats.some((_, seat) => targetOf(table, seat) === "optimal");
  const thefts = robs ? theftsIn(chain, start, end) : undefined;
  return { start, end, live: Int32Array.from(live), canPay: Uint8Array.from(canPay), thefts };
}

/** The layers, fewest chips first. By default, if the pot can shrink, all the states come as a single layer. */
export function* layersOf(chain: Chain, together = potMayShrink(chain.table)): Generator<Layer> {
  const { total } = chain.states;
  if (together) yield layerOf(chain, 1, total);
  else for (let inPlay = 1; inPlay <= total; inPlay++) yield layerOf(chain, inPlay, inPlay);
}
