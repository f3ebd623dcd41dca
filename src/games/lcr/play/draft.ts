// A line-up while it is being filled in on a form, where any answer can be changed and some may be wrong.
import { InputError } from "../../../lib/base/errors.ts";
import { times } from "../../../lib/base/lists.ts";
import { Faults, type Field } from "../../../lib/schema/fields.ts";
import { hasWilds } from "../rules/table.ts";
import type { HouseRules } from "../rules/turn.ts";
import { checkTable, type Entrant, KEYS, type LineUp, tableFor, withWild } from "../scenario/keys.ts";
import {
  type Edition,
  EDITIONS,
  faultInName,
  FEWEST_PLAYERS,
  isComputerName,
  nextComputer,
  person,
} from "./entrants.ts";

const CHIPS = 3;

/** The form's text fields. Each is parsed as the scenario key of the same name, and may be left empty. */
export type TypedKey = "chips" | "pot" | "faces" | "reversePrice" | "stake" | "first";

export interface Draft extends Record<TypedKey, string>, Pick<HouseRules, "reverse" | "threeWilds" | "lastRoll"> {
  wilds: boolean;
  match: boolean;
  players: Entrant[];
}

export function withEdition(draft: Omit<Draft, "reverse" | "threeWilds" | "wilds">, edition: Edition): Draft {
  const rules = EDITIONS[edition];
  return { ...draft, reverse: rules.reverse, threeWilds: rules.threeWilds, wilds: hasWilds(rules) };
}

export function editionOf({ reverse, wilds }: Draft): Edition {
  if (reverse) return "full";
  return wilds ? "wild" : "classic";
}

/** A wild may also have been typed among the faces. */
export function showsWilds({ wilds, faces }: Draft): boolean {
  return wilds || hasWilds({ faces: faces.toUpperCase() });
}

/** The default form: one person against three computers, at classic LCR. */
export function firstDraft(): Draft {
  const players = [person("Player 1")];
  times(FEWEST_PLAYERS, () => players.push(nextComputer(players)));
  const { faces, reversePrice, lastRoll } = EDITIONS.classic;
  const typed = {
    chips: String(CHIPS),
    pot: "0",
    faces,
    reversePrice: String(reversePrice),
    stake: "",
    first: "random",
  };
  return withEdition({ ...typed, lastRoll, match: false, players }, "classic");
}

/** The form as it was filled in for this line-up. The form offers only the strategies that have names. */
export function draftOf(lineUp: LineUp): Draft {
  const { match, reverse, threeWilds, lastRoll, faces, stake = "" } = lineUp;
  const isUsualWild = faces === withWild(EDITIONS.classic.faces);
  return {
    match,
    reverse,
    threeWilds,
    lastRoll,
    wilds: hasWilds(lineUp),
    faces: isUsualWild ? EDITIONS.classic.faces : faces,
    chips: String(lineUp.chips),
    pot: String(lineUp.pot),
    reversePrice: String(lineUp.reversePrice),
    stake: String(stake),
    first: String(lineUp.first),
    players: lineUp.players.map(({ name, human, strategy, wildTarget }) => ({
      name,
      human,
      wildTarget,
      strategy: typeof strategy === "string" ? strategy : nextComputer([]).strategy,
    })),
  };
}

/** Throws an InputError with every fault of the rules. The players' names and number are for the caller to check. */
export function lineUpFrom(draft: Draft): LineUp {
  const messages: string[] = [];
  const read = <T>(key: TypedKey, field: Field<T>): T | undefined => {
    try {
      return draft[key].trim()
        ? field.read({ kind: "text", at: key, text: draft[key].trim() }, key, new Faults())
        : undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      messages.push(error.message);
      return undefined;
    }
  };
  const { players, match, reverse, threeWilds, lastRoll, wilds } = draft;
  const standard = EDITIONS.full;
  const faces = read("faces", KEYS.faces) ?? standard.faces;
  const lineUp: LineUp = {
    // Without reverses the form hides the strategies, and an `optimal` left among them would still have to be solved.
    players: players.map((own) => (reverse || own.human ? own : { ...own, strategy: nextComputer([]).strategy })),
    match,
    reverse,
    threeWilds,
    lastRoll,
    faces: wilds ? withWild(faces) : faces,
    chips: read("chips", KEYS.chips) ?? CHIPS,
    pot: read("pot", KEYS.pot) ?? 0,
    reversePrice: (reverse && read("reversePrice", KEYS.reversePrice)) || standard.reversePrice,
    stake: read("stake", KEYS.stake),
    first: read("first", KEYS.first) ?? "random",
  };
  checkTable(tableFor(lineUp), { fault: (_, message) => messages.push(message) }, () => []);
  if (messages.length > 0) throw new InputError(...messages);
  return lineUp;
}

/** Gives the seat to a person or to a computer. A name that the user typed is kept. */
export function withHuman(players: readonly Entrant[], seat: number, human: boolean): Entrant[] {
  const { name } = players[seat];
  const fresh = human ? person(`Player ${seat + 1}`) : nextComputer(players.toSpliced(seat, 1));
  const isTyped = !isComputerName(name) && !/^Player \d+$/.test(name);
  const isTaken = faultInName(fresh.name, players.toSpliced(seat, 1)) !== undefined;
  return players.with(seat, isTyped || isTaken ? { ...fresh, name } : fresh);
}
