import { counted, percent } from "../../base/numbers.ts";
import { listedBriefly, ordinal } from "../../base/words.ts";
import { besideExact, type Figures, find, type Known, say, valueOf } from "../../contract/figures.ts";
import { shareExceeds } from "../../stats/significance.ts";

const value = (row: Known): number => valueOf(row) ?? 0;
const told = (row: Known): string => say(row, "percent") + besideExact(row, "percent");

interface Standings {
  best: Known;
  runnerUp: Known;
  worst: Known;
  /** Those who cannot be told from the best, with the best. */
  leaders: Known[];
  spread: boolean;
}

function standingsOf({ rows, confidence }: Figures, metric: string): Standings {
  const all = rows.filter((row) => row.metric === metric);
  // Where the truth is known it picks the two ends, so that an unlucky sample never names the wrong ones.
  const ranked = all.toSorted((a, b) => (b.exact ?? value(b)) - (a.exact ?? value(a)));
  const [best, worst] = [ranked[0], ranked[ranked.length - 1]];
  const beaten = (row: Known): boolean =>
    best.games === null
      ? value(best) - value(row) > 1e-9
      : shareExceeds(value(best), value(row), best.games, all.length, confidence);
  return { best, runnerUp: ranked[1], worst, leaders: all.filter((row) => !beaten(row)), spread: beaten(worst) };
}

/** What the exact solution says of a lead that the games leave open. */
function exactLeader({ best, runnerUp }: Standings, name: (row: Known) => string): string {
  if (best.games === null || best.exact === null || best.exact - (runnerUp.exact ?? 0) <= 1e-9) return "";
  return ` The exact solution puts ${name(best)} ahead, with ${percent(best.exact)}.`;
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
      ? `Starting ${place(best)} wins most often: ${told(best)}.`
      : `Starting ${listedBriefly(leaders.map(place))} lead, too close to tell apart; ${place(best)} won ${told(best)}.${settled}`;
  return [lead, `Starting ${place(worst)} wins only ${told(worst)}. ${fair}`];
}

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
  if (leaders.length === 1) return `${name(best)} wins most often, ${told(best)}; ${name(worst)} wins ${told(worst)}.`;
  return `${listedBriefly(leaders.map(name))} lead, too close to tell apart; ${name(worst)} wins only ${told(worst)}.${settled}`;
}

/** `alike` is for a table at which symmetry alone makes the players' own rates equal. */
export function findings(figures: Figures, players: number, alike: boolean): string[] {
  const [turns, rounds, jackpots] = ["turns", "rounds", "jackpot_rate"].map((metric) => find(figures, metric));
  if (!turns || !rounds || !jackpots) return [];
  return [
    ...onPositions(figures, players),
    onPlayers(figures, alike),
    `A game lasts ${say(turns, "number")} turns on average${besideExact(turns, "number")}, about ${counted(Math.round(value(rounds)), "round")}.`,
    ...(value(jackpots) > 0
      ? [`Three wilds end ${say(jackpots, "percent")} of games${besideExact(jackpots, "percent")}.`]
      : []),
  ];
}
