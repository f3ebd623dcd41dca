// The facts of a finished game that measures can read. exact/measures.ts has those that the solver can give.

import type { Facts } from "../../../engine/contract/measures.ts";
import { InputError } from "../../../lib/base/errors.ts";
import { times } from "../../../lib/base/lists.ts";
import { listedBriefly, quoted } from "../../../lib/base/words.ts";
import { binary, leaf, number } from "../../../lib/expression/functions.ts";
import type { Leaf } from "../../../lib/expression/tree.ts";
import type { Column } from "../../../lib/tally/columns.ts";
import { byWinner } from "../exact/measures.ts";
import type { Table } from "../rules/table.ts";
import type { Outcomes } from "./outcomes.ts";

export function factsOf({ seats, stake, secondsPerThrow }: Table): Facts {
  const subjects = (text: string, question: string): string[] => {
    if (question === "net" && stake === undefined) throw new InputError("net needs a stake, such as stake: 1");
    // Expressions are in lower case, with single spaces.
    const named = seats.filter(({ name }) => name.toLowerCase().replace(/\s+/g, " ") === text.trim());
    if (named.length === 1) return [String(seats.indexOf(named[0]))];
    if (named.length > 1) throw new InputError(`${quoted(text)} fits several players; ask by seat, as in winner == 1`);
    throw new InputError(
      `no player is named ${quoted(text)}; the players are ${listedBriefly(seats.map(({ name }) => quoted(name)))}`,
    );
  };
  const players = number(seats.length);
  return {
    formats: {
      turns: "number",
      throws: "number",
      first: "number",
      winner: "number",
      position: "number",
      jackpot: "percent",
      won: "percent",
      net: "dollars",
    },
    questions: { names: ["won", "net"], subjects },
    defined: new Map([
      ["players", players],
      [
        "rounds",
        { kind: "floor", operand: binary(binary(leaf("turns"), "+", number(seats.length - 1)), "/", players) },
      ],
      ["minutes", binary(binary(leaf("throws"), "*", number(secondsPerThrow)), "/", number(60))],
    ]),
  };
}

/** Returns a function that writes a fact's value in each game of a batch. */
export function factWriter(table: Table): (fact: Leaf, outcomes: Outcomes, count: number, into: Column) => void {
  const players = table.seats.length;
  /** The other facts depend only on who started and on the winner's position, so each has a table by those two. */
  const tables = new Map<Leaf, Float64Array>();
  const tableOf = (fact: Leaf): Float64Array => {
    const valueAt = (first: number, position: number): number => {
      if (fact.name === "first") return first + 1;
      if (fact.name === "position") return (position + 1) % (players + 1);
      return byWinner(table, fact)?.(position === players ? undefined : (first + position) % players) ?? Number.NaN;
    };
    return Float64Array.from(
      times(players, (first) => times(players + 1, (position) => valueAt(first, position))).flat(),
    );
  };
  return (fact, outcomes, count, into) => {
    const { name } = fact;
    if (name === "turns" || name === "throws" || name === "jackpot") return into.set(outcomes[name].subarray(0, count));
    const values = tables.get(fact) ?? tableOf(fact);
    tables.set(fact, values);
    const { first, position } = outcomes;
    for (let i = 0; i < count; i++) into[i] = values[first[i] * (players + 1) + position[i]];
  };
}
