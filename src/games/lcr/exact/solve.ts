// The exact solver's entry point: a table's metrics, the advice on it, and its optimal policy as CSV.

import { exactMeasures } from "../../../engine/contract/measures.ts";
import type { Effort, ExactValue, SolverContext, OnProgress, Solution } from "../../../engine/contract/worker.ts";
import { GameFault } from "../../../lib/base/errors.ts";
import { sum, times } from "../../../lib/base/lists.ts";
import { grouped } from "../../../lib/base/numbers.ts";
import { utf8 } from "../../../lib/base/text.ts";
import {
  chipsEach,
  isEquilibrium,
  needsPolicy,
  openingAt,
  optimalSeats,
  resultsFor,
  type Table,
} from "../rules/table.ts";
import { opponentsWithChips } from "../rules/turn.ts";
import { Policy, CHANCE_SCALE } from "../strategy/policy.ts";
import { type Advice, adviceOn } from "./advice.ts";
import { Chain, type SeatMoves } from "./chain.ts";
import { mayNeverEnd } from "./endless.ts";
import { type Forecast, forecast, type Options, sweeperFor } from "./forward.ts";
import { meansOf } from "./measures.ts";
import { type OptimalPlay, optimalPlay } from "./optimal.ts";
import { verdictOn } from "./position.ts";
import { allowsBestReply, countStates, distinctStarters, isQuick, periodOf, whyTooLarge } from "./size.ts";

/**
 * The policy as CSV, with a row for each choice of an optimal seat. A lone optimal seat that only reverses omits the
 * last four columns. Cells are numbers or fixed words, so nothing needs quoting.
 */
export function policyCsv(chain: Chain, { policy, gains }: OptimalPlay): Uint8Array {
  const { players, count } = chain.states;
  const plain = !isEquilibrium(chain.table) && !policy.victims.some(Boolean);
  const lines: string[] = [];
  const add = (cells: unknown[], more: unknown[]): void => void lines.push([...cells, ...(plain ? [] : more)].join());
  add(
    [...times(players, (seat) => `seat_${seat + 1}`), "pot", "choice", "gain"],
    ["mover", "reverse_chance", "wilds", "victim"],
  );

  for (const mover of optimalSeats(chain.table)) {
    const chipsAndPot = (index: number): number[] => {
      const { chips, pot } = chain.stateAt(index);
      return [...times(players, (seat) => chips[(seat - mover + players) % players]), pot];
    };
    gains[mover]?.forEach((gain, index) => {
      if (Number.isNaN(gain)) return;
      const chance = (policy.reverses[mover]?.[index] ?? 0) / CHANCE_SCALE;
      const choice = chance === 0 ? "normal" : chance === 1 ? "reverse" : "mix";
      add([...chipsAndPot(index), choice, Number(gain.toPrecision(6))], [mover + 1, chance, "", ""]);
    });
    policy.victims[mover]?.forEach((distance, place) => {
      const [index, wilds] = [place % count, Math.floor(place / count) + 1];
      if (distance === 0 || opponentsWithChips(chain.states.chipsAt(index), 0) < 2) return;
      add([...chipsAndPot(index), "rob", ""], [mover + 1, "", wilds, ((mover + distance) % players) + 1]);
    });
  }
  return utf8(`${lines.join("\n")}\n`);
}

const MOST_VISITS = { quick: 5e7, full: 3e9, whole: 3e9 };

type Average = Forecast & { byPosition: number[] };

/** The forecast averaged over who starts. `wins` is by seat. */
function overStarters(chain: Chain, players: readonly SeatMoves[], options: Options): Average {
  const { table } = chain;
  const count = players.length;
  const starters = distinctStarters(table);
  // Starters that are a whole period apart have the same solution, rotated.
  const period = table.first === undefined ? periodOf(table) : count;
  const mean: Average = {
    wins: players.map(() => 0),
    byPosition: players.map(() => 0),
    noWinner: 0,
    jackpot: 0,
    throws: 0,
    turns: [],
  };
  const sweeper = sweeperFor(chain, players);
  starters.forEach((first, done) => {
    const progress = (share: number): void => options.progress?.((done + share) / starters.length);
    const own = forecast(sweeper, openingAt(table, first), { ...options, progress });
    own.wins.forEach((chance, seat) => {
      mean.byPosition[(seat - first + count) % count] += chance / starters.length;
      for (let by = 0; by < count; by += period)
        mean.wins[(seat + by) % count] += (chance * period) / count / starters.length;
    });
    own.turns.forEach((chance, turn) => {
      mean.turns[turn] = (mean.turns[turn] ?? 0) + chance / starters.length;
    });
    mean.noWinner += own.noWinner / starters.length;
    mean.jackpot += own.jackpot / starters.length;
    mean.throws += own.throws / starters.length;
  });
  return mean;
}

