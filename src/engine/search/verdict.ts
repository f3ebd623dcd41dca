// Names the winner among the finalists, from their fresh games and exact values.

import { groupBy } from "../../lib/base/lists.ts";
import { criticalAmong } from "../../lib/stats/significance.ts";
import { bestOf, find, marginOf } from "../contract/figures.ts";
import type { Headline } from "../contract/outline.ts";
import type { VariantResult } from "../result/result.ts";
import type { JudgedFinalist, RacedCandidate, SearchResult } from "../result/search-result.ts";
import { type Candidates, WRITTEN } from "../scenario/candidates.ts";
import type { Trial } from "../schedule/pool.ts";
import { BLOCKS } from "../schedule/trial.ts";
import { type Entry, type Judge } from "./judge.ts";
import type { Race } from "./race.ts";

/** A finalist with its variants, and its trial on the same games. */
export interface Contestant extends Entry {
  variants: number[];
}

/** A contestant, with the best that is known of its figures in place of its trial's. Their errors are margins. */
interface Known extends Contestant {
  known: Trial;
  cases: number[];
  isExact: boolean;
}

function knownOf(
  contestant: Contestant,
  all: readonly VariantResult[],
  figures: readonly Headline[],
  judge: Judge,
): Known {
  const rows = contestant.variants.map((at) => figures.map(({ metric, subject }) => find(all[at], metric, subject)));
  const trials = rows.map((own) => ({
    values: own.map(bestOf),
    errors: own.map((row) => (row && row.exact === null ? (marginOf(row) ?? 0) : 0)),
  }));
  const cases = judge.worstCases(trials).map((at) => contestant.variants[at]);
  return { ...contestant, known: judge.atWorst(trials), cases, isExact: rows.every(([aim]) => aim?.exact !== null) };
}

function exactLead(judge: Judge, a: Known, b: Known): number | null {
  if (!a.isExact || !b.isExact) return null;
  const lead = judge.scoreOf(a.known) - judge.scoreOf(b.known);
  // Exact values are kept to ten digits.
  return Math.abs(lead) <= 1e-9 * Math.abs(judge.scoreOf(a.known)) ? 0 : lead;
}

/**
 * The race's order stands, since picking by the fresh games would flatter the winner again. It gives way only to the
 * requirements, to exact values, and to a lead that is sure.
 */
function winnerOf(judge: Judge, finalists: readonly Known[]): Known {
  const meeting = finalists.filter(({ known }) => judge.meets(known));
  if (meeting.length === 0)
    return finalists.reduce((best, own) => (judge.shortfallOf(own.known) < judge.shortfallOf(best.known) ? own : best));
  return meeting.reduce((best, own) => {
    const lead = exactLead(judge, own, best);
    return (lead === null ? judge.isSurelyBehind(best.trial, own.trial) : lead > 0) ? own : best;
  });
}

/** The contestants, judged: the winner first, then the other finalists by their fresh figures, and last the scenario as it is written. */
export function judged(
  contestants: readonly Contestant[],
  variants: readonly VariantResult[],
  { figures, judge, candidates }: { figures: readonly Headline[]; judge: Judge; candidates: Candidates },
): { id: number; finalist: JudgedFinalist }[] {
  const all = contestants.map((own) => knownOf(own, variants, figures, judge));
  const winner = winnerOf(
    judge,
    all.filter(({ id }) => id !== WRITTEN),
  );
  const threshold = criticalAmong(all.length - 1, candidates.confidence, BLOCKS - 1);
  const others = all
    .filter((own) => own !== winner)
    .sort(
      (a, b) =>
        Number(a.id === WRITTEN) - Number(b.id === WRITTEN) ||
        Number(judge.meets(b.known)) - Number(judge.meets(a.known)) ||
        judge.scoreOf(b.known) - judge.scoreOf(a.known),
    );
  return [winner, ...others].map((own) => {
    const [lead, exact] = [judge.leadOf(winner.trial, own.trial, candidates.confidence), exactLead(judge, winner, own)];
    const [surely, now, possibly] = [-1, 0, 1].map((margins) => judge.met(own.known, margins));
    const finalist = {
      ...candidates.finalistOf(own.id),
      variants: own.variants,
      worst: own.cases[0],
      requirements: now.map((isMet, at) => ({
        variant: own.cases[at + 1],
        isMet,
        isClose: surely[at] !== possibly[at],
      })),
      lead: { ...lead, exact },
      isApart: exact === null ? Math.abs(lead.estimate ?? 0) > threshold * (lead.stderr ?? 0) : exact !== 0,
    };
    return { id: own.id, finalist };
  });
}

const NAMED_ALIKE = 3;

/** What became of each candidate in the race. */
export function fatesOf(
  { rounds, finalists, alike, unsettled }: Race,
  winner: number,
  judge: Judge,
  candidates: Candidates,
): Pick<SearchResult, "candidates" | "skipped" | "alike" | "unsettled"> {
  const all = [...rounds[0].trials.keys()]
    .sort((a, b) => a - b)
    .map((id): RacedCandidate => {
      const { games, trials } = rounds.findLast((round) => round.trials.has(id)) ?? rounds[0];
      const [choice, trial = ""] = [candidates.choiceOf(id), trials.get(id)];
      if (typeof trial === "string")
        return { choice, status: "skipped", why: trial, games: 0, values: [], errors: [], meets: false };
      const status =
        id === winner ? "winner" : finalists.includes(id) ? "finalist" : alike.has(id) ? "alike" : "dropped";
      return { choice, status, games, values: trial.values, errors: trial.errors, meets: judge.meets(trial) };
    });
  // Reasons that differ only in their numbers are counted as one.
  const reasons = groupBy(
    all.flatMap(({ why }) => why ?? []),
    (why) => why.replace(/[\d,.]+/g, ""),
  );
  const standsFor = (id: number): number => (alike.has(id) ? standsFor(alike.get(id) ?? id) : id);
  const likeWinner = [...alike.keys()].filter((id) => standsFor(id) === winner).sort((a, b) => a - b);
  return {
    candidates: all,
    skipped: [...reasons.values()].map((own) => ({ why: own[0], count: own.length })).sort((a, b) => b.count - a.count),
    alike: { count: likeWinner.length, first: likeWinner.slice(0, NAMED_ALIKE).map((id) => candidates.choiceOf(id)) },
    unsettled,
  };
}
