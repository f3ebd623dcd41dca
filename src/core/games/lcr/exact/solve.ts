import { GameFault } from "../../../base/failures.ts";
import { sum } from "../../../base/lists.ts";
import { grouped } from "../../../base/numbers.ts";
import type { Effort, ExactValue, Progress, Solution } from "../../../contract/worker.ts";
import { openingAt, optimalSeat, resultsFor, type Strategy, type Table } from "../table.ts";
import { adviceOn, policyCsv } from "./advice.ts";
import { Chain, SeatMoves } from "./chain.ts";
import { mayNeverEnd } from "./endless.ts";
import { type Forecast, forecast, type Options } from "./forward.ts";
import { bestReply } from "./optimal.ts";
import { countStates, distinctStarters, isQuick, periodOf, whyTooLarge } from "./size.ts";

const MOST_VISITS = { quick: 5e7, full: 3e9, whole: 3e9 };

type Average = Forecast & { byPosition: number[] };

/** The forecast averaged over who starts. `wins` is by seat. */
function overStarters(chain: Chain, players: readonly SeatMoves[], options: Options): Average {
  const { table } = chain;
  const count = players.length;
  const starters = distinctStarters(table);
  // A table that repeats itself has the same solution from each repeat, turned round.
  const period = table.first === undefined ? periodOf(table) : count;
  const mean: Average = {
    wins: players.map(() => 0),
    byPosition: players.map(() => 0),
    noWinner: 0,
    jackpot: 0,
    throws: 0,
    turns: [],
  };
  starters.forEach((first, done) => {
    const progress = (share: number): void => options.progress?.((done + share) / starters.length);
    const own = forecast(chain, players, openingAt(table, first), { ...options, progress });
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
      const { won, lost } = resultsFor(table, seat);
      return {
        metric: "net_by_player",
        subject: seat.name,
        value: (won * wins[index] + lost * (1 - wins[index] - noWinner)) / 100,
      };
    }),
  ];
}

function solveChain(table: Table, effort: Effort, progress: Progress): Solution {
  const chain = new Chain(table);
  const hero = optimalSeat(table);
  const stages = hero >= 0 ? 4 : 1;
  let stage = 0;
  const nextStage = (): Progress => {
    const own = stage++;
    return (share) => progress((own + share) / stages);
  };
  const reply = stages > 1 ? bestReply(chain, nextStage()) : undefined;
  const players = chain.players(reply?.policy);
  if (mayNeverEnd(chain, players)) {
    throw new GameFault("its games may never end, because on a die of six Cs a reverse takes back all that it pays");
  }
  const mostVisits = MOST_VISITS[effort];
  const visits = reply && effort !== "quick" ? { seat: hero, counts: new Float64Array(chain.states.count) } : undefined;
  const mean = overStarters(chain, players, { mostVisits, visits, progress: nextStage() });
  const solution: Solution = { values: valuesOf(table, mean), lengths: { turns: mean.turns } };
  if (!reply || !visits) return solution;

  const winsWith = (strategy: Strategy): number => {
    const others = players.with(hero, new SeatMoves(chain, hero, strategy));
    return mayNeverEnd(chain, others)
      ? 0
      : overStarters(chain, others, { mostVisits, progress: nextStage() }).wins[hero];
  };
  solution.advice = adviceOn(chain, reply, visits.counts, mean.wins[hero], winsWith);
  if (effort === "whole") solution.policy = policyCsv(chain, reply);
  return solution;
}

export function solve(table: Table, effort: Effort, progress: Progress): Solution {
  const refused = (refusal: string): Solution => ({ values: [], lengths: {}, refusal });
  const tooLarge = whyTooLarge(table);
  if (tooLarge) return refused(tooLarge);
  const states = `${grouped(countStates(table))} states`;
  if (effort === "quick" && !isQuick(table))
    return refused(`${states} are too many to solve in passing; "dicelab exact" solves them`);
  try {
    return solveChain(table, effort, progress);
  } catch (error) {
    if (error instanceof GameFault) return refused(`${error.message} (${states}); change the faces or the strategies`);
    throw error;
  }
}