function valuesOf(table: Table, { wins, byPosition, turns, throws, jackpot, noWinner }: Average): ExactValue[] {
  const { seats, stake } = table;
  const meanOf = (length: (turn: number) => number): number => sum(turns.map((chance, turn) => chance * length(turn)));
  return [
    ...byPosition.map((value, position) => ({ metric: "win_rate_by_position", subject: String(position + 1), value })),
    ...wins.map((value, seat) => ({ metric: "win_rate_by_player", subject: seats[seat].name, value })),
    { metric: "turns", subject: null, value: meanOf((turn) => turn) },
    { metric: "throws", subject: null, value: throws },
    { metric: "rounds", subject: null, value: meanOf((turn) => Math.ceil(turn / seats.length)) },
    { metric: "jackpot_rate", subject: null, value: jackpot },
    { metric: "no_winner_rate", subject: null, value: noWinner },
    ...(stake === undefined ? [] : seats).map((seat, index) => {
      const { won, lost } = resultsFor(table, index);
      return {
        metric: "net_by_player",
        subject: seat.name,
        value: (won * wins[index] + lost * (1 - wins[index] - noWinner)) / 100,
      };
    }),
  ];
}

/** The `best_reply_gain` metric, which says how near the policy is to an equilibrium. */
function gainOf(table: Table, policy: Policy | undefined): ExactValue[] {
  if (!policy || !isEquilibrium(table)) return [];
  // The chances that the gain is computed from are accurate to 10^-12.
  return [{ metric: "best_reply_gain", subject: null, value: Number(policy.gain.toFixed(12)) }];
}

/** The seat to advise on its first move. Among several variants, equal chips and no pot get no such advice. */
function moverOf(table: Table, variants: number): number | undefined {
  const asked = variants === 1 || table.pot > 0 || chipsEach(table) === undefined;
  return asked && table.reverse && allowsBestReply(table) ? table.first : undefined;
}

function solveChain(
  table: Table,
  effort: Effort,
  progress: OnProgress,
  { variants, prepared, measures = [] }: SolverContext,
): Solution<"lcr"> {
  const chain = new Chain(table);
  const [hero] = optimalSeats(table);
  const advising = effort !== "quick";
  const solving = needsPolicy(table) && (advising || !prepared);
  const optimal = solving ? optimalPlay(chain, (share) => progress(0.4 * share)) : undefined;
  const policy = optimal?.policy ?? (prepared && new Policy(table, prepared));
  if (!advising && !isQuick(table, variants)) return { ...tooSlow(table), values: gainOf(table, policy) };

  const players = chain.players(policy?.bytes);
  if (mayNeverEnd(chain, players)) {
    throw new GameFault("its games may never end, because on a die of six Cs a reverse takes back all that it pays");
  }
  // Only one period's starters are solved, so also count the visits of seats whole periods from the hero.
  const period = table.first === undefined ? periodOf(table) : players.length;
  const seats = optimalSeats(table).filter((seat) => seat % period === hero);
  const visits = optimal && advising ? { seats, counts: new Float64Array(chain.states.count) } : undefined;
  const mean = overStarters(chain, players, {
    mostVisits: MOST_VISITS[effort],
    visits,
    progress: (share) => progress(solving ? 0.4 + 0.5 * share : share),
  });
  const solution: Solution<"lcr"> = {
    values: [...valuesOf(table, mean), ...gainOf(table, policy), ...exactMeasures(measures, meansOf(table, mean))],
    lengths: { turns: mean.turns },
  };
  if (!advising) return solution;

  const mover = moverOf(table, variants);
  const position = mover === undefined ? undefined : verdictOn(chain, mover, policy);
  const onSeat = optimal && visits && adviceOn(chain, optimal, visits.counts, mean.wins);
  if (onSeat || position) solution.advice = { ...onSeat, ...(position && { position }) } satisfies Advice;
  if (optimal && effort === "whole") solution.policy = policyCsv(chain, optimal);
  return solution;
}

const refused = (refusal: string): Solution<"lcr"> => ({ values: [], lengths: {}, refusal });
const statesOf = (table: Table): string => `${grouped(countStates(table))} states`;

function tooSlow(table: Table): Solution<"lcr"> {
  return refused(`${statesOf(table)} are too many to solve in passing; "dicelab exact" solves them`);
}

export function solve(
  table: Table,
  effort: Effort,
  progress: OnProgress,
  context: SolverContext = { variants: 1 },
): Solution<"lcr"> {
  const tooLarge = whyTooLarge(table);
  if (tooLarge) return refused(tooLarge);
  // An equilibrium always reports `best_reply_gain`, even where the other metrics are too slow to solve.
  if (effort === "quick" && !isQuick(table, context.variants) && !isEquilibrium(table)) return tooSlow(table);
  try {
    return solveChain(table, effort, progress, context);
  } catch (error) {
    if (!(error instanceof GameFault)) throw error;
    return refused(`${error.message} (${statesOf(table)}); change the faces or the strategies`);
  }
}
