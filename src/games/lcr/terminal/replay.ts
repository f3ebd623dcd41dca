// `replay` for LCR: a frame for each turn, at any of which the viewer can take over the mover's seat.

import { describeSource, type DiceSource, type SeededGame } from "../../../engine/play/dice-source.ts";
import { grouped, parseCount } from "../../../lib/base/numbers.ts";
import { printable } from "../../../lib/base/words.ts";
import { firstFrame, type ScreenOptions } from "../../../node/terminal/screens.ts";
import type { Terminal } from "../../../node/terminal/terminal.ts";
import type { Frame, FrameContent, ActionResult } from "../../../node/terminal/viewer.ts";
import { Forecaster } from "../play/chances.ts";
import { takenOver } from "../play/play.ts";
import { type GameOutcome, NEXT_TURN, replayLcr, type ReplayState } from "../play/replay.ts";
import { canReview } from "../play/review.ts";
import type { Seating } from "../play/seating.ts";
import { type Position, roundOf, type Turn } from "../play/turns.ts";
import { describeOutcome, describeWithoutYou } from "../play/words/ending.ts";
import { describeOpening, describeSeats } from "../play/words/setup.ts";
import { describeBriefly, describeChoice, describeDice, describeLastRoll } from "../play/words/turn.ts";
import { boardView, type Scene, turnView } from "./board.ts";
import { showChances } from "./chances.ts";
import { playGame } from "./game.ts";
import { shortNames } from "./players.ts";
import { offerReview } from "./review.ts";

async function takeOver(
  terminal: Terminal,
  seating: Seating,
  game: SeededGame,
  from: Position,
  outcome: GameOutcome,
): Promise<void> {
  const { end, scene } = await playGame(terminal, seating, takenOver(seating.lineUp, game, from), () =>
    Promise.resolve(true),
  );
  if (!end.over) return;
  const withoutYou = describeWithoutYou(shortNames(seating), outcome);
  if (canReview(scene.forecaster, end.choices)) {
    terminal.say(withoutYou);
    await offerReview(terminal, scene, end.choices);
  } else await terminal.key(`${withoutYou} Press any key.`);
}

/** A turn's number is also that of its frame. */
function askTurn(terminal: Terminal, { end }: GameOutcome): Promise<ActionResult> {
  const range = `from 1 to ${grouped(end.turns)}`;
  return terminal.ask<ActionResult>(`Jump to a turn ${range}, or Enter to stay:`, (typed) => {
    const step = parseCount(typed) ?? 0;
    if (Number.isInteger(step) && step >= 1 && step <= end.turns) return { value: { step } };
    return typed ? { complaint: `Please give a turn ${range}.` } : { value: {} };
  });
}

function nextReverse({ reverses }: GameOutcome, { turns }: Position): ActionResult {
  const step = reverses.find((turn) => turn > turns);
  if (step !== undefined) return { step };
  return { remark: `No one reverses ${reverses.length > 0 ? "after this turn" : "in this game"}.` };
}

function tellTurn({ names, table }: Seating, turn: Turn): string[] {
  const { before, after, dice } = turn;
  const heading = before.turns % names.length === 0 ? ["", `Round ${roundOf(before)}`] : [];
  const chips = `Chips: ${after.state.chips.join(" ")}   Pot: ${after.state.pot}`;
  const details = dice.length > 0 ? [...describeDice(names, turn), chips, ...describeLastRoll(names, after.state)] : [];
  return [
    ...heading,
    `Turn ${after.turns}: ${describeChoice(names, table, turn)}`,
    ...details.map((line) => `  ${line}`),
  ];
}

function tellShortly({ names }: Seating, turn: Turn): string {
  const { chips, pot } = turn.after.state;
  const said =
    turn.dice.length > 0
      ? describeBriefly(names, turn)
      : `Turn ${turn.after.turns}: ${names[turn.before.state.mover]} has no chips`;
  return `${said}. Chips: ${chips.join(" ")}   Pot: ${pot}`;
}

function frameOf(
  scene: Scene,
  outcome: GameOutcome,
  notes: string[],
  { position, recent, over }: ReplayState,
): FrameContent {
  const { seating, source, replay } = scene;
  const variant = replay?.variant === undefined ? "" : `, variant ${printable(replay.variant)}`;
  const heading = (): string[] => [`LCR, ${describeSource(source)}${variant}`, ...notes];
  const opening = (): string[] => describeOpening(seating, position.state.mover);
  const ending = (): string[] => describeOutcome(seating.names, seating.table, outcome);
  const latest = recent.at(-1);
  const shown = latest?.before ?? position;
  return {
    view: (size) =>
      (latest ? turnView(scene, recent) : boardView(scene, { start: position, stage: () => [...notes, ...opening()] }))(
        size,
      ),
    printed: () => [
      ...(latest ? tellTurn(seating, latest) : [...heading(), ...describeSeats(seating), ...opening()]),
      ...(over ? ["", ...ending()] : []),
    ],
    short: () => [...(latest ? [tellShortly(seating, latest)] : heading()), ...(over ? ["", ...ending()] : [])],
    summary: () => [...heading(), ...ending()],
    actions: {
      jump: (terminal) => askTurn(terminal, outcome),
      ...(seating.table.reverse &&
        !over && { "reverse (next)": () => Promise.resolve(nextReverse(outcome, position)) }),
      chances: (terminal) => showChances(terminal, scene, shown),
      // Recorded dice cannot be taken over: after another choice, a player may need more dice than were recorded.
      ...(!("file" in source) && {
        "take over": (terminal: Terminal) => takeOver(terminal, seating, source, shown, outcome),
      }),
    },
  };
}

export function replayFrames(seating: Seating, source: DiceSource, { variant, note }: ScreenOptions): Frame {
  const machine = replayLcr(seating, source);
  const scene = { seating, source, forecaster: new Forecaster(seating), replay: { variant } };
  return firstFrame(machine, NEXT_TURN, (state) => frameOf(scene, machine.outcome, note ? [note] : [], state));
}
