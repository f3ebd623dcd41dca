// What every Craps screen shows: the puck on its number, the dice, and the stickman's call.

import { drawDice, letterFace, pipFace } from "../../../node/terminal/dice-art.ts";
import { beside, centred } from "../../../node/terminal/layout.ts";
import { bad, blackOnWhite, bold, good, notice, type Style, whiteOnBlack } from "../../../node/terminal/style.ts";
import type { CalledRoll, Roll } from "../play/rolls.ts";
import { describeRoll } from "../play/words/roll.ts";
import { type Call, OFF, pointsAt } from "../rules/pass-line.ts";

export const TITLE = "C R A P S";
const CALL_STYLES: Record<Call, Style> = { win: good, loss: bad, point: notice, again: bold };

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

/** Five lines. Before the first roll the dice are blank. */
export function drawRoll(roll: Roll | undefined, message: string): string[] {
  const unknown = letterFace(roll ? "?" : " ");
  const dice = drawDice(roll?.dice?.map(pipFace) ?? [unknown, unknown]);
  return beside([[], dice, ["", roll ? `Rolled ${bold(describeRoll(roll))}` : "", "", message]], 2);
}

/** Words about the latest roll, in its call's colour. */
export function drawCall(latest: CalledRoll | undefined, words: string): string {
  return latest ? CALL_STYLES[latest.call](words) : words;
}
