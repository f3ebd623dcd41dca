// What the solver can tell a measure about the facts of simulation/facts.ts.

import { type MeanOf, meanOver } from "../../../engine/contract/measures.ts";
import { sum } from "../../../lib/base/lists.ts";
import type { Leaf } from "../../../lib/expression/tree.ts";
import { resultsFor, type Table } from "../rules/table.ts";
import type { Forecast } from "./forward.ts";

/** A fact that follows from the winning seat, which is undefined if nobody won. A subject is a seat, from 0. */
export function byWinner(table: Table, { name, subjects }: Leaf): ((winner: number | undefined) => number) | undefined {
  const seats = subjects.map(Number);
  if (name === "winner") return (winner = -1) => winner + 1;
  if (name === "won") return (winner = -1) => Number(seats.includes(winner));
  if (name !== "net") return undefined;
  return (winner) =>
    winner === undefined
      ? 0
      : sum(seats.map((seat) => resultsFor(table, seat)[seat === winner ? "won" : "lost"])) / 100;
}

/** Any expression of one fact alone. `chances` is by the fact's value. */
function byValueOf(fact: string, chances: readonly number[]): MeanOf {
  const all = chances.map((chance, value) => ({ chance, value }));
  return meanOver<{ value: number }>({
    all,
    readerOf: ({ name }) => (name === fact ? ({ value }) => value : undefined),
  });
}

export function meansOf(table: Table, forecast: Forecast & { byPosition: number[] }): MeanOf[] {
  const { wins, noWinner, byPosition, turns, jackpot, throws } = forecast;
  const winners = [...wins.map((chance, winner) => ({ chance, winner })), { chance: noWinner, winner: undefined }];
  const starters = table.seats.map((_, seat) =>
    table.first === undefined ? 1 / wins.length : Number(seat === table.first),
  );
  return [
    meanOver<{ winner: number | undefined }>({
      all: winners,
      readerOf(fact) {
        const read = byWinner(table, fact);
        return read && (({ winner }) => read(winner));
      },
    }),
    byValueOf("position", [noWinner, ...byPosition]),
    byValueOf("first", [0, ...starters]),
    byValueOf("turns", turns),
    byValueOf("jackpot", [1 - jackpot, jackpot]),
    (tree) => (tree.kind === "leaf" && tree.name === "throws" ? throws : undefined),
  ];
}
