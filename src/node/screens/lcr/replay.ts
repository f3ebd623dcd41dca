// `replay` for LCR: a frame for each turn, at any of which the viewer can take over the mover's seat.

import { type DiceSource, describeSource, type SeededGame } from "../../../core/play/dice-source.ts";
import { takenOver } from "../../../core/play/lcr/play.ts";
import { NEXT_TURN, type Outcome, type ReplayState, replayLcr } from "../../../core/play/lcr/replay.ts";
import type { Seating } from "../../../core/play/lcr/seating.ts";
import { type Position, roundOf, type Turn } from "../../../core/play/lcr/turns.ts";
import { stepsOf } from "../../../core/play/machine.ts";
import { describeOutcome, describeWithoutYou } from "../../../core/wording/lcr/ending.ts";
import { describeChoice, describeDice, describeOpening } from "../../../core/wording/lcr/turn.ts";
import type { View } from "../../terminal/layout.ts";
import { bold } from "../../terminal/style.ts";
import type { Terminal } from "../../terminal/terminal.ts";
import type { Frame } from "../../terminal/viewer.ts";
import { framesOf } from "../screens.ts";
import { boardView, type Scene, shortNames, turnView } from "./board.ts";
import { showChances } from "./chances.ts";
import { playGame } from "./game.ts";

async function takeOver(
  terminal: Terminal,
  seating: Seating,
  game: SeededGame,
  from: Position,
  outcome: Outcome,
): Promise<void> {
  const { over } = await playGame(terminal, seating, takenOver(seating.lineUp, game, from), () =>
    Promise.resolve(true),
  );
  if (over) await terminal.key(`${describeWithoutYou(shortNames(seating), outcome)} Press any key.`);
}

function openingView(scene: Scene, start: Position): View {
  const { seating } = scene;
  return boardView(scene, start, [
    bold(`${shortNames(seating)[start.state.mover]} starts.`),
    `The faces are ${seating.table.faces}`,
  ]);
}

function tellTurn({ names }: Seating, turn: Turn): string[] {
  const { before, after, dice } = turn;
  const heading = before.turns % names.length === 0 ? ["", `Round ${roundOf(before)}`] : [];
  const chips = `Chips: ${after.state.chips.join(" ")}   Pot: ${after.state.pot}`;
  const details = dice.length > 0 ? [...describeDice(names, turn), chips] : [];
  return [...heading, `Turn ${after.turns}: ${describeChoice(names, turn)}`, ...details.map((line) => `  ${line}`)];
}

function frameOf(scene: Scene, outcome: Outcome, { position, latest, over }: ReplayState): Frame {
  const { seating, source } = scene;
  const title = (): string => `LCR, ${describeSource(source)}`;
  const shown = latest?.before ?? position;
  return {
    last: over,
    view: (size) => (latest ? turnView(scene, latest) : openingView(scene, position))(size),
    told: () => [
      ...(latest ? tellTurn(seating, latest) : [title(), ...describeOpening(seating, position.state.mover)]),
      ...(over ? ["", ...describeOutcome(seating.names, outcome)] : []),
    ],
    summary: () => [title(), ...describeOutcome(seating.names, outcome)],
    actions: {
      chances: (terminal) => showChances(terminal, scene, shown),
      // A recorded throw has only the dice that its player had, so another choice could leave one short.
      ...(!("file" in source) && {
        "take over": (terminal: Terminal) => takeOver(terminal, seating, source, shown, outcome),
      }),
    },
  };
}

export function replayFrames(seating: Seating, source: DiceSource): Iterable<Frame> {
  const machine = replayLcr(seating, source);
  const scene = { seating, source };
  return framesOf(stepsOf(machine, NEXT_TURN), (state) => frameOf(scene, machine.outcome, state));
}
