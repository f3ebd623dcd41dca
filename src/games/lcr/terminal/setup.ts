// The questions that make a line-up.
import { LIMITS } from "../../../lib/base/limits.ts";
import { keysOf } from "../../../lib/base/lists.ts";
import { printable } from "../../../lib/base/words.ts";
import { beside, cut } from "../../../node/terminal/layout.ts";
import { isWholeAmong, type ReadAnswer, type Terminal } from "../../../node/terminal/terminal.ts";
import {
  type Edition,
  EDITIONS,
  faultInName,
  FEWEST_PLAYERS,
  lineUpOf,
  nameFrom,
  nextComputer,
  person,
  withPerson,
} from "../play/entrants.ts";
import { describeNameFault, describeTable, describeTooFew, EDITION_WORDS, NO_PERSON } from "../play/words/setup.ts";
import { describeHouseRules } from "../report/setting.ts";
import { type Entrant, type LineUp, tableFor } from "../scenario/keys.ts";
import { noteView } from "./opening.ts";

function readName(typed: string, players: readonly Entrant[]): ReadAnswer<string> {
  const name = nameFrom(typed);
  const fault = faultInName(name, players);
  return fault ? { complaint: describeNameFault(fault, cut(name, 20)) } : { value: name };
}

async function askPlayers(terminal: Terminal, note: (line: string) => void): Promise<Entrant[]> {
  const players: Entrant[] = [];
  while (players.length < LIMITS.players) {
    const question = `Player ${players.length + 1}:`;
    const kind =
      players.length < FEWEST_PLAYERS
        ? await terminal.choose(question, ["human", "computer"], { barred: { quit: describeTooFew(players.length) } })
        : await terminal.choose(question, ["human", "computer", "quit"], { labels: { quit: "quit adding players" } });
    if (kind === "quit") break;
    const name = kind === "human" ? await terminal.ask("Name:", (typed) => readName(typed, players)) : undefined;
    const player = name ? person(name) : nextComputer(players);
    note(`Seat ${players.push(player)}: ${printable(player.name)}`);
  }
  return players;
}

function askEdition(terminal: Terminal): Promise<Edition> {
  const editions = keysOf(EDITIONS);
  const words = editions.map((edition) => EDITION_WORDS[edition]);
  const menu = beside([words.map(({ name }) => name), words.map(({ about }) => about)], 3);
  for (const line of ["", ...menu]) terminal.say(line);
  return terminal.choose("Which game:", editions);
}

export async function askLineUp(terminal: Terminal): Promise<LineUp> {
  const notes: string[] = [];
  const note = (line: string): void => {
    notes.push(line);
    if (terminal.interactive) terminal.show(noteView(notes));
    else terminal.say(line);
  };
  const edition = await askEdition(terminal);
  note(`${EDITION_WORDS[edition].name}.`);
  const match =
    (await terminal.choose("Play a", ["match", "single"], { labels: { single: "single game" } })) === "match";
  note(match ? "A match, with a set for each player." : "A single game.");
  const chips = Number(await terminal.choose("Starting chips:", ["3", "4", "5"]));
  note(`Each player starts with ${chips} chips.`);
  const wilds = edition === "full" && (await terminal.confirm("Play with wilds:"));
  if (edition === "full") note(wilds ? "One dot on each die is a wild." : "No wilds.");
  return lineUpOf(await askPlayers(terminal, note), { edition, match, chips, wilds });
}

/** Asks who takes which seat, until no one else wants one. */
async function askSeats(terminal: Terminal, given: LineUp, notes: readonly string[]): Promise<LineUp> {
  for (let lineUp = given; ; ) {
    const { players } = lineUp;
    const seats = players.map(
      ({ name, human }, seat) => `${seat + 1} ${cut(printable(name), 20)}${human ? " (a person)" : ""}`,
    );
    terminal.show(noteView([`Seats: ${seats.join(", ")}.`, ...notes, ...(lineUp === given ? ["", NO_PERSON] : [])]));
    const free = players.flatMap(({ human }, seat) => (human ? [] : [String(seat + 1)]));
    const typed = await terminal.ask(
      `A seat's number to take it, or Enter to ${lineUp === given ? "watch" : "begin"}:`,
      (value) => (!value || free.includes(value) ? { value } : { complaint: "That is not a computer's seat." }),
      (digits) => isWholeAmong(free, digits),
    );
    if (!typed) return lineUp;
    const seat = Number(typed) - 1;
    const name = await terminal.ask("Name, or Enter to keep it:", (own) =>
      own ? readName(own, players.toSpliced(seat, 1)) : { value: players[seat].name },
    );
    lineUp = withPerson(lineUp, seat, name);
    if (free.length === 1) return lineUp;
  }
}

/** Shows a scenario's house rules, and offers seats if no player is a person. A pipe is asked nothing. */
export async function presentLineUp(terminal: Terminal, lineUp: LineUp): Promise<LineUp> {
  const table = tableFor(lineUp);
  const notes = describeTable(table);
  const watched = !lineUp.players.some(({ human }) => human);
  if (!terminal.interactive) for (const line of [...notes, ...(watched ? [NO_PERSON] : [])]) terminal.say(line);
  else if (watched) return askSeats(terminal, lineUp, notes);
  else if (describeHouseRules(table).length > 0) {
    terminal.show(noteView(notes));
    await terminal.key("Press any key.");
  }
  return lineUp;
}
