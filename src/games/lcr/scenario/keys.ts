// The keys of an LCR scenario, and how their values become a line-up and then a table.

import type { Check } from "../../../engine/contract/game.ts";
import { LIMITS } from "../../../lib/base/limits.ts";
import { times } from "../../../lib/base/lists.ts";
import { parseCount } from "../../../lib/base/numbers.ts";
import { folded, quoted } from "../../../lib/base/words.ts";
import { FAIR_DICE } from "../../../lib/dice/chances.ts";
import { either, listOf, optional, type Path, record, type ValuesOf, withDefault } from "../../../lib/schema/fields.ts";
import { amount, decimal, scalar, text, truth, whole, word } from "../../../lib/schema/scalars.ts";
import { childOf, type MapNode, type Node, withValue } from "../../../lib/schema/tree.ts";
import { whyTooLarge } from "../exact/size.ts";
import { needsPolicy, optimalSeats, type Table } from "../rules/table.ts";
import { countHolders, type HouseRules, STANDARD_RULES, THREE_WILDS, WILD_TARGETS } from "../rules/turn.ts";
import { strategyField, strategyOf, type StrategySetting } from "../strategy/strategies.ts";

export const CLASSIC_FACES = STANDARD_RULES.faces;
export const FEWEST_SEATS = 2;
const MOST_DEALT = 20;
/** A scenario may start in mid-game, where one player holds far more than was dealt. */
export const MOST_HELD = 100;
const SECONDS_PER_THROW = 10;
export const PLAYERS = 4;
export const nameField = text(100);

export const facesField = scalar(
  'six faces from . L C R W, with at least one C or W, such as "...LCR"',
  { type: "string" },
  (typed) => {
    // Word processors turn three dots into an ellipsis.
    const faces = typed.toUpperCase().replaceAll("…", "...").replace(/\s/g, "");
    return /^[.LCRW]{6}$/.test(faces) && /[CW]/.test(faces) ? faces : undefined;
  },
);

const firstField = scalar(
  "random, or the number of the seat that starts",
  { anyOf: [{ const: "random" }, { type: "integer", minimum: 1, maximum: LIMITS.players }] },
  (typed): "random" | number | undefined => {
    const seat = parseCount(typed) ?? 0;
    if (Number.isInteger(seat) && seat >= 1) return seat;
    return typed.trim().toLowerCase() === "random" ? "random" : undefined;
  },
);

const playerField = either([
  nameField,
  record({
    name: optional(nameField, "Default: Player 1, Player 2, …"),
    chips: optional(whole(0, MOST_HELD), "This player's own chips at the start"),
    strategy: optional(strategyField, "When this player reverses"),
    wildTarget: optional(word(WILD_TARGETS), "Whom this player's wilds rob"),
    human: optional(truth, "In dicelab play, a person takes this seat"),
  }),
]);

export const KEYS = {
  players: withDefault(
    either([
      whole(FEWEST_SEATS, LIMITS.players, `a number from ${FEWEST_SEATS} to ${LIMITS.players}, or a list of players`),
      listOf(playerField, FEWEST_SEATS, LIMITS.players, "a player"),
    ]),
    PLAYERS,
    "A number, or a list of names or of {name, chips, strategy, wildTarget, human}",
  ),
  chips: withDefault(whole(1, MOST_DEALT), 3, "Each player's chips at the start"),
  pot: optional(whole(0, MOST_DEALT * LIMITS.players), "The chips in the pot at the start. Default: 0"),
  wilds: withDefault(truth, false, "Turns the die's first dot into a wild, unless it has one"),
  faces: withDefault(facesField, CLASSIC_FACES, "The die's six faces, from . L C R W"),
  reverse: optional(truth, "false is the classic game: no one may reverse. Default: true"),
  reversePrice: optional(
    whole(3, 10, "a whole number from 3 to 10; below 3, one who always reverses can hardly lose"),
    "The chips that a reverse costs. Default: 3",
  ),
  threeWilds: optional(word(THREE_WILDS), "win at once (the default), take the pot and play on, or rob three times"),
  lastRoll: optional(truth, "The last player with chips must throw once more, and lose none. Default: false"),
  stake: optional(amount, "Dollars a chip"),
  secondsPerThrow: optional(decimal(0.1, 600), "The pace of play. Default: 10"),
  strategy: withDefault(strategyField, "never", "When to reverse, for players who name no strategy"),
  wildTarget: withDefault(word(WILD_TARGETS), "richest", "Whom a wild robs, for players who name no target"),
  first: withDefault(firstField, "random", "The seat that starts"),
  match: withDefault(truth, false, "In dicelab play, play as many sets as there are players"),
};

export type Settings = ValuesOf<typeof KEYS>;

export function withWild(faces: string): string {
  return faces.includes("W") ? faces : faces.replace(".", "W");
}

