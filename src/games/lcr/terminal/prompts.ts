// What a person is asked on their turn: normal or reverse, and whom each wild robs.

import { listedBriefly, quoted } from "../../../lib/base/words.ts";
import { cut, type ScreenView } from "../../../node/terminal/layout.ts";
import { bold, notice } from "../../../node/terminal/style.ts";
import { isWholeAmong, keyed, type ReadAnswer, type Terminal } from "../../../node/terminal/terminal.ts";
import { isComputerName } from "../play/entrants.ts";
import type { Move } from "../play/moves.ts";
import type { PlayState } from "../play/play.ts";
import type { Seating } from "../play/seating.ts";
import type { OpenWild } from "../play/wilds.ts";
import { describeLastRoll, describeOpenDice, describeReverse, describeYourTurn } from "../play/words/turn.ts";
import { mayReverse } from "../rules/turn.ts";
import { boardView, drawThrow, type Scene } from "./board.ts";
import { showChances } from "./chances.ts";
import { shortNames } from "./players.ts";

const COMMANDS = ["chances", "quit"] as const;
type Answer = Move | (typeof COMMANDS)[number];

function choiceView(scene: Scene, { position, recent }: PlayState): ScreenView {
  const [names, { table }, { state }] = [shortNames(scene.seating), scene.seating, position];
  const stage = (): string[] => [
    bold(describeYourTurn(names, state)),
    ...describeLastRoll(names, state).map(notice),
    ...(table.reverse ? [describeReverse(table, state)] : []),
  ];
  return boardView(scene, { start: position, earlier: recent, stage });
}

function wildView(scene: Scene, { recent }: PlayState, wild: OpenWild): ScreenView {
  const { turn, chips } = wild;
  const stage = (width: number): string[] =>
    drawThrow(scene.seating, turn, describeOpenDice(shortNames(scene.seating), wild), width);
  return boardView(scene, { start: turn.before, state: { ...turn.after.state, chips }, earlier: recent, stage });
}

async function askChoice(terminal: Terminal, { table }: Seating, { position: { state } }: PlayState): Promise<Answer> {
  // "Normal" means nothing in a game without reverses.
  const [plain, other] = table.reverse ? (["normal", "throw"] as const) : (["throw", "normal"] as const);
  const choice = mayReverse(table, state)
    ? await terminal.choose("", ["normal", "reverse", ...COMMANDS])
    : await terminal.choose("", [plain, other, ...COMMANDS], {
        enter: plain,
        unlisted: [other],
        barred: { reverse: describeReverse(table, state) },
      });
  return choice === "chances" || choice === "quit" ? choice : { type: "choose", reverse: choice === "reverse" };
}

function askVictim(terminal: Terminal, { names }: Seating, { victims }: OpenWild): Promise<Answer> {
  const seats = victims.map((seat) => String(seat + 1));
  const only = (fits: (name: string) => boolean): number | undefined => {
    const found = victims.filter((seat) => fits(names[seat]));
    return found.length === 1 ? found[0] : undefined;
  };
  const commandIn = (typed: string): Answer | undefined =>
    COMMANDS.find((word) => [word, word[0]].includes(typed.toLowerCase()));
  const read = (typed: string): ReadAnswer<Answer> => {
    const name = typed.normalize("NFC");
    const seat = seats.includes(typed)
      ? Number(typed) - 1
      : (only((own) => own === name) ?? only((own) => own.toLowerCase() === name.toLowerCase()));
    const value = seat === undefined ? commandIn(typed) : { type: "rob" as const, seat };
    if (value) return { value };
    const fault = typed && `${quoted(cut(typed, 20))} is not an opponent with chips. `;
    return { complaint: `${fault}Please give a seat's number, or a name.` };
  };
  // A key is accepted without Enter, unless it could start a longer number or a name. Names such as "Computer 2" are
  // ignored, since nobody types them.
  const typedNames = victims.flatMap((seat) => (isComputerName(names[seat]) ? [] : [names[seat].toLowerCase()]));
  const isWhole = (typed: string): boolean =>
    /^\d+$/.test(typed)
      ? isWholeAmong(seats, typed)
      : commandIn(typed) !== undefined && !typedNames.some((name) => name.startsWith(typed.toLowerCase()));
  const offer = listedBriefly(seats, 9).replace(/ and (?=\d+$)/, " or ");
  return terminal.ask(`Whom does the wild rob? Seat ${offer}, ${COMMANDS.map(keyed).join(" or ")}:`, read, isWhole);
}

/** Asks for a person's move. The state must be awaiting one. */
export async function askMove(terminal: Terminal, scene: Scene, state: PlayState): Promise<Move | "quit"> {
  const wild = state.awaits.type === "rob" ? state.awaits.wild : undefined;
  for (;;) {
    terminal.show(wild ? wildView(scene, state, wild) : choiceView(scene, state));
    const answer = await (wild ? askVictim(terminal, scene.seating, wild) : askChoice(terminal, scene.seating, state));
    if (answer !== "chances") return answer;
    await showChances(terminal, scene, wild ?? state.position);
  }
}
