import { counted, percent } from "../../base/numbers.ts";
import { listedBriefly, ordinal } from "../../base/words.ts";
import { type Figures, find, type Known, valueOf } from "../../contract/figures.ts";
import { type Standings, standingsOf } from "../../findings/lcr/standings.ts";
import type { Advice } from "../../games/lcr/exact/advice.ts";
import { periodOf } from "../../games/lcr/exact/size.ts";
import type { Table } from "../../games/lcr/table.ts";
import { besideExact, say, told } from "../figures.ts";
import type { GameWording } from "../game-wording.ts";
import { onAdvice } from "./advice.ts";
import { settingOfTable, titleOfTable } from "./setting.ts";

/** What the exact solution says of a lead that the games leave open. */
function exactLeader({ best, exactLead }: Standings, name: (row: Known) => string): string {
  return exactLead === undefined ? "" : ` The exact solution puts ${name(best)} ahead, with ${percent(exactLead)}.`;
}

function onPositions(figures: Figures, players: number): string[] {
  const standings = standingsOf(figures, "win_rate_by_position");
  const { best, worst, leaders, spread } = standings;
  const place = (row: Known): string => ordinal(Number(row.subject));
  const fair = `A fair share is ${percent(1 / players)}.`;
  const settled = exactLeader(standings, (row) => `starting ${place(row)}`);
  if (!spread) {
    const same =
      best.games === null
        ? "Every starting position wins equally often"
        : "No starting position wins more than the others clearly enough to tell it from luck";
    return [`${same}. ${fair}${settled}`];
  }
  const lead =
    leaders.length === 1
      ? `Starting ${place(best)} wins most often: ${told(best, "percent")}.`
      : `Starting ${listedBriefly(leaders.map(place))} lead, too close to tell apart; ${place(best)} won ${told(best, "percent")}.${settled}`;
  return [lead, `Starting ${place(worst)} wins only ${told(worst, "percent")}. ${fair}`];
}

/** `alike` is for a table at which symmetry alone makes the players' own rates equal. */
function onPlayers(figures: Figures, alike: boolean): string {
  if (alike) return "Everyone plays alike and the starter is drawn at random, so every player has the same chance.";
  const standings = standingsOf(figures, "win_rate_by_player");
  const { best, worst, leaders, spread } = standings;
  const name = (row: Known): string => row.subject ?? "";
  const settled = exactLeader(standings, name);
  if (!spread)
    return best.games === null
      ? "Every player wins equally often."
      : `No player wins more than the others clearly enough to tell it from luck.${settled}`;
  if (leaders.length === 1)
    return `${name(best)} wins most often, ${told(best, "percent")}; ${name(worst)} wins ${told(worst, "percent")}.`;
  return `${listedBriefly(leaders.map(name))} lead, too close to tell apart; ${name(worst)} wins only ${told(worst, "percent")}.${settled}`;
}

function findings(table: Table, figures: Figures): string[] {
  const [turns, rounds, jackpots] = ["turns", "rounds", "jackpot_rate"].map((metric) => find(figures, metric));
  if (!turns || !rounds || !jackpots) return [];
  return [
    ...onPositions(figures, table.seats.length),
    onPlayers(figures, periodOf(table) === 1 && table.first === undefined),
    `A game lasts ${say(turns, "number")} turns on average${besideExact(turns, "number")}, about ${counted(Math.round(valueOf(rounds) ?? 0), "round")}.`,
    ...((valueOf(jackpots) ?? 0) > 0
      ? [`Three wilds end ${say(jackpots, "percent")} of games${besideExact(jackpots, "percent")}.`]
      : []),
  ];
}

export const LCR_WORDING: GameWording<Table, Advice> = {
  title: titleOfTable,
  setting: settingOfTable,
  findings,
  advice: onAdvice,
};
