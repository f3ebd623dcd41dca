// What every Craps screen shows: the puck on its number, the dice, and the stickman's call.

import { type Call, OFF, pointsAt } from "../../../core/games/craps/rules.ts";
import { drawDice, letterFace, pipFace } from "../../terminal/dice-art.ts";
import { beside, centred } from "../../terminal/layout.ts";
import { bad, blackOnWhite, bold, good, notice, type Style, whiteOnBlack } from "../../terminal/style.ts";
import type { Roll } from "./rolls.ts";

export const TITLE = "C R A P S";
export const CALL_STYLES: Record<Call, Style> = { win: good, loss: bad, point: notice, again: bold };

const BOX = 6;

/** Four lines. */
export function drawPuck(point: number, crapless = false): string[] {
  const numbers = pointsAt(crapless);
  const row = (margin: string, wall: string, box: (number: number) => string): string =>
    centred(margin, 8) + ["", ...numbers.map((number) => centred(box(number), BOX)), ""].join(wall);
  const edge = row("", "+", () => "-".repeat(BOX));
  return [
    edge,
    row(point === OFF ? whiteOnBlack("( OFF )") : "", "|", (number) =>
      number === point ? blackOnWhite("( ON )") : "",
    ),
    row("", "|", (number) => (number === point ? bold(String(number)) : String(number))),
    edge,
  ];
}

export function describeRoll({ dice, total }: Roll): string {
  return dice ? `${dice[0]} + ${dice[1]} = ${total}` : `a total of ${total}`;
}

/** Five lines. Before the first roll the dice are blank. */
export function drawRoll(roll: Roll | undefined, message: string): string[] {
  const unknown = letterFace(roll ? "?" : " ");
  const dice = drawDice(roll?.dice?.map(pipFace) ?? [unknown, unknown]);
  return beside([[], dice, ["", roll ? `Rolled ${bold(describeRoll(roll))}` : "", "", message]], 2);
}

/** What a roll meant, given the point before it. */
export function describeCall(point: number, total: number, call: Call): string {
  if (call === "point") return `The point is set to ${total}.`;
  if (call === "again") return `The point is still ${point}.`;
  if (call === "win") return point === OFF ? `${total} is a natural.` : `The point ${point} is made.`;
  return point === OFF ? `${total} is craps.` : "Seven out.";
}
