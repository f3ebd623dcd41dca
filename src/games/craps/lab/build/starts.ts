// The systems that the rows can start from: a preset, or the bets that are up on a table.

import type { UrlState } from "../../../../app/url-state.ts";
import { isOfKind } from "../../../../engine/contract/game.ts";
import { resolveScenario } from "../../../../engine/scenario/resolve.ts";
import { sourceFrom } from "../../../../engine/scenario/source.ts";
import { textOfSettings } from "../../../../lab/base/editing.ts";
import { type Settings, settingAt } from "../../../../lab/base/settings.ts";
import { unlessRefused } from "../../../../lib/base/errors.ts";
import { groupBy } from "../../../../lib/base/lists.ts";
import { money } from "../../../../lib/base/numbers.ts";
import { describeLine } from "../../report/table-talk.ts";
import { betOf } from "../../rules/bet-names.ts";
import { DOLLAR } from "../../rules/options.ts";
import type { Layout } from "../../session/layout.ts";
import type { State } from "../../session/state.ts";
import { linesOf } from "../../strategy/plan.ts";
import { type Row, rowOf, tableIn } from "./rows.ts";

/** With a seed, the page and the command line give the same figures. */
export const NEW_SYSTEM = {
  name: "My system",
  game: "craps",
  seed: "1",
  games: "200k",
  bankroll: "500",
  stop: { hours: "2" },
};

/** A preset's rules, with its amounts as they are at this table. One that keeps a count stays a name. */
export function rowsOfPreset(name: string, settings: Settings): Row[] {
  const source = sourceFrom({ game: "craps", strategy: name, table: settingAt(settings, ["table"]) }, name);
  const model = unlessRefused(() => resolveScenario(source, "replay"))?.combinations[0].variants[0].model;
  if (!model || !isOfKind(model, "craps-sessions") || model.job.setup.strategy.inWords) return [{ written: name }];
  const plan = model.job.setup;
  // Every amount is then a proper one already.
  const lines = linesOf(plan.strategy).map((rules) => describeLine(rules, plan).replace(", in proper stakes", ""));
  return lines.map((line) => rowOf(line, tableIn(settings)));
}

/** A system that keeps up the bets that are on a table. `terms` has the keys for its rules and its dice. */
export function urlOfBetsUp({ offered, spots, plan }: Layout, { stakes }: State, terms: Settings): UrlState {
  const up = offered.flatMap((spot, at) => (stakes[at] > 0 ? [{ ...spot, at }] : []));
  const strategy = [...groupBy(up, ({ bet }) => betOf(bet))].map(([bet, own]) => {
    const [{ at }] = own;
    const line = spots[at].backs?.spot;
    if (line !== undefined) return `${bet} ${Number((stakes[at] / stakes[line]).toFixed(2))}x`;
    const counted = { come: "comes", "dont-come": "dont_comes" }[bet];
    return `${bet} ${money(stakes[at])}${counted ? ` when ${counted} < ${own.length}` : ""}`;
  });
  const bankroll = plan.bankroll < Infinity ? plan.bankroll / DOLLAR : undefined;
  // A line bet comes before its odds.
  const inOrder = strategy.toSorted((a, b) => Number(a.startsWith("odds")) - Number(b.startsWith("odds")));
  return { view: "build", scenario: textOfSettings({ ...NEW_SYSTEM, bankroll, ...terms, strategy: inOrder }) };
}
