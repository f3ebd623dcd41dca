// Writes a saved game as text, parses and validates it, and classifies whatever is found where a save may be.

import { withExpressionsMigrated } from "../../../engine/scenario/migration.ts";
import { InputError } from "../../../lib/base/errors.ts";
import { checkFormat } from "../../../lib/base/formats.ts";
import { sum } from "../../../lib/base/lists.ts";
import { quoted } from "../../../lib/base/words.ts";
import { Faults, type Path } from "../../../lib/schema/fields.ts";
import { parseJson } from "../../../lib/schema/json.ts";
import { childOf, locate } from "../../../lib/schema/tree.ts";
import { hasWilds, type Table, totalChips } from "../rules/table.ts";
import { countHolders, mayReverse, NOBODY, STANDARD_RULES } from "../rules/turn.ts";
import { checkTable, type LineUp, tableFor } from "../scenario/keys.ts";
import type { SetResult } from "./match.ts";
import { FILE, type File, MARKER, NEWEST_FORMAT } from "./save-file.ts";
import { setsIn } from "./seating.ts";
import { drawFrom, lanesOf, type Position, roundOf, starterOf } from "./turns.ts";
import { humanTurn, type Thrown } from "./wilds.ts";

/** A game or a match between two turns, or at a wild. */
export interface Saved {
  lineUp: LineUp;
  seed: string;
  /** The current game's number in the seed. */
  game: number;
  results: SetResult[];
  position: Position;
  /** Set if the turn from `position` is waiting for a wild's victim. */
  thrown?: Thrown;
  /** The game was restored after this save, and played to its end. */
  finished?: boolean;
}

const unless = <T>(standard: T, value: T): T | undefined => (value === standard ? undefined : value);

export function saveText({ lineUp, seed, game, results, position, thrown, finished }: Saved): string {
  const { state, turns } = position;
  const keys: Omit<File, "dicelab" | "format"> = {
    finished: unless(false, finished),
    match: lineUp.match,
    wilds: hasWilds(lineUp),
    faces: lineUp.faces,
    reverse: unless(STANDARD_RULES.reverse, lineUp.reverse),
    reversePrice: unless(STANDARD_RULES.reversePrice, lineUp.reversePrice),
    threeWilds: unless(STANDARD_RULES.threeWilds, lineUp.threeWilds),
    lastRoll: unless(STANDARD_RULES.lastRoll, lineUp.lastRoll),
    stake: lineUp.stake,
    secondsPerThrow: lineUp.secondsPerThrow,
    startingChips: lineUp.chips,
    startingPot: unless(0, lineUp.pot),
    first: lineUp.first,
    set: results.length + 1,
    round: roundOf(position),
    seatToPlay: state.mover + 1,
    pot: state.pot,
    players: lineUp.players.map(({ name, chips, ...player }, seat) => ({
      name,
      chips: state.chips[seat],
      startingChips: chips,
      ...player,
    })),
    earlierSets: results.map(({ winner, chips }) => ({ winner: winner === NOBODY ? undefined : winner + 1, chips })),
    dice: { seed, game, turns },
    thrown: thrown && { reverse: thrown.reverse, robbed: thrown.picks.map((seat) => seat + 1) },
  };
  return `${JSON.stringify({ dicelab: MARKER, format: NEWEST_FORMAT, ...keys }, null, 2)}\n`;
}

/** Whether the text looks like a saved game, even a damaged or truncated one. */
export function looksSaved(text: string): boolean {
  return /"dicelab"\s*:\s*"saved|"seatToPlay"|^\s*\{\s*"dicelab"?[\s:"a-z]*$/i.test(text);
}

function lineUpIn(file: File): LineUp {
  const { match, faces, first, stake, secondsPerThrow } = file;
  return {
    players: file.players.map(({ startingChips, ...player }) => ({ ...player, chips: startingChips })),
    faces,
    reverse: file.reverse ?? STANDARD_RULES.reverse,
    reversePrice: file.reversePrice ?? STANDARD_RULES.reversePrice,
    threeWilds: file.threeWilds ?? STANDARD_RULES.threeWilds,
    lastRoll: file.lastRoll ?? STANDARD_RULES.lastRoll,
    chips: file.startingChips,
    pot: file.startingPot ?? 0,
    first,
    match,
    stake,
    secondsPerThrow,
  };
}

