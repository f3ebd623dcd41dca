import { diceFor } from "../../src/core/games/craps/rules.ts";
import { Layout } from "../../src/core/games/craps/session/layout.ts";
import type { Plan } from "../../src/core/games/craps/session/plan.ts";
import { Session } from "../../src/core/games/craps/session/session.ts";
import { modelOf } from "./lab.ts";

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
