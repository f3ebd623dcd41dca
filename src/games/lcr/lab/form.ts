// The LCR part of the lab's scenario form: its groups of keys, their labels and their options.

import { type GameForm, RUN_FIELDS } from "../../../lab/base/game.ts";
import { keysOf } from "../../../lib/base/lists.ts";
import { describePreset, THREE_WILDS_DO } from "../report/setting.ts";
import { PRESETS } from "../strategy/strategies.ts";

export const LCR_FORM: GameForm = {
  title: "Left, Center, Right",
  isOwnLog: (text) => (text.slice(0, 2000).match(/^(?=.*[LCRW])(?: *[LCRW.],?){1,3} *$/gim) ?? []).length > 1,
  searches: ["lcr-best-rule"],
  starter: {
    about: "Choose players, chips, wilds, house rules and strategies.",
    parts: { file: "my-lcr.yaml", scenario: "game: lcr\ngames: 1M\nplayers: 4\nchips: 3\n" },
  },
  comparing: {
    label: "Compare in seat 1",
    options: Object.fromEntries(Object.entries(PRESETS).map(([name, { reverses }]) => [name, `reverses ${reverses}`])),
  },
  groups: {
    Players: {
      players: "A number, or names with commas between",
      chips: "Chips each",
      first: "Seat that starts",
      stake: "Stake, $ a chip",
    },
    "Wilds and house rules": {
      wilds: "Wilds",
      reverse: "Reverse",
      lastRoll: "Last roll",
      threeWilds: "Three wilds",
      wildTarget: "A wild robs",
      reversePrice: "Price of a reverse",
    },
    Strategies: { strategy: "The table plays", compare: "" },
    "The run": RUN_FIELDS,
  },
  notes: {
    Strategies: "A strategy says when a player pays to reverse, and so takes chips where the dice would give them.",
  },
  options: {
    strategy: Object.fromEntries(keysOf(PRESETS).map((name) => [name, describePreset(name)])),
    threeWilds: THREE_WILDS_DO,
  },
};
