// The chances in the middle of a game, and the review after it, in words.

import { sum } from "../../../../lib/base/lists.ts";
import { counted, percent, roughly } from "../../../../lib/base/numbers.ts";
import { capitalised, listed, printable } from "../../../../lib/base/words.ts";
import type { Table } from "../../rules/table.ts";
import { bestFor, type NoChances, type MoveChances } from "../chances.ts";
import { chipsAt, type Fork, type Move, startOf } from "../moves.ts";
import { type Judged, LEAST_COST, mistakesIn } from "../review.ts";

const MISTAKES_TOLD = 5;

const points = (share: number): string => `${(100 * share).toFixed(2)} percentage points`;

export function describeNoChances(none: NoChances): string {
  if (none.why === "fault") return `The chances cannot be worked out: ${printable(none.message)}.`;
  return `This table is too large to work out the chances while you wait: it has ${roughly(none.states)} states. They are shown for up to 6 players with 3 chips, or 5 with more.`;
}

export function chancesHeading(names: readonly string[], { reverse }: Table, fork: Fork): string {
  const name = names[startOf(fork).state.mover];
  if ("victims" in fork) return `Each player's chance to win, by the seat that ${name}'s wild robs:`;
  return `Each player's chance to win, ${reverse ? `by what ${name} chooses on this turn` : `with ${name} to play`}:`;
}

/** A move's column heading. Without `names`, a victim is shown by seat number, which is shorter. */
export function labelOf({ reverse }: Table, move: Move, names?: readonly string[]): string {
  if (move.type === "rob") return `Rob ${names?.[move.seat] ?? move.seat + 1}`;
  if (!reverse) return "Chance";
  return move.reverse ? "Reverse" : "Normal";
}

function describeMove(names: readonly string[], move: Move): string {
  if (move.type === "rob") return `robbing ${names[move.seat]}`;
  return move.reverse ? "reverse" : "normal";
}

/** No line if there was never a choice to make. */
export function describeBestMove(
  names: readonly string[],
  table: Table,
  fork: Fork,
  prospects: readonly MoveChances[],
): string[] {
  const { mover } = startOf(fork).state;
  const name = names[mover];
  if (prospects.length === 1) return table.reverse ? [`${name} has too few chips to reverse.`] : [];
  const best = bestFor(mover, prospects);
  const gain =
    best.wins[mover] -
    bestFor(
      mover,
      prospects.filter((own) => own !== best),
    ).wins[mover];
  const [move, several] = [capitalised(describeMove(names, best.move)), prospects.length > 2];
  if (gain >= LEAST_COST) return [`${move} is ${several ? "best" : "better"} for ${name}, by ${points(gain)}.`];
  return [several ? `${move} is as good as any for ${name}.` : `For ${name} there is next to nothing in it.`];
}

export function describeAssumption(names: readonly string[], playingBest: readonly number[]): string[] {
  if (playingBest.length === 0) return [];
  return [`This assumes best play afterwards by ${listed(playingBest.map((seat) => names[seat]))}.`];
}

export const BY_STRATEGY = "This assumes that every seat plays its strategy from here on.";

function describeMistake(names: readonly string[], match: boolean, mistake: Judged): string[] {
  const { set, fork, move, best, seat, chance, cost } = mistake;
  const when = `${match ? `Set ${set}, turn` : "Turn"} ${startOf(fork).turns + 1}`;
  const did = move.type === "rob" ? `robbed ${names[move.seat]}` : move.reverse ? "reversed" : "threw normal";
  return [
    `${when}: ${names[seat]} ${did}, which cost ${points(cost)}.`,
    `  With chips ${chipsAt(fork).join(" ")}, that left ${percent(chance)}; ${describeMove(names, best)} had ${percent(chance + cost)}.`,
  ];
}

/** `judged` are the first of the `made` choices, or all of them. */
export function describeReview(
  names: readonly string[],
  match: boolean,
  judged: readonly Judged[],
  made: number,
): string[] {
  const mistakes = mistakesIn(judged);
  const scores = names.flatMap((name, seat) => {
    const [own, wrong] = [judged, mistakes].map((all) => all.filter((choice) => choice.seat === seat));
    const lost = wrong.length > 0 ? `, and gave up ${points(sum(wrong.map(({ cost }) => cost)))} in all` : "";
    return own.length > 0
      ? [`${name} chose best in ${own.length - wrong.length} of ${counted(own.length, "choice")}${lost}.`]
      : [];
  });
  return [
    ...(judged.length < made ? [`The review stopped after ${judged.length} of ${counted(made, "choice")}.`] : []),
    ...scores,
    ...(mistakes.length > 0 ? ["", "The choices that cost most, in chance to win:"] : []),
    ...mistakes.slice(0, MISTAKES_TOLD).flatMap((mistake) => describeMistake(names, match, mistake)),
  ];
}
