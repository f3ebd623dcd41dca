// A saved game as text, and back. docs/playing.md describes the format.

import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { sum } from "../../base/lists.ts";
import { checkFormat } from "../../base/stored.ts";
import { quoted } from "../../base/words.ts";
import { countHolders, STANDARD_RULES, WILD_TARGETS } from "../../games/lcr/rules.ts";
import { checkTable, facesField, KEYS, type LineUp, nameField, tableFor } from "../../games/lcr/schema.ts";
import { strategyField } from "../../games/lcr/strategies.ts";
import { hasWilds, totalChips } from "../../games/lcr/table.ts";
import { Faults } from "../../schema/faults.ts";
import { listOf, type Path, record, type ValueOf } from "../../schema/fields.ts";
import { parseJson } from "../../schema/json.ts";
import { seed, truth, whole, word } from "../../schema/scalars.ts";
import { childOf, locate } from "../../schema/tree.ts";
import { starterOf } from "./cup.ts";
import type { SetResult } from "./match.ts";
import { setsIn } from "./seating.ts";
import { type Position, roundOf } from "./turns.ts";

const FORMAT = 1;
const MARKER = "saved LCR game";
const MOST_CHIPS = 5 * LIMITS.players;

/** A game or a match between two turns. */
export interface Saved {
  lineUp: LineUp;
  seed: string;
  /** The number of the game in hand. */
  game: number;
  results: SetResult[];
  position: Position;
}

const PLAYER = record({
  name: nameField,
  chips: whole(0, MOST_CHIPS),
  human: truth,
  strategy: strategyField,
  wildTarget: word(WILD_TARGETS),
});

const FILE = record({
  dicelab: word([MARKER]),
  format: whole(FORMAT, FORMAT),
  match: truth,
  wilds: truth,
  faces: facesField,
  startingChips: whole(3, 5),
  first: KEYS.first,
  set: whole(1, LIMITS.players),
  round: whole(1, LIMITS.turns),
  seatToPlay: whole(1, LIMITS.players),
  pot: whole(0, MOST_CHIPS),
  players: listOf(PLAYER, 3, LIMITS.players, "a player"),
  earlierSets: listOf(
    record({ winner: whole(1, LIMITS.players), chips: whole(1, MOST_CHIPS) }),
    0,
    LIMITS.players,
    "a set",
  ),
  dice: record({ seed, game: whole(1, LIMITS.games + LIMITS.players), turns: whole(0, LIMITS.turns) }),
});

type File = ValueOf<typeof FILE>;

export function saveText({ lineUp, seed, game, results, position }: Saved): string {
  const { state, turns } = position;
  const file: File = {
    dicelab: MARKER,
    format: FORMAT,
    match: lineUp.match,
    wilds: hasWilds(lineUp),
    faces: lineUp.faces,
    startingChips: lineUp.chips,
    first: lineUp.first,
    set: results.length + 1,
    round: roundOf(position),
    seatToPlay: state.mover + 1,
    pot: state.pot,
    players: lineUp.players.map(({ name, ...player }, seat) => ({ name, chips: state.chips[seat], ...player })),
    earlierSets: results.map(({ winner, chips }) => ({ winner: winner + 1, chips })),
    dice: { seed, game, turns },
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** True also for a save that is damaged, or cut short. */
export function looksSaved(text: string): boolean {
  return /"dicelab"\s*:\s*"saved|"seatToPlay"|^\s*\{\s*"dicelab"?[\s:"a-z]*$/i.test(text);
}

function savedIn(file: File): Saved {
  const { match, faces, first, pot, dice } = file;
  const players = file.players.map(({ name, human, strategy, wildTarget }) => ({ name, human, strategy, wildTarget }));
  const chips = file.players.map((player) => player.chips);
  return {
    lineUp: { ...STANDARD_RULES, pot: 0, players, faces, chips: file.startingChips, first, match },
    seed: dice.seed,
    game: dice.game,
    results: file.earlierSets.map((set) => ({ winner: set.winner - 1, chips: set.chips })),
    position: {
      state: { chips, pot, mover: file.seatToPlay - 1, winner: undefined, jackpot: false },
      turns: dice.turns,
    },
  };
}

/** The faults of a save whose every value, taken alone, could be right. */
function checkPossible(file: File, saved: Saved, fault: (path: Path, message: string) => void): void {
  const { lineUp, results, position } = saved;
  const { state, turns } = position;
  const table = tableFor(lineUp);
  const [players, total] = [table.seats.length, totalChips(table)];
  checkTable(table, { fault }, (seat) => ["players", seat, "strategy"]);
  const expect = (key: "wilds" | "set" | "round" | "seatToPlay", value: number | boolean, reason: string): void => {
    if (file[key] !== value) fault([key], `${key} is ${file[key]}; ${reason} it must be ${value}`);
  };
  expect("wilds", hasWilds(table), `with the faces ${quoted(table.faces)}`);
  expect("set", results.length + 1, "after the earlier sets");
  expect("round", roundOf(position), `with dice.turns at ${turns}`);
  const starter = starterOf(table, saved);
  expect("seatToPlay", ((starter + turns) % players) + 1, `with this seed and dice.turns at ${turns}`);

  const held = sum(state.chips);
  if (held + state.pot !== total) {
    fault(
      ["pot"],
      `the chips do not add up: the players hold ${held} and the pot ${state.pot}, but the game began with ${total}`,
    );
  } else if (countHolders(state.chips) < 2) {
    fault(["players"], "fewer than two players hold chips, so this game was already over");
  } else if (turns === 0 && state.chips.some((own, seat) => own !== table.seats[seat].chips)) {
    fault(["players"], "chips have moved, but dice.turns says that no turn was played");
  }
  if (results.length >= setsIn(lineUp)) {
    fault(
      ["earlierSets"],
      lineUp.match ? `a match of ${players} players has only ${players} sets` : "a single game has no earlier sets",
    );
  }
  results.forEach(({ winner, chips }, set) => {
    if (winner >= players)
      fault(["earlierSets", set], `winner is ${winner + 1}; it must be a seat from 1 to ${players}`);
    // Only a jackpot leaves chips with the others.
    if (chips > total || (chips < total && !hasWilds(table))) {
      fault(["earlierSets", set], `the chips do not add up: set ${set + 1} won ${chips}, and was played for ${total}`);
    }
  });
}

/** Throws an InputError with every reason not to restore it. */
export function parseSave(text: string, path: string): Saved {
  const tree = parseJson(text, path);
  const format = childOf(tree, "format");
  checkFormat(path, format?.kind === "text" ? Number(format.text) : undefined, FORMAT);
  const faults = new Faults();
  const file = faults.attempt(tree.at, () => FILE.read(tree, "", faults))?.value;
  faults.raise();
  if (!file) throw new InputError(`${path}: is damaged`);
  const saved = savedIn(file);
  checkPossible(file, saved, (where, message) => faults.add(locate(tree, where), message));
  faults.raise();
  return saved;
}
