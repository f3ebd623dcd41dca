// The `Model` of an LCR table: the job for the workers, and the metrics, headlines and charts for reports.

import { whyNotFair } from "../../../engine/contract/engines.ts";
import type { Check, Model } from "../../../engine/contract/game.ts";
import { type Headline, headlineFor, type Metric, type Panel } from "../../../engine/contract/outline.ts";
import { byHost } from "../../../lib/base/host.ts";
import { times } from "../../../lib/base/lists.ts";
import { capitalised } from "../../../lib/base/words.ts";
import type { Advice } from "../exact/advice.ts";
import { periodOf, whyTooLarge } from "../exact/size.ts";
import { hasWilds, needsPolicy, type Table } from "../rules/table.ts";
import type { LineUp } from "../scenario/keys.ts";

declare module "../../../engine/contract/worker.ts" {
  interface GameTypes {
    lcr: { setup: Table; playing: LineUp; advice: Advice; details: never };
  }
}

const wins = (label: string, phrase: string): Metric => ({ label, phrase, format: "percent", better: "higher" });
const length = (unit: string): Metric => ({
  label: `${capitalised(unit)} a game`,
  phrase: `the number of ${unit} in a game`,
  format: "number",
});

const METRICS: Record<string, Metric> = {
  win_rate_by_position: { ...wins("Win rate from position #", "the win rate from position #"), usual: "1" },
  win_rate_by_player: wins("#'s win rate", "#'s win rate"),
  turns: length("turns"),
  throws: length("throws"),
  rounds: length("rounds"),
  jackpot_rate: { label: "Jackpot rate", phrase: "the share of games that three wilds end", format: "percent" },
  no_winner_rate: {
    label: "Nobody wins",
    phrase: "the share of games that nobody wins",
    format: "percent",
    better: "lower",
  },
  net_by_player: {
    label: "#'s average net",
    phrase: "#'s average net",
    format: "dollars",
    better: "higher",
    only: "needs a stake, such as stake: 1",
  },
  throws_quantile: {
    label: "Throws in # of games",
    phrase: "the number of throws within which # of games end",
    subjectIsShare: true,
    format: "number",
    usual: "0.5",
  },
  best_reply_gain: {
    label: "Gain of a best reply",
    phrase: "the most that an optimal seat could gain by playing otherwise",
    format: "percent",
    better: "lower",
    only: "needs several optimal seats",
    solvedOnly: true,
  },
};

/** A player's win rate. If a sweep may rename the players, it is labelled by seat and not by name. */
function winsOf({ seats }: Table, seat: number, swept: Check["swept"]): Headline {
  const own = { ...headlineFor(METRICS, "win_rate_by_player", seats[seat].name), fair: 1 / seats.length };
  const phrase = `seat ${seat + 1}'s win rate`;
  return swept.some((key) => /^players(\.\d+(\.name)?)?$/.test(key))
    ? { ...own, label: capitalised(phrase), phrase }
    : own;
}

function starterOf({ seats }: Table): Headline {
  const phrase = "the starter's win rate";
  return { metric: "win_rate_by_position", subject: "1", label: capitalised(phrase), phrase, fair: 1 / seats.length };
}

/** The win rate of the player whose choices vary comes first. A sweep of tables also reports game length. */
function headlinesOf(table: Table, comparing: boolean, swept: Check["swept"]): Headline[] {
  const seats = swept.flatMap((key) => /^players\.(\d+)/.exec(key)?.[1] ?? []).map(Number);
  const varied = seats.find((seat) => seat < table.seats.length);
  const turns = headlineFor(METRICS, "turns");
  if (comparing) return [{ ...winsOf(table, 0, swept), best: ["wins most often", "win most often"] }, turns];
  if (varied !== undefined) return [winsOf(table, varied, swept), turns];
  return [starterOf(table), ...(periodOf(table) === 1 ? [] : [winsOf(table, 0, swept)]), { ...turns, told: true }];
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

export function modelOf(table: Table, comparing: boolean, lineUp: LineUp, swept: Check["swept"]): Model<"lcr"> {
  const seatOne = winsOf(table, 0, swept);
  const headlines = headlinesOf(table, comparing, swept);
  const tooLarge = whyTooLarge(table);
  return {
    job: {
      kind: "lcr",
      setup: table,
      needsPreparing: needsPolicy(table),
      beyondKernel: whyNotFair(table.chances),
      beyondExact: tooLarge && `${tooLarge}; ${byHost('"dicelab run"', "Run")} estimates a table of any size`,
    },
    outline: {
      noun: "game",
      metrics: METRICS,
      headlines,
      overview: [
        ...headlines,
        headlineFor(METRICS, "throws"),
        ...(table.lastRoll || swept.includes("lastroll") ? [headlineFor(METRICS, "no_winner_rate")] : []),
      ],
      weighed: [headlineFor(METRICS, "turns")],
      moot: { jackpot_rate: !hasWilds(table) && "wilds: true", no_winner_rate: !table.lastRoll && "lastRoll: true" },
      converging: comparing ? seatOne : starterOf(table),
      compared: [{ ...seatOne, name: "win_rate" }],
      unshared: "no_winner_rate",
      precise: ["win_rate_by_position", "win_rate_by_player"],
      lengthUnits: ["turns", "throws"],
      perGame: ["first", "winner", "position", "turns", "throws", "jackpot"],
      panels: panelsOf(table),
    },
    playing: lineUp,
  };
}
