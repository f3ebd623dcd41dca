// The fields of the lab's form for a Craps scenario.

import { type GameForm, RUN_FIELDS } from "../../../lab/base/game.ts";
import { childOf } from "../../../lib/schema/tree.ts";
import { ABOUT_OPTIMAL, OPTIMAL } from "../optimal/strategy.ts";
import { DEFAULT_SHOOTERS } from "../scenario/keys.ts";
import { PRESETS } from "../strategy/presets.ts";

export const CRAPS_FORM: GameForm = {
  title: "Craps",
  hasLogs: true,
  searches: ["craps-best-goal", "craps-longest-night"],
  starter: {
    about: "Choose systems, a bankroll, a table, a goal and the dice.",
    parts: { file: "my-craps.yaml", scenario: "game: craps\ngames: 200k\nstrategy: pass\nbankroll: 500\n" },
  },
  comparing: {
    label: "Add a system",
    lone: "strategy",
    options: {
      ...Object.fromEntries(Object.entries(PRESETS).map(([name, { about }]) => [name, about])),
      [OPTIMAL]: ABOUT_OPTIMAL,
    },
  },
  groups: {
    "Systems and money": { compare: "", bankroll: "Bankroll, $", unit: "Unit, $" },
    "When to leave": {
      "stop.win": "Goal: up by $",
      "stop.loss": "Loss limit: down by $",
      "stop.shooters": "After shooters",
      "stop.hours": "After hours",
      "stop.rolls": "After rolls",
    },
    "Table and dice": {
      "table.min": "Minimum, $",
      "table.max": "Maximum, $",
      "table.odds": "Odds",
      "table.chip": "Smallest chip, $",
      "dice.srr": "Rolls for each 7",
      "table.crapless": "Crapless",
    },
    "The run": RUN_FIELDS,
  },
  notes: {
    "When to leave": `At the first of these that comes. With all empty, that is after ${DEFAULT_SHOOTERS} shooters.`,
  },
  placeholder: (tree, key) =>
    key === "stop.shooters" && childOf(tree, "stop")?.kind !== "map" ? String(DEFAULT_SHOOTERS) : undefined,
};
