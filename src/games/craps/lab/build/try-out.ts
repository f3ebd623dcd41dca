// Plays a system over a few chosen rolls, for the small table beside its rows. It runs in a worker.

import { sourceAt, type UrlState } from "../../../../app/url-state.ts";
import { isOfKind } from "../../../../engine/contract/game.ts";
import { resolveScenario } from "../../../../engine/scenario/resolve.ts";
import type { Source } from "../../../../engine/scenario/source.ts";
import { groupBy, unique } from "../../../../lib/base/lists.ts";
import { money } from "../../../../lib/base/numbers.ts";
import type { Dice } from "../../../../lib/dice/chances.ts";
import type { Sheet } from "../../../../report/words/game-wording.ts";
import { askedReturns } from "../../report/asked-returns.ts";
import { sheetOf } from "../../report/returns.ts";
import { Books } from "../../session/books.ts";
import { Layout } from "../../session/layout.ts";
import { Session } from "../../session/session.ts";
import type { Decision, Shortfall } from "../../session/state.ts";
import { linesOf, type Plan } from "../../strategy/plan.ts";

export interface TriedOut {
  point: number;
  net: number;
  /** Each bet that is up for the next roll, with its cents. */
  stakes: [name: string, cents: number][];
  /** What the latest roll did, and what the system then changed. */
  said: string[];
  /** The indices of the rows that had a part in that. */
  lit: number[];
  isOver: boolean;
  needsFaces: boolean;
}

const SHORT: Record<Shortfall, string> = {
  "above the limit": "is cut to the table's limit",
  "below the minimum": "is below the minimum, and is not made",
  "not covered": "cannot be covered",
  "all in": "takes all that is left",
};

/** Notes what happens to each spot on one roll, and which line of the strategy last set its stake. */
class Notes extends Books {
  said: [spot: number, words: string][] = [];
  readonly lines = new Map<number, number>();

  ruled(spot: number, line: number): void {
    this.lines.set(spot, line);
  }

  moved(spot: number, _stake: number, to?: number): void {
    if (to !== undefined) this.lines.set(to, this.lines.get(spot) ?? 0);
  }

  override decided(spot: number, decision: Decision, _stake: number, net: number): void {
    this.said.push([
      spot,
      decision === "pushed" ? "is a push" : `${decision === "won" ? "wins" : "loses"} ${money(Math.abs(net))}`,
    ]);
  }

  override fellShort(spot: number, _wanted: number, why: Shortfall): void {
    this.said.push([spot, SHORT[why]]);
  }
}

export function planIn(source: Source): Plan | undefined {
  const { model } = resolveScenario(source, "replay").combinations[0].variants[0];
  return isOfKind(model, "craps-sessions") ? model.job.setup : undefined;
}

export function triedOut(url: UrlState, rolls: readonly Dice[]): TriedOut | undefined {
  const plan = planIn(sourceAt(url));
  if (!plan) return undefined;
  const layout = new Layout(plan);
  const notes = new Notes(layout);
  const session = new Session(layout, notes);
  let [before, isOn] = [session.state.stakes, session.bet()];
  for (const dice of rolls) {
    if (!isOn) break;
    [before, notes.said] = [session.state.stakes, []];
    session.roll(dice);
    isOn = session.bet();
  }
  const { stakes, point, net } = session.state;
  stakes.forEach((now, spot) => {
    const isSettled = now === 0 && notes.said.some(([own, words]) => own === spot && words.startsWith("loses"));
    if (now !== before[spot] && !isSettled)
      notes.said.push([
        spot,
        now === 0 ? "is off the table" : before[spot] === 0 ? `goes up for ${money(now)}` : `goes to ${money(now)}`,
      ]);
  });
  // The lines of a preset make one row.
  const lines = linesOf(plan.strategy).map(([{ line }], at) => line?.preset ?? at);
  const rows = unique(lines);
  return {
    point,
    net,
    stakes: stakes.flatMap((cents, spot): TriedOut["stakes"] => (cents > 0 ? [[layout.spots[spot].name, cents]] : [])),
    said: [...groupBy(notes.said, ([spot]) => spot)].map(
      ([spot, own]) => `${layout.spots[spot].name} ${own.map(([, words]) => words).join(", and ")}`,
    ),
    lit: unique(notes.said.map(([spot]) => rows.indexOf(lines[(notes.lines.get(spot) ?? 0) - 1]))).filter(
      (row) => row >= 0,
    ),
    isOver: !isOn,
    needsFaces: layout.betsNeedingFaces.length > 0,
  };
}

/** The return table of each of the table's own bets, by its name. */
export function ownSheets(url: UrlState): Record<string, Sheet> {
  const source = sourceAt(url);
  const names = Object.keys(planIn(source)?.table.bets ?? {});
  const { priced } = names.length > 0 ? askedReturns(source, []) : { priced: [] };
  return Object.fromEntries(
    priced.filter(({ table }) => names.includes(table.bet)).map((own) => [own.table.bet, sheetOf(own)]),
  );
}
