// What comes before a game: the rules, and the questions that make a line-up.
import { existsSync } from "node:fs";
import { LIMITS } from "../../../core/base/limits.ts";
import { printable, quoted } from "../../../core/base/words.ts";
import { CLASSIC_FACES, type Entrant, type LineUp, withWild } from "../../../core/games/lcr/schema.ts";
import { bundled } from "../../system/package.ts";
import { readText } from "../../system/read-text.ts";
import { banner, clipped, cut, type View, wrapped } from "../../terminal/layout.ts";
import { page } from "../../terminal/pager.ts";
import type { Reading, Terminal } from "../../terminal/terminal.ts";
import { TITLE } from "./board.ts";

const RULES_FILE = "LCRDiceRules.txt";
const FEWEST_PLAYERS = 3;
const LONGEST_NAME = 100;

export async function showRules(terminal: Terminal, path: string | undefined, seed: string): Promise<void> {
  const text = readText(
    path ?? (existsSync(RULES_FILE) ? RULES_FILE : bundled("assets", RULES_FILE)),
    LIMITS.fileBytes,
  );
  const lines = text.trimEnd().replaceAll("\t", "    ").split("\n").map(printable);
  await page(
    terminal,
    (columns) => banner(TITLE, printable(`seed ${seed}`), columns),
    lines,
    "Press any key to begin.",
  );
}

/** The banner over some text, of which the end is kept if it does not all fit. */
export function noteView(lines: readonly string[]): View {
  return ({ columns, rows }) => [
    banner(TITLE, "", columns),
    "",
    ...clipped(lines.flatMap((line) => wrapped(line, columns)).reverse(), Math.max(2, rows - 2)).reverse(),
  ];
}

function readName(typed: string, players: readonly Entrant[]): Reading<string> {
  const name = typed.normalize("NFC");
  if (!name || Array.from(name).length > LONGEST_NAME) {
    return { complaint: `Please type a name of 1 to ${LONGEST_NAME} characters.` };
  }
  if (!isTaken(name, players)) return { value: name };
  return { complaint: `${quoted(cut(name, 20))} is playing already. Please type another name.` };
}

function isTaken(name: string, players: readonly Entrant[]): boolean {
  return players.some((player) => player.name.toLowerCase() === name.toLowerCase());
}

function nextComputer(players: readonly Entrant[]): Entrant {
  let number = 1;
  while (isTaken(`Computer ${number}`, players)) number++;
  return { name: `Computer ${number}`, human: false, strategy: "random", wildTarget: "richest" };
}

async function askPlayers(terminal: Terminal, note: (line: string) => void): Promise<Entrant[]> {
  const players: Entrant[] = [];
  while (players.length < LIMITS.players) {
    const question = `Player ${players.length + 1}:`;
    const tooFew = `LCR needs at least ${FEWEST_PLAYERS} players, and there ${players.length === 1 ? "is" : "are"} ${players.length} so far.`;
    const kind =
      players.length < FEWEST_PLAYERS
        ? await terminal.choose(question, ["human", "computer"], { barred: { quit: tooFew } })
        : await terminal.choose(question, ["human", "computer", "quit"], { labels: { quit: "quit adding players" } });
    if (kind === "quit") break;
    const name = kind === "human" ? await terminal.ask("Name:", (typed) => readName(typed, players)) : undefined;
    // A person's strategy only serves to work out the chances.
    const player: Entrant = name
      ? { name, human: true, strategy: "never", wildTarget: "richest" }
      : nextComputer(players);
    note(`Seat ${players.push(player)}: ${printable(player.name)}`);
  }
  return players;
}

export async function askLineUp(terminal: Terminal): Promise<LineUp> {
  const notes: string[] = [];
  const note = (line: string): void => {
    notes.push(line);
    if (terminal.interactive) terminal.show(noteView(notes));
    else terminal.say(line);
  };
  const match =
    (await terminal.choose("Play a", ["match", "single"], { labels: { single: "single game" } })) === "match";
  note(match ? "A match, with a set for each player." : "A single game.");
  const chips = Number(await terminal.choose("Starting chips:", ["3", "4", "5"]));
  note(`Each player starts with ${chips} chips.`);
  const wilds = await terminal.confirm("Play with wilds:");
  note(wilds ? "One dot on each die is a wild." : "No wilds.");
  const players = await askPlayers(terminal, note);
  return { players, faces: wilds ? withWild(CLASSIC_FACES) : CLASSIC_FACES, chips, first: "random", match };
}
