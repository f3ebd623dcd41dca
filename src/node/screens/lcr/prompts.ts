// What a person is asked on their turn: normal or reverse, and whom each wild robs.

import { listedBriefly, quoted } from "../../../core/base/words.ts";
import { mayReverse } from "../../../core/games/lcr/rules.ts";
import type { PlayAction } from "../../../core/play/lcr/play.ts";
import type { Position } from "../../../core/play/lcr/turns.ts";
import type { OpenWild } from "../../../core/play/lcr/wilds.ts";
import { describeOpenDice, describeReverse, describeYourTurn } from "../../../core/wording/lcr/turn.ts";
import { cut } from "../../terminal/layout.ts";
import { bold } from "../../terminal/style.ts";
import type { Reading, Terminal } from "../../terminal/terminal.ts";
import { boardView, drawThrow, type Scene, shortNames } from "./board.ts";
import { showChances } from "./chances.ts";

export async function askChoice(terminal: Terminal, scene: Scene, position: Position): Promise<PlayAction | "quit"> {
  const { state } = position;
  const stage = [bold(describeYourTurn(shortNames(scene.seating), state)), describeReverse(scene.seating.table, state)];
  for (;;) {
    terminal.show(boardView(scene, position, stage));
    const choice = mayReverse(scene.seating.table, state)
      ? await terminal.choose("", ["normal", "reverse", "chances", "quit"])
      : await terminal.choose("", ["normal", "chances", "quit"], {
          barred: { reverse: describeReverse(scene.seating.table, state) },
        });
    if (choice === "quit") return choice;
    if (choice !== "chances") return { type: "choose", reverse: choice === "reverse" };
    await showChances(terminal, scene, position);
  }
}

export function askVictim(terminal: Terminal, scene: Scene, wild: OpenWild): Promise<PlayAction> {
  const { seating } = scene;
  const { turn, chips, victims } = wild;
  const stage = drawThrow(seating, turn, describeOpenDice(shortNames(seating), wild));
  terminal.show(boardView(scene, turn.before, stage, { ...turn.after.state, chips }));

  const seats = victims.map((seat) => String(seat + 1));
  const only = (fits: (name: string) => boolean): number | undefined => {
    const found = victims.filter((seat) => fits(seating.names[seat]));
    return found.length === 1 ? found[0] : undefined;
  };
  const read = (typed: string): Reading<PlayAction> => {
    const name = typed.normalize("NFC");
    const seat = seats.includes(typed)
      ? Number(typed) - 1
      : (only((own) => own === name) ?? only((own) => own.toLowerCase() === name.toLowerCase()));
    if (seat !== undefined) return { value: { type: "rob", seat } };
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
