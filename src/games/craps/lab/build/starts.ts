// The systems that the rows can start from: a preset, or the bets that are up on a table.

import type { UrlState } from "../../../../app/url-state.ts";
import { sourceFrom } from "../../../../engine/scenario/source.ts";
import type { Option } from "../../../../lab/base/builder.ts";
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
import { PRESETS } from "../../strategy/presets.ts";
import { counterOf } from "./conditions.ts";
import { type Row, rowOf, tableIn } from "./rows.ts";
import { planIn } from "./try-out.ts";

/** With a seed, the page and the command line give the same figures. */
export const NEW_SYSTEM = {
  name: "My system",
  game: "craps",
  seed: "1",
  games: "200k",
  bankroll: "500",
  stop: { hours: "2" },
};

export const PRESET_OPTIONS: Option[] = Object.entries(PRESETS).map(([value, { about }]) => ({
  value,
  label: value,
  about,
}));

/** A preset's rules, with its amounts as they are at this table. One that keeps a count stays a name. */
export function rowsOfPreset(name: string, settings: Settings): Row[] {
  const source = sourceFrom({ game: "craps", strategy: name, table: settingAt(settings, ["table"]) }, name);
  const [plan, table] = [unlessRefused(() => planIn(source)), tableIn(settings)];
  if (!plan || plan.strategy.inWords) return [{ written: name }];
  // Every amount is then a proper one already.
  const lines = linesOf(plan.strategy).map((rules) => describeLine(rules, plan).replace(", in proper stakes", ""));
  return lines.map((line) => rowOf(line, table));
}

/** A system that keeps up the bets that are on a table. `terms` has the keys for its rules and its dice. */
export function urlOfBetsUp({ offered, spots, plan }: Layout, { stakes }: State, terms: Settings): UrlState {
  const up = offered.flatMap((spot, at) => (stakes[at] > 0 ? [{ ...spot, at }] : []));
  const strategy = [...groupBy(up, ({ bet }) => betOf(bet))].map(([bet, own]) => {
    const [{ at }] = own;
    const line = spots[at].backs?.spot;
    if (line !== undefined) return `${bet} ${Number((stakes[at] / stakes[line]).toFixed(2))}x`;
    const counted = counterOf(bet);
    return `${bet} ${money(stakes[at])}${counted ? ` when ${counted} < ${own.length}` : ""}`;
  });
  const bankroll = plan.bankroll < Infinity ? plan.bankroll / DOLLAR : undefined;
  // A line bet comes before its odds.
  const inOrder = strategy.toSorted((a, b) => Number(a.startsWith("odds")) - Number(b.startsWith("odds")));
  return { view: "build", scenario: textOfSettings({ ...NEW_SYSTEM, bankroll, ...terms, strategy: inOrder }) };
}
