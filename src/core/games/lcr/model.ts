import { groupBy, times } from "../../base/lists.ts";
import { listedBriefly } from "../../base/words.ts";
import type { Estimate, Labelled, Measure, Model, Panel } from "../../contract/game.ts";
import { mean, momentsOf, rate } from "../../stats/intervals.ts";
import { histogramOf, sumOf, type Tally } from "../../tally/tally.ts";
import { periodOf, whyTooLarge } from "./exact/size.ts";
import { findings } from "./findings.ts";
import { SUMS } from "./outcomes.ts";
import { CLASSIC_FACES, type LineUp, withWild } from "./schema.ts";
import { describeStrategy, ruleOf } from "./strategies.ts";
import { hasWilds, optimalSeat, type Seat, type Table } from "./table.ts";

const MEASURES: Record<string, Measure> = {
  win_rate_by_position: { label: "Win rate by position", format: "percent" },
  win_rate_by_player: { label: "Win rate by player", format: "percent" },
  turns: { label: "Turns a game", format: "number" },
  throws: { label: "Throws a game", format: "number" },
  rounds: { label: "Rounds a game", format: "number" },
  jackpot_rate: { label: "Jackpot rate", format: "percent" },
};

function estimatesOf({ seats }: Table, tally: Tally, confidence: number): Estimate[] {
  const { games } = tally;
  const share = (metric: string, subject: string | null, name: string): Estimate => ({
    metric,
    subject,
    games,
    audit: "rate",
    ...rate(Number(sumOf(tally, name)), games, confidence),
  });
  const length = (metric: string, unit: string, of?: (length: number) => number): Estimate => ({
    metric,
    subject: null,
    games,
    audit: "mean",
    ...mean(momentsOf(histogramOf(tally, unit), of), confidence),
  });
  return [
    ...times(seats.length, (position) => share("win_rate_by_position", String(position + 1), SUMS.position(position))),
    ...seats.map(({ name }, seat) => share("win_rate_by_player", name, SUMS.seat(seat))),
    length("turns", "turns"),
    length("throws", "throws"),
    length("rounds", "turns", (turns) => Math.ceil(turns / seats.length)),
    share("jackpot_rate", null, SUMS.jackpots),
  ];
}

function settingOf(table: Table, comparing: boolean): string[] {
  const { seats, chips, faces, first } = table;
  const robbing = ({ wildTarget }: Seat): string =>
    hasWilds(table)
      ? `, robbing the ${wildTarget === "left" || wildTarget === "right" ? "nearest on the " : ""}${wildTarget}`
      : "";
  const style = (seat: Seat): string => describeStrategy(seat.strategy) + robbing(seat);
  const rule = ruleOf(seats[0].strategy);
  const styles = [...groupBy(seats.slice(comparing ? 1 : 0), style)];
  const everyone = comparing ? "The others play" : "Everyone plays";
  const who = (group: Seat[]): string =>
    `${listedBriefly(group.map(({ name }) => name))} ${group.length === 1 ? "plays" : "play"}`;
  return [
    `${seats.length} players with ${chips} chips each, and dice that show ${faces}; ${first === undefined ? "a random player" : (seats.at(first)?.name ?? "no one")} starts.`,
    ...(comparing
      ? [`${seats[0].name} plays each compared strategy${robbing(seats[0])}.`, ...(rule ? [`${rule}.`] : [])]
      : []),
    ...styles.map(([how, group]) => `${styles.length === 1 ? everyone : who(group)} ${how}.`),
  ];
}

function panelsOf({ seats }: Table): Panel[] {
  const fair = { value: 1 / seats.length, label: "Fair share" };
  const positions = times(seats.length, (i) => ({
    metric: "win_rate_by_position",
    subject: String(i + 1),
    label: String(i + 1),
  }));
  const players = seats.map(({ name }) => ({ metric: "win_rate_by_player", subject: name, label: name }));
  return [
    {
      chart: "win-rates",
      title: "Win rate by position",
      axes: ["Position (1 starts)", "Games won"],
      points: positions,
      fair,
      order: "numbered",
    },
    { chart: "win-rates", title: "Win rate by player", axes: ["Player", "Games won"], points: players, fair },
  ];
}

export function modelOf(table: Table, comparing: boolean, lineUp: LineUp): Model {
  const { seats, chips, faces } = table;
  const dice = faces === CLASSIC_FACES ? "" : faces === withWild(CLASSIC_FACES) ? ", wilds" : `, dice ${faces}`;
  const seatOne: Labelled = { metric: "win_rate_by_player", subject: seats[0].name, label: "Seat 1's win rate" };
  const starter: Labelled = { metric: "win_rate_by_position", subject: "1", label: "The starter's win rate" };
  const alike = periodOf(table) === 1;
  const trailed = comparing ? SUMS.seat(0) : SUMS.position(0);
  const tooLarge = whyTooLarge(table);
  return {
    title: `LCR, ${seats.length} players with ${chips} chips${dice}`,
    setting: settingOf(table, comparing),
    contender: comparing ? seats[0].strategy.name : undefined,
    noun: "game",
    job: { kind: "lcr", setup: table, needsPreparing: optimalSeat(table) >= 0, trailed: [trailed] },
    beyondExact: tooLarge && `${tooLarge}; "dicelab run" estimates a table of any size`,
    measures: MEASURES,
    headlines: [
      comparing ? seatOne : starter,
      ...(comparing || alike ? [] : [seatOne]),
      { metric: "turns", subject: null, label: "Turns a game" },
    ],
    compared: [{ ...seatOne, name: "win_rate", kind: { per: 1 } }],
    precise: ["win_rate_by_position", "win_rate_by_player"],
    lengthUnits: ["turns", "throws"],
    perGame: ["first", "winner", "position", "turns", "throws", "jackpot"],
    panels: panelsOf(table),
    estimates: (tally, confidence) => estimatesOf(table, tally, confidence),
    headline: (tally, confidence) => rate(Number(sumOf(tally, trailed)), tally.games, confidence),
    findings: (figures) => findings(figures, seats.length, alike && table.first === undefined),
    playing: lineUp,
  };
}
