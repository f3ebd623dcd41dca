// How a game, a replay or a match ended.
import { counted } from "../../base/numbers.ts";
import { listed } from "../../base/words.ts";
import type { State } from "../../games/lcr/rules.ts";
import { championsOf, type SetResult } from "../../play/lcr/match.ts";
import type { Outcome } from "../../play/lcr/replay.ts";
import { chipsWon } from "../../play/lcr/turns.ts";

/** No line while nobody has won. */
export function describeWin(names: readonly string[], state: State): string[] {
  const { chips, pot, winner, jackpot } = state;
  if (winner === undefined) return [];
  const won = `${counted(chipsWon(state, winner), "chip")}: ${chips[winner]} in hand and ${pot} from the pot`;
  return [`${jackpot ? "Jackpot! " : ""}${names[winner]} wins ${won}.`];
}

export function describeOutcome(names: readonly string[], { end, throws, unused }: Outcome): string[] {
  return [
    ...(end.state.winner === undefined
      ? ["The recorded dice ran out before anyone had won."]
      : describeWin(names, end.state)),
    `That took ${counted(end.turns, "turn")}, ${throws} of them with a throw.`,
    ...(unused > 0 ? [`It leaves ${counted(unused, "recorded throw")} unused.`] : []),
  ];
}

/** For someone who took over a seat of the replay. */
export function describeWithoutYou(names: readonly string[], { end }: Outcome): string {
  const { winner } = end.state;
  return `Without you, ${winner === undefined ? "nobody" : names[winner]} won on turn ${end.turns}.`;
}

export function describeChampions(names: readonly string[], results: readonly SetResult[]): string {
  const { seats, sets, chips, levelOnSets } = championsOf(names.length, results);
  const champions = listed(seats.map((seat) => names[seat]));
  const score = `${counted(sets, "set")} and ${counted(chips, "chip")}`;
  if (seats.length > 1) return `Overall winners: ${champions} share the match, with ${score} each.`;
  return `Overall winner: ${champions}, with ${score}${levelOnSets ? " (level on sets, ahead on chips)" : ""}.`;
}
