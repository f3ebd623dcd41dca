// How a game, a replay or a match ended, in words.
import { groupBy } from "../../../../lib/base/lists.ts";
import { counted, money } from "../../../../lib/base/numbers.ts";
import { listed, listedBriefly } from "../../../../lib/base/words.ts";
import type { Table } from "../../rules/table.ts";
import { NOBODY, type State } from "../../rules/turn.ts";
import { championsOf, netsAfter, resultOf, type SetResult } from "../match.ts";
import { type PlayState, setsWon } from "../play.ts";
import type { GameOutcome } from "../replay.ts";

export function nameOfWinner(names: readonly string[], winner: number): string {
  return winner === NOBODY ? "nobody" : names[winner];
}

/** Who is up and who is down after these sets. No line without a stake. */
export function describeMoney(names: readonly string[], table: Table, results: readonly SetResult[]): string[] {
  if (table.stake === undefined) return [];
  if (results.every(({ winner }) => winner === NOBODY)) return ["Everyone has their stake back."];
  const nets = netsAfter(table, results);
  const groups = [...groupBy([...nets.keys()], (seat) => nets[seat])].sort(([a], [b]) => b - a);
  const clauses = groups.map(([net, seats]) => {
    const who = `${listedBriefly(
      seats.map((seat) => names[seat]),
      4,
    )} ${seats.length === 1 ? "is" : "are"}`;
    if (net === 0) return `${who} even`;
    return `${who} ${net > 0 ? "up" : "down"} ${money(Math.abs(net))}${seats.length === 1 ? "" : " each"}`;
  });
  return [`${clauses.join("; ")}.`];
}

/** No line while play goes on. */
export function describeWin(names: readonly string[], table: Table, state: State): string[] {
  const result = resultOf(table, state);
  if (!result) return [];
  const { winner, chips } = result;
  const nets = describeMoney(names, table, [result]);
  if (winner === NOBODY) return ["The last chip has gone to the pot, so nobody wins.", ...nets];
  const others = chips - state.chips[winner] - state.pot;
  const parts = [
    `${state.chips[winner]} in hand`,
    `${state.pot} from the pot`,
    ...(others > 0 ? [`${others} from the others`] : []),
  ];
  return [
    `${state.jackpot ? "Jackpot! " : ""}${names[winner]} wins ${counted(chips, "chip")}: ${listed(parts)}.`,
    ...nets,
  ];
}

export function describeOutcome(
  names: readonly string[],
  table: Table,
  { end, throws, unused }: GameOutcome,
): string[] {
  return [
    ...(end.state.winner === undefined
      ? ["The recorded dice ran out before anyone had won."]
      : describeWin(names, table, end.state)),
    `That took ${counted(end.turns, "turn")}, ${throws} of them with a throw.`,
    ...(unused > 0 ? [`It leaves ${counted(unused, "recorded throw")} unused.`] : []),
  ];
}

/** How the replay ended, for someone who took over one of its seats. */
export function describeWithoutYou(names: readonly string[], { end }: GameOutcome): string {
  return `Without you, ${nameOfWinner(names, end.state.winner ?? NOBODY)} won on turn ${end.turns}.`;
}

export const NO_TAKING_OVER = "Recorded dice cannot be taken over, since a line holds only the dice that were thrown.";

/** A finished set, in a list of them. */
export function describeSet(names: readonly string[], { winner, chips }: SetResult): string {
  return winner === NOBODY ? "nobody" : `${names[winner]} (${counted(chips, "chip")})`;
}

export function describeChampions(names: readonly string[], results: readonly SetResult[]): string {
  const { seats, sets, chips, levelOnSets } = championsOf(names.length, results);
  if (sets === 0) return "Nobody won a set, so the match has no winner.";
  const champions = listed(seats.map((seat) => names[seat]));
  const score = `${counted(sets, "set")} and ${counted(chips, "chip")}`;
  if (seats.length > 1) return `Overall winners: ${champions} share the match, with ${score} each.`;
  return `Overall winner: ${champions}, with ${score}${levelOnSets ? " (level on sets, ahead on chips)" : ""}.`;
}

/** No line while the set is in play. In a match, the money is told only at the end, and is that of all the sets. */
export function describeEnding(names: readonly string[], table: Table, state: PlayState): string[] {
  const win = describeWin(names, table, state.position.state);
  if (!state.lineUp.match || win.length === 0) return win;
  const results = setsWon(state);
  const set = `Set ${results.length}: ${win[0]}`;
  return state.over ? [describeChampions(names, results), ...describeMoney(names, table, results), set] : [set];
}
