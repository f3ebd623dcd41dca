// What comes before a game: the rules, and the questions that make a line-up.
import { existsSync } from "node:fs";
import { LIMITS } from "../../../core/base/limits.ts";
import { printable } from "../../../core/base/words.ts";
import type { Entrant, LineUp } from "../../../core/games/lcr/schema.ts";
import { FEWEST_PLAYERS, faultInName, lineUpOf, nextComputer, person } from "../../../core/play/lcr/entrants.ts";
import { describeNameFault, describeTooFew } from "../../../core/wording/lcr/setup.ts";
import { bundled } from "../../system/package.ts";
import { readText } from "../../system/read-text.ts";
import { banner, clipped, cut, type View, wrapped } from "../../terminal/layout.ts";
import { page } from "../../terminal/pager.ts";
import type { Reading, Terminal } from "../../terminal/terminal.ts";
import { TITLE } from "./board.ts";

const RULES_FILE = "LCRDiceRules.txt";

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
  return lineUpOf(await askPlayers(terminal, note), { match, chips, wilds });
}
