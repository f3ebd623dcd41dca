// The race: all the candidates play the same few games, and those that may still win go on to more. This is racing
// with the budget of successive halving (Kim and Nelson, Selecting the Best System, 2006; Jamieson and Talwalkar, 2016).

import { InputError } from "../../lib/base/errors.ts";
import { groupBy, spaced, times } from "../../lib/base/lists.ts";
import { around } from "../../lib/stats/intervals.ts";
import type { Profile } from "../result/search-result.ts";
import type { Candidates } from "../scenario/candidates.ts";
import type { Pool } from "../schedule/pool.ts";
import type { Entry, Judge } from "./judge.ts";
import { firstReasonIn, type Round, type Rounds } from "./rounds.ts";

const FINALISTS = 5;
/** The fewest games of a first round. Each round has this many times the games of the one before. */
const [LEAST_GAMES, GROWTH] = [500, 4];
/** A round may take as many games as this many candidates would play in full, or more if the first round needs more. */
const ROUND_BUDGET = 20;
/** Candidates that agree over a round of this many games are taken as one. They differ in under a game in a thousand. */
const ALIKE_AFTER = 3000;
/** The most values of one key in a profile. */
const MOST_STEPS = 21;

/** Each round has game numbers of its own, beyond the 10^13 that a run can reach. So the finalists' dice are fresh. */
const firstGameOf = (round: number): number => (round + 1) * 2 ** 44;

export interface Race {
  /** In the order played. */
  rounds: Round[];
  /** The numbers of the best candidates, the best first. */
  finalists: number[];
  /** By candidate: the one that stood for it, since the two played alike. */
  alike: Map<number, number>;
  /** How many of the last round were no finalists, although they were not surely behind the leader. */
  unsettled: number;
}

export function entriesOf({ trials }: Round, ids: readonly number[]): Entry[] {
  return ids.flatMap((id) => {
    const trial = trials.get(id);
    return typeof trial === "object" ? [{ id, trial }] : [];
  });
}

/** The first of each set of entries with equal trials. The others are added to `alike`. */
function withoutAlike(ranked: readonly Entry[], alike: Race["alike"]): Entry[] {
  return [...groupBy(ranked, ({ trial }) => JSON.stringify(trial)).values()].map(([first, ...others]) => {
    for (const { id } of others) alike.set(id, first.id);
    return first;
  });
}

export async function race(pool: Pool, played: Rounds, judge: Judge, count: number, mostGames: number): Promise<Race> {
  const budget = Math.max(count * LEAST_GAMES, ROUND_BUDGET * mostGames);
  const [rounds, alike]: [Round[], Race["alike"]] = [[], new Map()];
  let [ids, games] = [times(count, (id) => id), Math.min(mostGames, Math.floor(budget / count))];
  for (;;) {
    const round = await played.play(pool, ids, firstGameOf(rounds.length), games);
    rounds.push(round);
    const all = judge.ranked(entriesOf(round, ids));
    if (all.length === 0) throw new InputError(`no candidate can be played: ${firstReasonIn(round)}`);
    const isLast = games === mostGames;
    const ranked = games >= ALIKE_AFTER || isLast ? withoutAlike(all, alike) : all;
    const open = judge.stillIn(ranked);
    const best = ranked.slice(0, FINALISTS);
    if (isLast || (open.length === 1 && games >= ALIKE_AFTER)) {
      const unsettled = open.filter((entry) => !best.includes(entry)).length;
      return { rounds, finalists: best.map(({ id }) => id), alike, unsettled };
    }
    games = 1.5 * GROWTH * games > mostGames ? mostGames : GROWTH * games;
    const going = new Set([...best, ...open.slice(0, Math.floor(budget / games))]);
    ids = [...going].map(({ id }) => id).sort((a, b) => a - b);
  }
}

/** Plays the winner's neighbours along each key, on dice of their own. */
export async function profilesOf(
  pool: Pool,
  played: Rounds,
  judge: Judge,
  candidates: Candidates,
  winner: number,
  after: Race,
): Promise<Profile[]> {
  const choice = candidates.choiceOf(winner);
  const lines = candidates.keys.map(({ labels }, key) => {
    const near = [-1, 0, 1].map((step) => choice[key] + step).filter((index) => index in labels);
    const indices = [...new Set([...spaced([...labels.keys()], MOST_STEPS), ...near])].sort((a, b) => a - b);
    return indices.map((index) => ({ index, id: candidates.neighbourOf(winner, key, index) }));
  });
  const ids = [...new Set(lines.flat().map(({ id }) => id))];
  const { games: most, confidence } = candidates;
  const games = Math.min(most, Math.max(LEAST_GAMES, Math.floor((ROUND_BUDGET * most) / (2 * ids.length))));
  const round = await played.play(pool, ids, firstGameOf(after.rounds.length), games);

  return lines.map((line, key) => {
    const steps = line.flatMap(({ index, id }) => entriesOf(round, [id]).map(({ trial }) => ({ index, trial })));
    const own = steps.find(({ index }) => index === choice[key]);
    // A key that makes no difference has no better side.
    const matters = own && steps.some(({ trial }) => !judge.meets(trial) || judge.isSurelyBehind(trial, own.trial));
    return {
      key,
      games,
      steps: steps.map(({ index, trial }) => ({
        index,
        aim: around(trial.values[0] ?? 0, trial.errors[0], games, confidence),
        meets: judge.meets(trial),
      })),
      edge: matters ? candidates.edgeOf(winner, key) : undefined,
    };
  });
}
