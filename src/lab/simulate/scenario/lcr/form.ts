import { PRESETS } from "../../../../core/games/lcr/strategies.ts";
import { type GameForm, THE_RUN } from "../contract.ts";

export const LCR_FORM: GameForm = {
  title: "Left, Center, Right",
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
      reversePrice: "Reverse price",
    },
    Strategies: { strategy: "The table plays", compare: "" },
    "The run": THE_RUN,
  },
};