/** A player with the table's defaults filled in, as a saved game holds it. */
export interface Entrant {
  name: string;
  human: boolean;
  /** Absent if the player starts with the line-up's `chips`. */
  chips?: number;
  strategy: StrategySetting;
  wildTarget: Settings["wildTarget"];
}

/** Who plays, and by what rules: from a scenario, the setup questions or a save. */
export interface LineUp extends HouseRules {
  players: Entrant[];
  chips: number;
  pot: number;
  stake?: number;
  secondsPerThrow?: number;
  first: "random" | number;
  match: boolean;
}

/** What an entry of `compare` overrides for the first player. */
export type SeatOne = Partial<Pick<Entrant, "strategy" | "wildTarget">>;

function entrantsOf(settings: Settings, seatOne?: SeatOne): Entrant[] {
  const players = typeof settings.players === "number" ? times(settings.players, () => undefined) : settings.players;
  return players.map((player, seat) => {
    const own: Partial<Entrant> = typeof player === "string" ? { name: player } : (player ?? {});
    return {
      name: own.name ?? `Player ${seat + 1}`,
      human: own.human ?? false,
      chips: own.chips,
      strategy: (seat === 0 ? seatOne?.strategy : undefined) ?? own.strategy ?? settings.strategy,
      wildTarget: (seat === 0 ? seatOne?.wildTarget : undefined) ?? own.wildTarget ?? settings.wildTarget,
    };
  });
}

export function lineUpIn(settings: Settings, seatOne?: SeatOne): LineUp {
  const { wilds, faces, chips, pot = 0, first, match, stake, secondsPerThrow } = settings;
  return {
    players: entrantsOf(settings, seatOne),
    faces: wilds ? withWild(faces) : faces,
    reverse: settings.reverse ?? STANDARD_RULES.reverse,
    reversePrice: settings.reversePrice ?? STANDARD_RULES.reversePrice,
    threeWilds: settings.threeWilds ?? STANDARD_RULES.threeWilds,
    lastRoll: settings.lastRoll ?? STANDARD_RULES.lastRoll,
    chips,
    pot,
    first,
    match,
    stake,
    secondsPerThrow,
  };
}

export function tableFor(lineUp: LineUp): Table {
  const { players, chips, first, match: _, secondsPerThrow = SECONDS_PER_THROW, ...rest } = lineUp;
  return {
    ...rest,
    chances: FAIR_DICE,
    secondsPerThrow,
    first: first === "random" ? undefined : first - 1,
    seats: players.map(({ name, chips: own = chips, strategy, wildTarget }) => ({
      name,
      chips: own,
      wildTarget,
      strategy: strategyOf(strategy),
    })),
  };
}

/** Reports faults in combinations of keys. `optimalPath` finds the key that makes a seat optimal. */
export function checkTable(
  table: Table,
  check: Pick<Check, "fault"> & Partial<Pick<Check, "leaveOut">>,
  optimalPath: (seat: number) => Path,
): void {
  const { seats, first } = table;
  if (first !== undefined && first >= seats.length) {
    check.fault(["first"], `first is ${first + 1}; it must be random, or a seat from 1 to ${seats.length}`);
  }
  seats.forEach(({ name }, seat) => {
    if (seats.findIndex((other) => other.name === name) === seat) return;
    check.fault(["players", seat], `two players are named ${quoted(name)}; give each a name of their own`);
  });
  const holders = countHolders(seats.map(({ chips }) => chips));
  if (holders < (table.lastRoll ? 1 : 2)) {
    check.fault(
      ["players"],
      `${holders === 0 ? "no one has" : "only one player has"} chips, so the game is over before it starts; give chips to more players`,
    );
  }
  const tooLarge = needsPolicy(table) && whyTooLarge(table);
  if (!tooLarge) return;
  const path = optimalPath(optimalSeats(table)[0]);
  const message = `optimal cannot be solved here: ${tooLarge}; use a smaller table, or a written strategy`;
  if (check.leaveOut) check.leaveOut(path, message);
  else check.fault(path, message);
}

/** Expands `players: 4` or `players: [Ada, Bo]` into maps, so that a path such as players.1.strategy can be set. */
export function spellOutPlayers(tree: MapNode, [key, seat]: readonly string[]): MapNode {
  if (folded(key) !== "players" || seat === undefined) return tree;
  const players = childOf(tree, "players");
  const { at } = players ?? tree;
  const count = players?.kind === "text" ? parseCount(players.text) : players?.kind === "map" ? undefined : PLAYERS;
  if (count === undefined || count > LIMITS.players) return tree;
  const items = players?.kind === "list" ? players.items : times(count, (): Node => ({ kind: "map", at, entries: [] }));
  const inFull = (node: Node): Node =>
    node.kind === "text" ? { kind: "map", at: node.at, entries: [{ key: "name", at: node.at, value: node }] } : node;
  const spelt = items.map((node, place) => (String(place) === seat ? inFull(node) : node));
  return withValue(tree, ["players"], { kind: "list", at, items: spelt }, at) as MapNode;
}