function savedIn(file: File): Saved {
  const { pot, dice, thrown, finished } = file;
  const chips = file.players.map((player) => player.chips);
  return {
    lineUp: lineUpIn(file),
    seed: dice.seed,
    game: dice.game,
    results: file.earlierSets.map(({ winner, chips }) => ({ winner: winner ? winner - 1 : NOBODY, chips })),
    position: {
      state: { chips, pot, mover: file.seatToPlay - 1, winner: undefined, jackpot: false },
      turns: dice.turns,
    },
    thrown: thrown && { reverse: thrown.reverse, picks: thrown.robbed.map((seat) => seat - 1) },
    finished,
  };
}

/** Whether a person's throw from the saved position, with these answers, does wait at a wild. */
function waitsAtWild(table: Table, saved: Saved, { reverse, picks }: Thrown): boolean {
  const { lineUp, position } = saved;
  if (!lineUp.players[position.state.mover].human || (reverse && !mayReverse(table, position.state))) return false;
  const [{ dice }] = drawFrom(table, lanesOf(table, saved, position.turns));
  return [...picks, undefined].every((pick, made) => {
    const turn = humanTurn(table, position, reverse, dice, picks.slice(0, made));
    return "victims" in turn && (pick === undefined || turn.victims.includes(pick));
  });
}

function faultInSet(table: Table, { winner, chips }: SetResult, set: number): string | undefined {
  const [players, total] = [table.seats.length, totalChips(table)];
  if (winner >= players) return `winner is ${winner + 1}; it must be a seat from 1 to ${players}`;
  if (winner === NOBODY && !table.lastRoll) return "winner is missing; without lastRoll every set has one";
  // The winner gets fewer than all the chips only after a jackpot, and only without a stake.
  const mayLeave = hasWilds(table) && table.threeWilds === "win" && table.stake === undefined;
  const fits = winner === NOBODY ? chips === 0 : chips === total || (mayLeave && chips > 0 && chips < total);
  return fits ? undefined : `the chips do not add up: set ${set} won ${chips}, and was played for ${total}`;
}

/** Reports values that are each valid alone, but are inconsistent with one another. */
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
  } else if (countHolders(state.chips) < (table.lastRoll ? 1 : 2)) {
    const who = table.lastRoll ? "no player holds" : "fewer than two players hold";
    fault(["players"], `${who} chips, so this game was already over`);
  } else if (turns === 0 && state.chips.some((own, seat) => own !== table.seats[seat].chips)) {
    fault(["players"], "chips have moved, but dice.turns says that no turn was played");
  }
  if (results.length >= setsIn(lineUp)) {
    fault(
      ["earlierSets"],
      lineUp.match ? `a match of ${players} players has only ${players} sets` : "a single game has no earlier sets",
    );
  }
  results.forEach((result, set) => {
    const why = faultInSet(table, result, set + 1);
    if (why) fault(["earlierSets", set], why);
  });
}

/** Throws an InputError that lists every reason why the save cannot be restored. */
export function parseSave(text: string, path: string): Saved {
  const tree = withExpressionsMigrated(parseJson(text, path));
  const format = childOf(tree, "format");
  checkFormat(path, format?.kind === "text" ? Number(format.text) : undefined, NEWEST_FORMAT);
  const faults = new Faults();
  const file = faults.attempt(tree.at, () => FILE.read(tree, "", faults))?.value;
  faults.raise();
  if (!file) throw new InputError(`${path}: is damaged`);
  const saved = savedIn(file);
  checkPossible(file, saved, (where, message) => faults.add(locate(tree, where), message));
  faults.raise();
  if (saved.thrown && !waitsAtWild(tableFor(saved.lineUp), saved, saved.thrown)) {
    faults.add(locate(tree, ["thrown"]), "thrown does not fit the dice: this turn does not wait at a person's wild");
  }
  faults.raise();
  return saved;
}

// What is found where a game may have been saved: in a file, or in a browser.

export const SAVE_FILE = "game.txt";

export type Held =
  { kind: "foreign"; why: string } | { kind: "refused"; error: InputError } | { kind: "saved"; saved: Saved };

export type Found = Held | { kind: "nothing" };

/** `path` names the text in any fault. */
export function foundIn(text: string, path: string): Held {
  if (!looksSaved(text)) return { kind: "foreign", why: `${path} is not a saved game` };
  try {
    return { kind: "saved", saved: parseSave(text, path) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { kind: "refused", error };
  }
}

/** The game that can be restored, if there is one. */
export function unfinishedIn(found: Found): Saved | undefined {
  return found.kind === "saved" && !found.saved.finished ? found.saved : undefined;
}
