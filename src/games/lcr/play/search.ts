// Searches a seed's games for the first jackpot or the biggest comeback. A run records neither, since that would slow
// every game down.
import { batches } from "../../../engine/contract/worker.ts";
import type { GameSearch, Search } from "../../../engine/play/game-search.ts";
import { InputError } from "../../../lib/base/errors.ts";
import { aboutFlag, byHost } from "../../../lib/base/host.ts";
import { grouped } from "../../../lib/base/numbers.ts";
import { keyOf } from "../../../lib/dice/seed.ts";
import { hasSimd } from "../../../lib/wasm/program.ts";
import { hasWilds } from "../rules/table.ts";
import { diceCount, type HouseRules } from "../rules/turn.ts";
import type { LineUp } from "../scenario/keys.ts";
import { type Outcomes, outcomesIn, winningSeat } from "../simulation/outcomes.ts";
import { referencePlayer } from "../simulation/reference.ts";
import { engines } from "../simulation/worker.ts";
import { seatingOf, type Seating } from "./seating.ts";

/** The limit on a search's work, in kernel turns. It is not a time limit, so the result is reproducible. */
const MOST_WORK = 4e9;
/** The rough cost of a turn on the reference engine, and of dealing a game, in kernel turns. */
const RULES_TURN = 100;
const DEAL = 10;

function checkJackpots(rules: HouseRules): void {
  if (hasWilds(rules) && rules.threeWilds === "win") return;
  const why = hasWilds(rules)
    ? `threeWilds is ${rules.threeWilds}`
    : `the dice have no wild${byHost("; add --set wilds=true", "")}`;
  throw new InputError(`${aboutFlag("--game")}no game has a jackpot, since ${why}`);
}

/** Counts a seat's turns without chips, in any game of the seed. */
function sittingOut({ table, policy }: Seating, seed: string): (game: number, seat: number) => number {
  let [watched, satOut] = [0, 0];
  const outcomes = outcomesIn();
  const playOne = referencePlayer(table, keyOf(seed), policy, (state) => {
    if (state.mover === watched && diceCount(state) === 0) satOut++;
  });
  return (game, own) => {
    [watched, satOut] = [own, 0];
    playOne(game, outcomes, 0);
    return satOut;
  };
}

/** An upper bound on the turns that the winner sat out: their own turns, or the game's turns without a throw. */
function mostSatOut({ turns, throws, position }: Outcomes, index: number, players: number): number {
  if (position[index] === players) return 0;
  return Math.min(turns[index] - throws[index], Math.ceil((turns[index] - position[index]) / players));
}

/**
 * Scans the games on the fast engine. For a comeback, only a game that is long enough to beat the best so far is
 * replayed on the reference engine. Ties go to the earliest game.
 */
export function* searchLcr(
  lineUp: LineUp,
  { sought, seed, games, prepared }: GameSearch,
  mostWork = MOST_WORK,
): Search {
  if (sought === "jackpot") checkJackpots(lineUp);
  const seating = seatingOf(lineUp, prepared);
  const { table, policy } = seating;
  const players = table.seats.length;
  const engine = engines(table, policy).engine(hasSimd() ? "simd" : "reference", keyOf(seed));
  const satOutIn = sittingOut(seating, seed);
  let best = { game: 0, satOut: 0 };
  let [searched, work] = [0, 0];

  for (const [first, count] of batches(1, games)) {
    const { handedOver } = engine;
    const outcomes = engine.play(first, count);
    let turns = 0;
    for (let index = 0; index < count; index++) {
      const game = first + index;
      turns += outcomes.turns[index];
      if (sought === "jackpot") {
        if (outcomes.jackpot[index]) return { game, find: { sought, games, searched: game }, prepared: policy };
      } else if (mostSatOut(outcomes, index, players) > best.satOut) {
        work += RULES_TURN * outcomes.turns[index];
        const satOut = satOutIn(game, winningSeat(outcomes, index, players));
        if (satOut > best.satOut) best = { game, satOut };
      }
    }
    searched += count;
    work += DEAL * count + turns * (1 + (RULES_TURN * (engine.handedOver - handedOver)) / count);
    if (work > mostWork) break;
    yield;
  }

  const { game, satOut } = best;
  if (satOut > 0) return { game, find: { sought, games, searched, satOut }, prepared: policy };
  const lack = sought === "jackpot" ? "was won by three wilds" : "has a winner who sat out a turn without chips";
  const stopped = searched < games ? ", and the search goes no further" : "";
  throw new InputError(`${aboutFlag("--game")}none of games 1 to ${grouped(searched)} ${lack}${stopped}`);
}
