// The keys of a saved game's file, in each format. docs/playing.md describes them.
import { LIMITS } from "../../../lib/base/limits.ts";
import { listOf, optional, record, refined, type ValueOf } from "../../../lib/schema/fields.ts";
import { seed, truth, whole, word } from "../../../lib/schema/scalars.ts";
import { facesField, FEWEST_SEATS, KEYS, MOST_HELD, nameField } from "../scenario/keys.ts";
import { strategyField, strategyOf } from "../strategy/strategies.ts";

export const NEWEST_FORMAT = 2;
export const MARKER = "saved LCR game";

/** A loose bound. Whether the chips add up is checked later, once the table is known. */
const chips = whole(0, 2 * MOST_HELD * LIMITS.players);
const seat = whole(1, LIMITS.players);

const PLAYER = record({
  name: nameField,
  chips,
  startingChips: optional(whole(0, MOST_HELD), "If they are not the table's"),
  human: truth,
  // Parsing the condition here gives any fault in it its place in the file.
  strategy: refined(strategyField, (setting) => strategyOf(setting) && setting),
  wildTarget: { ...KEYS.wildTarget, absent: undefined },
});

/** Format 1 has none of the optional keys. */
export const FILE = record({
  dicelab: word([MARKER]),
  format: whole(1, NEWEST_FORMAT),
  finished: optional(truth, "The game was restored, and played to its end"),
  match: truth,
  wilds: truth,
  faces: facesField,
  reverse: KEYS.reverse,
  reversePrice: KEYS.reversePrice,
  threeWilds: KEYS.threeWilds,
  lastRoll: KEYS.lastRoll,
  stake: KEYS.stake,
  secondsPerThrow: KEYS.secondsPerThrow,
  startingChips: { ...KEYS.chips, absent: undefined },
  startingPot: KEYS.pot,
  first: KEYS.first,
  set: whole(1, LIMITS.players),
  round: whole(1, LIMITS.turns),
  seatToPlay: seat,
  pot: chips,
  players: listOf(PLAYER, FEWEST_SEATS, LIMITS.players, "a player"),
  earlierSets: listOf(record({ winner: optional(seat, "Absent if nobody won"), chips }), 0, LIMITS.players, "a set"),
  dice: record({ seed, game: whole(1, LIMITS.games + LIMITS.players), turns: whole(0, LIMITS.turns) }),
  thrown: optional(record({ reverse: truth, robbed: listOf(seat, 0, 2, "a seat") }), "The game was left at a wild"),
});

export type File = ValueOf<typeof FILE>;
