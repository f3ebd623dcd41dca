import { expect } from "vitest";
import type { Effort } from "../../src/engine/contract/worker.ts";
import { solve } from "../../src/games/craps/exact/solve.ts";
import { diceFor } from "../../src/games/craps/rules/pass-line.ts";
import { Layout } from "../../src/games/craps/session/layout.ts";
import { Session } from "../../src/games/craps/session/session.ts";
import type { Plan } from "../../src/games/craps/strategy/plan.ts";
import { ratePValueBound } from "../../src/lib/stats/significance.ts";
import { ascending, emptyHistogram } from "../../src/lib/tally/histogram.ts";
import { load, modelOf, refusalOf, simulated } from "./lab.ts";

export const planOf = (settings: object) =>
  modelOf({ game: "craps", stop: { rolls: 5000 }, ...settings }).job.setup as Plan;

/** Plays these totals, or as many as the session lasts. `stakes` has every stake that was up for a roll, in cents. */
export function afterRolls(settings: object, totals: string) {
  const session = new Session(new Layout(planOf(settings)));
  const stakes: number[] = [];
  for (const total of totals.split(" ")) {
    if (!session.bet()) break;
    stakes.push(...session.state.stakes.filter(Boolean));
    session.roll(diceFor(Number(total)));
  }
  const { state, books, rolls } = session;
  return { session, stakes, rolls, net: state.net / 100, wagered: books.totalWagered / 100 };
}

/** The dollars up for each of these rolls, in the order of the layout. */
export function stakes(strategy: unknown, totals: string, rest = {}) {
  const session = new Session(new Layout(planOf({ strategy: [strategy].flat(), ...rest })));
  return totals.split(" ").map((total) => {
    session.bet();
    const up = session.state.stakes.filter(Boolean).map((cents) => cents / 100);
    session.roll(diceFor(Number(total)));
    return up.join(" ");
  });
}

export const refusal = (strategy: unknown, rest = {}) =>
  refusalOf(() => load({ game: "craps", strategy: [strategy].flat(), ...rest }, "run"));

const planIn = (settings: object) => modelOf({ game: "craps", ...settings }).job.setup as Plan;

/** What a run with this many variants solves. */
export const inPassing = (settings: object, variants = 1) => solve(planIn(settings), "quick", () => {}, { variants });

/** Holds the rates, the mean net and each likely net to the dice. Returns false if the session is too large to solve. */
export function expectAgreement(settings: object, games: number, effort: Effort = "quick") {
  const { values, nets } = solve(planIn(settings), effort, () => {});
  if (!nets) return false;
  const { result, one, all } = simulated(settings, games, "42");
  const exact = (name: string) => values.find(({ metric }) => metric === name)?.value ?? Number.NaN;
  for (const { metric, subject, value } of values.filter((own) => own.metric.endsWith("_rate"))) {
    const row = all(metric).find((own) => own.subject === subject);
    expect(ratePValueBound(row?.estimate ?? Number.NaN, value, games), metric).toBeGreaterThan(1e-7);
  }
  for (const { cents, chance } of nets.filter((own) => own.chance > 1e-3)) {
    const share = (new Map(ascending(result.variants[0].nets ?? emptyHistogram())).get(cents) ?? 0) / games;
    expect(ratePValueBound(share, Math.min(1, chance), games), `net of ${cents}`).toBeGreaterThan(1e-9);
  }
  const errors = { net: exact("net_sd") / Math.sqrt(games), rolls: one("rolls").stderr ?? 0 };
  for (const [metric, error] of Object.entries(errors)) {
    expect(Math.abs((one(metric).estimate ?? Number.NaN) - exact(metric)), metric).toBeLessThan(6 * error + 1e-9);
  }
  return true;
}
