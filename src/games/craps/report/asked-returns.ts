// The return tables that `dicelab returns` and the library's `returns` ask for: of some bets, at a scenario's table.

import { isOfKind } from "../../../engine/contract/game.ts";
import { type Overrides, withOverrides } from "../../../engine/scenario/overrides.ts";
import { resolveScenario } from "../../../engine/scenario/resolve.ts";
import type { Source } from "../../../engine/scenario/source.ts";
import { InputError } from "../../../lib/base/errors.ts";
import { groupBy } from "../../../lib/base/lists.ts";
import { money, parseCents } from "../../../lib/base/numbers.ts";
import { quoted } from "../../../lib/base/words.ts";
import { childOf, fromValue, type MapNode, withValue } from "../../../lib/schema/tree.ts";
import { returnTablesOf, usualStake } from "../exact/edges.ts";
import { type ReturnTable, returnTableOf } from "../exact/returns.ts";
import { betOf } from "../rules/bet-names.ts";
import { spotsOf } from "../rules/bets.ts";
import { splitGroup } from "../rules/groups.ts";
import { canSevenOut } from "../rules/shooter.ts";
import { whyNeverDecided } from "../scenario/side-bets.ts";
import { betsOf, type Plan } from "../strategy/plan.ts";
import { describeTable } from "./plan.ts";
import type { PricedBet } from "./returns.ts";
import { describeSideBets } from "./side-bets.ts";
import { describeDice } from "./weighted-dice.ts";

/** The tables of one bet or group, such as `fire`, `place 6 $10` or `hardways`. */
function tablesFor(typed: string, plan: Plan): ReturnTable[] {
  const { table, shooter } = plan;
  const { group, rest } = splitGroup(typed.trim().toLowerCase(), false, Object.keys(table.bets));
  const cents = rest ? parseCents(rest) : undefined;
  if (rest && !(cents && cents % table.stakeStep === 0 && cents <= 1e12))
    throw new InputError(
      `${quoted(rest)} is no stake for ${group.name}; give a multiple of ${money(table.stakeStep)}, or none`,
    );
  if (cents && group.amount === "total")
    throw new InputError(`${group.name} is several bets; leave out the amount, or ask for one`);
  const bets = group.bets.map(betOf).filter((bet) => spotsOf(table).some((spot) => spot.bet === bet));
  if (bets.length === 0) throw new InputError(`${group.name} is not offered at this table`);
  const endless = whyNeverDecided(bets, table, shooter);
  if (endless) throw new InputError(endless);
  return bets.flatMap((bet) => returnTableOf(plan, bet, cents ?? usualStake(plan, bet)) ?? []);
}

/** With no bets named: those that the scenario's strategy makes, and those that its table defines. */
function tablesOfScenario(plan: Plan, hasStrategy: boolean): ReturnTable[] {
  const made = hasStrategy ? betsOf(plan.strategy) : [];
  const others = Object.keys(plan.table.bets).filter((bet) => !made.includes(bet));
  if (made.length + others.length === 0)
    throw new InputError("returns needs a bet, such as fire, or a scenario that makes or defines one");
  return [...(hasStrategy ? returnTablesOf(plan) : []), ...others.flatMap((bet) => tablesFor(bet, plan))];
}

/** `setting` describes the bets, the table and the dice. */
export function askedReturns(
  source: Source,
  bets: readonly string[],
  overrides: Overrides = {},
): { priced: PricedBet[]; setting: string[] } {
  const tree = withOverrides(source.tree, overrides);
  const hasStrategy = [
    childOf(tree, "strategy"),
    childOf(tree, "compare"),
    childOf(childOf(tree, "sweep"), "strategy"),
  ].some(Boolean);
  const game = childOf(tree, "game");
  if (game?.kind === "text" && /^lcr$/i.test(game.text.trim()))
    throw new InputError(`${game.at}: only Craps has bets, and this is LCR`);
  // A table is read only for a scenario with a strategy.
  const played = hasStrategy ? tree : (withValue(tree, ["strategy"], fromValue("field", tree.at), tree.at) as MapNode);
  const { combinations } = resolveScenario({ ...source, tree: played }, "replay");
  const all = combinations.flatMap(({ swept, variants }) =>
    variants.flatMap(({ label, contender, model }) => {
      if (!isOfKind(model, "craps-sessions")) return [];
      const plan = model.job.setup;
      if (!canSevenOut(plan.shooter, plan.table.crapless))
        throw new InputError("these dice never seven out, so a bet may never end");
      const tables =
        bets.length > 0 ? bets.flatMap((bet) => tablesFor(bet, plan)) : tablesOfScenario(plan, hasStrategy);
      return tables.map((table): PricedBet => ({ label, contender, swept, house: plan, table }));
    }),
  );
  // Variants that differ only in their strategy have the same tables.
  const alike = groupBy(all, ({ table, swept }) => JSON.stringify([table, { ...swept, strategy: 0 }]));
  const priced = [...alike.values()].map(([first]) => first);
  const [{ table, shooter }, names] = [priced[0].house, priced.map((own) => own.table.bet)];
  const lines = [...describeSideBets(table, names), describeTable(table), ...describeDice(shooter)];
  return {
    priced,
    setting:
      combinations.length > 1 ? ["With the first of the swept values:", ...lines.map((line) => `  ${line}`)] : lines,
  };
}
