// The tables of Craps presets and bets that `dicelab list` prints.

import { stringify } from "yaml";
import type { Catalogue } from "../../../engine/contract/game.ts";
import { groupBy, unique } from "../../../lib/base/lists.ts";
import { percent } from "../../../lib/base/numbers.ts";
import { edgeAt, UNROUNDED } from "../exact/returns.ts";
import { ABOUT_OPTIMAL, OPTIMAL } from "../optimal/strategy.ts";
import { familyOf, isOdds } from "../rules/bet-names.ts";
import { spotsOf } from "../rules/bets.ts";
import { STANDARD_TABLE } from "../rules/options.ts";
import { properStep } from "../rules/proper.ts";
import { FAIR_SHOOTER } from "../rules/shooter.ts";
import { PRESETS } from "../strategy/presets.ts";

function betRows(): string[][] {
  const spots = spotsOf(STANDARD_TABLE).filter(({ opens }) => opens !== "never");
  const rows = unique(spots.map(({ bet }) => bet)).map((bet) => {
    const { opens = "", backs } = spots.find((spot) => spot.bet === bet) ?? {};
    // Odds pay true odds.
    const edge = backs
      ? 0
      : edgeAt({ shooter: FAIR_SHOOTER, table: STANDARD_TABLE }, bet, UNROUNDED * properStep(bet, STANDARD_TABLE));
    // Remove floating-point error, so that bets whose edge is exactly 21.875% round alike and share a row.
    return { bet, opens, edge: Number(edge.toPrecision(10)) };
  });
  const alike = groupBy(rows, ({ bet, edge }) => `${isOdds(bet) ? "odds" : familyOf(bet)} ${percent(edge)}`);
  return [...alike.values()]
    .sort((a, b) => Math.round(1e6 * (a[0].edge - b[0].edge)))
    .map((group) => {
      const names = group.map(({ bet }, index) => (index === 0 ? bet : bet.replace(/^\S+ /, "")));
      return [
        names.length > 6 ? `${names.slice(0, 4).join(", ")}, …` : names.join(", "),
        percent(group[0].edge),
        group[0].opens,
      ];
    });
}

const OPTIMAL_SCENARIO = {
  game: "craps",
  strategy: OPTIMAL,
  bankroll: 100,
  stop: { win: 100 },
  table: { min: 5 },
};

export function catalogues(): Catalogue[] {
  const presets = Object.entries(PRESETS);
  const source = ([name, { about, vars, bets }]: (typeof presets)[number]): [string, string] => [
    name,
    `# ${about}\n${stringify({ game: "craps", unit: 10, bankroll: 1000, strategy: { name, vars, bets } }, { lineWidth: 0 })}`,
  ];
  return [
    {
      topic: "presets",
      title: "Craps presets (amounts for a $10 unit)",
      header: ["Name", "Bets"],
      rows: () => [...presets.map(([name, { about }]) => [name, about]), [OPTIMAL, ABOUT_OPTIMAL]],
      sources: new Map([...presets.map(source), [OPTIMAL, `# ${ABOUT_OPTIMAL}\n${stringify(OPTIMAL_SCENARIO)}`]]),
    },
    {
      topic: "bets",
      title: "Craps bets, at proper stakes on the standard table",
      header: ["Bet", "House edge", "Can be made"],
      rows: betRows,
    },
  ];
}
