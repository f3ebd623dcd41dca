// A person's turn: normal or reverse, and whom each wild robs.

import { counted } from "../../../core/base/numbers.ts";
import { listedBriefly, quoted } from "../../../core/base/words.ts";
import type { Dice } from "../../../core/dice/chances.ts";
import { diceCount, mayReverse, REVERSE_PRICE, ROBBERS, type Robber } from "../../../core/games/lcr/rules.ts";
import { cut } from "../../terminal/layout.ts";
import { bold } from "../../terminal/style.ts";
import type { Reading, Terminal } from "../../terminal/terminal.ts";
import { boardView, drawThrow, type Scene, shortNames } from "./board.ts";
import { showChances } from "./chances.ts";
import { describeDice } from "./telling.ts";
import { type Position, type Turn, turnOf } from "./turns.ts";

export async function askChoice(
  terminal: Terminal,
  scene: Scene,
  position: Position,
): Promise<"normal" | "reverse" | "quit"> {
  const { state } = position;
  const name = shortNames(scene.seating)[state.mover];
  const held = counted(state.chips[state.mover], "chip");
  const barred = `Reverse costs ${REVERSE_PRICE} chips, and you have only ${state.chips[state.mover]}.`;
  const stage = [
    bold(`${name}, it is your turn: ${held}, so ${counted(diceCount(state), "die", "dice")}.`),
    mayReverse(state) ? `Reverse costs ${REVERSE_PRICE} chips, and makes L, C and R take a chip instead.` : barred,
  ];
  for (;;) {
    terminal.show(boardView(scene, position, stage));
    const choice = mayReverse(state)
      ? await terminal.choose("", ["normal", "reverse", "chances", "quit"])
      : await terminal.choose("", ["normal", "chances", "quit"], { barred: { reverse: barred } });
    if (choice !== "chances") return choice;
    await showChances(terminal, scene, position);
  }
}

function victimsAmong(chips: readonly number[], mover: number): number[] {
  return chips.flatMap((own, seat) => (own > 0 && seat !== mover ? [seat] : []));
}

function askVictim(terminal: Terminal, { seating }: Scene, victims: readonly number[]): Promise<number> {
  const seats = victims.map((seat) => String(seat + 1));
  const only = (fits: (name: string) => boolean): number | undefined => {
    const found = victims.filter((seat) => fits(seating.names[seat]));
    return found.length === 1 ? found[0] : undefined;
  };
  const read = (typed: string): Reading<number> => {
    const name = typed.normalize("NFC");
    const value = seats.includes(typed)
      ? Number(typed) - 1
      : (only((own) => own === name) ?? only((own) => own.toLowerCase() === name.toLowerCase()));
    if (value !== undefined) return { value };
    const fault = typed && `${quoted(cut(typed, 20))} is not an opponent with chips. `;
    return { complaint: `${fault}Please give a seat's number, or a name.` };
  };
  // A digit needs no Enter, unless it could be the start of a longer number.
  const isWhole = (typed: string): boolean =>
    /^\d+$/.test(typed) && !seats.some((seat) => seat !== typed && seat.startsWith(typed));
  return terminal.ask(
    `Whom does the wild rob? Seat ${listedBriefly(seats, 9).replace(/ and (?=\d+$)/, " or ")}:`,
    read,
    isWhole,
  );
}

/** The rules cannot wait for an answer, so the turn is played again with each further pick. */
export async function humanTurn(
  terminal: Terminal,
  scene: Scene,
  before: Position,
  reverse: boolean,
  dice: Dice,
): Promise<Turn> {
  const { seating } = scene;
  for (const picks: number[] = []; ; ) {
    const unpicked: number[][] = [];
    let wild = 0;
    const rob: Robber = (chips, mover) => {
      if (wild < picks.length) return picks[wild++];
      unpicked.push([...chips]);
      return ROBBERS.left(chips, mover);
    };
    const turn = turnOf(seating.table, before, reverse, rob, dice);
    if (unpicked.length === 0) return turn;

    const [chips] = unpicked;
    const victims = victimsAmong(chips, before.state.mover);
    if (victims.length === 1) {
      picks.push(victims[0]);
      continue;
    }
    const open = turn.effects.filter(({ face }) => face === "W").slice(picks.length);
    const lines = describeDice(shortNames(seating), turn).map((line, die) =>
      open.includes(turn.effects[die]) ? "Wild: takes a chip from whom you choose." : line,
    );
    terminal.show(boardView(scene, before, drawThrow(seating, turn, lines), { ...turn.after.state, chips }));
    picks.push(await askVictim(terminal, scene, victims));
  }
}
