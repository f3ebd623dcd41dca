// Games at the table, kept as the actions that made them. Playing those again checks them by the rules.

import { isRecord, keysOf } from "../../../base/lists.ts";
import type { SeededGame } from "../../dice-source.ts";
import { fromFormat1, type Place } from "../../place.ts";
import type { TableAction, TableState } from "./state.ts";
import type { TableMachine } from "./table.ts";
import { type House, USUAL_HOUSE } from "./terms.ts";

const FORMAT = 2;
const GAMES_KEPT = 5;

export interface KeptGame {
  /** Tells its scenario and its dice from any other's. */
  id: string;
  house: House | undefined;
  actions: TableAction[];
}

const isHouse = (house: unknown): boolean =>
  isRecord(house) && keysOf(USUAL_HOUSE).every((key) => typeof house[key] === typeof USUAL_HOUSE[key]);

const isKept = (game: unknown): game is KeptGame =>
  isRecord(game) && Array.isArray(game.actions) && (game.house === undefined || isHouse(game.house));

export function keptId({ seed, game }: SeededGame, { scenario, variant }: Pick<Place, "scenario" | "variant">): string {
  return JSON.stringify([seed, game, scenario, variant]);
}

/** It was played at an electronic table, and its id holds the scenario of a link of that format. */
function gameFromFormat1(kept: KeptGame): KeptGame {
  const [seed, game, scenario, variant] = JSON.parse(kept.id);
  const id = keptId({ seed, game }, fromFormat1({ view: "play", scenario: scenario ?? undefined, variant }));
  return { ...kept, id, house: kept.house && { ...kept.house, chip: "0.01", round: "up" } };
}

/** The latest first. Text that is damaged, or of another format, holds none. */
export function keptGames(text: string | null): KeptGame[] {
  try {
    const { format, games } = JSON.parse(text ?? "");
    const all: unknown[] = format === FORMAT ? games : format === 1 ? games.map(gameFromFormat1) : [];
    return all.filter(isKept);
  } catch {
    return [];
  }
}

export function withGameKept(text: string | null, game: KeptGame): string {
  const others = keptGames(text).filter(({ id }) => id !== game.id);
  return JSON.stringify({ format: FORMAT, games: [game, ...others].slice(0, GAMES_KEPT) });
}

/** As far as the actions can be followed, with those that were. */
export function resumed(machine: TableMachine, actions: TableAction[]): { state: TableState; actions: TableAction[] } {
  let { state } = machine.start;
  for (const [index, action] of actions.entries()) {
    try {
      state = machine.act(state, action).state;
    } catch {
      return { state, actions: actions.slice(0, index) };
    }
  }
  return { state: { ...state, refusal: undefined }, actions };
}
