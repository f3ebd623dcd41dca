import { times } from "../../base/lists.ts";
import { whyNotFair } from "../../contract/engines.ts";
import type { Model } from "../../contract/game.ts";
import type { Labelled, Measure, Panel } from "../../contract/outline.ts";
import { periodOf, whyTooLarge } from "./exact/size.ts";
import { SUMS } from "./outcomes.ts";
import type { LineUp } from "./schema.ts";
import { optimalSeat, type Table } from "./table.ts";

const MEASURES: Record<string, Measure> = {
  win_rate_by_position: { label: "Win rate by position", format: "percent" },
  win_rate_by_player: { label: "Win rate by player", format: "percent" },
  turns: { label: "Turns a game", format: "number" },
  throws: { label: "Throws a game", format: "number" },
  rounds: { label: "Rounds a game", format: "number" },
  jackpot_rate: { label: "Jackpot rate", format: "percent" },
};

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
  const { seats } = table;
  const seatOne: Labelled = { metric: "win_rate_by_player", subject: seats[0].name, label: "Seat 1's win rate" };
  const starter: Labelled = { metric: "win_rate_by_position", subject: "1", label: "The starter's win rate" };
  const alike = periodOf(table) === 1;
  const trailed = comparing ? SUMS.seat(0) : SUMS.position(0);
  const tooLarge = whyTooLarge(table);
  return {
    job: {
      kind: "lcr",
      setup: table,
      needsPreparing: optimalSeat(table) >= 0,
      trailed: [trailed],
      beyondKernel: whyNotFair(table.chances),
      beyondExact: tooLarge && `${tooLarge}; "dicelab run" estimates a table of any size`,
    },
    outline: {
      noun: "game",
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
    },
    playing: lineUp,
    contender: comparing ? seats[0].strategy.name : undefined,
  };
}
