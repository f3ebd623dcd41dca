// `replay` for LCR: a frame for each turn, at any of which the viewer can take over the mover's seat.

import { inGame } from "../../../core/base/failures.ts";
import { counted } from "../../../core/base/numbers.ts";
import { printable } from "../../../core/base/words.ts";
import { bold } from "../../terminal/style.ts";
import type { Terminal } from "../../terminal/terminal.ts";
import type { Frame } from "../../terminal/viewer.ts";
import { readRecorded } from "../dice-file.ts";
import { describeSource, type Source } from "../screens.ts";
import { boardView, type Scene, shortNames, turnView } from "./board.ts";
import { showChances } from "./chances.ts";
import { playGame } from "./game.ts";
import type { Seating } from "./line-up.ts";
import { notationOf, recordedTurns } from "./recorded.ts";
import { describeChoice, describeDice, describeWin } from "./telling.ts";
import { computerTurn, cupOf, openingOf, type Position, roundOf, type Turn } from "./turns.ts";

/** A whole game, played once before any of it is shown, so that its faults come first and its end is known. */
interface Course {
  scene: Scene;
  start: Position;
  turns(): Iterable<Turn>;
  end: Position;
  throws: number;
  /** Recorded throws that the game did not need. */
  unused: number;
}

function* streamTurns(seating: Seating, start: Position, seed: string, game: number): Generator<Turn> {
  const cup = cupOf(seating.table, seed, game);
  try {
    for (let position = start; position.state.winner === undefined; ) {
      const turn = computerTurn(seating, position, cup.draw());
      position = turn.after;
      yield turn;
    }
  } catch (error) {
    throw inGame(game, error);
  }
}

function courseOf(scene: Scene, start: Position, turns: Course["turns"], recordedThrows = 0): Course {
  let [end, throws] = [start, 0];
  for (const { after, dice } of turns()) {
    end = after;
    if (dice.length > 0) throws++;
  }
  return { scene, start, turns, end, throws, unused: Math.max(0, recordedThrows - throws) };
}

function outcomeOf({ scene, end, throws, unused }: Course): string[] {
  const { winner } = end.state;
  return [
    winner === undefined
      ? "The recorded dice ran out before anyone had won."
      : describeWin(scene.seating.names, end.state, winner),
    `That took ${counted(end.turns, "turn")}, ${throws} of them with a throw.`,
    ...(unused > 0 ? [`It leaves ${counted(unused, "recorded throw")} unused.`] : []),
  ];
}

async function takeOver(terminal: Terminal, { scene, end }: Course, from: Position): Promise<void> {
  const { seating, source } = scene;
  if ("file" in source) return;
  const sitting = {
    scene: { seating, source },
    isHuman: (seat: number) => seat === from.state.mover,
    mayLeave: () => Promise.resolve(true),
  };
  const { state } = await playGame(terminal, sitting, from);
  if (state.winner === undefined || end.state.winner === undefined) return;
  const winner = shortNames(seating)[end.state.winner];
  await terminal.key(`Without you, ${winner} won on turn ${end.turns}. Press any key.`);
}

function titleOf({ source }: Scene): string {
  return `LCR, ${printable(describeSource(source))}`;
}

function tellTurn({ names }: Seating, turn: Turn): string[] {
  const { before, after, dice } = turn;
  const heading = before.turns % names.length === 0 ? ["", `Round ${roundOf(before)}`] : [];
  const chips = `Chips: ${after.state.chips.join(" ")}   Pot: ${after.state.pot}`;
  const details = dice.length > 0 ? [...describeDice(names, turn), chips] : [];
  return [...heading, `Turn ${after.turns}: ${describeChoice(names, turn)}`, ...details.map((line) => `  ${line}`)];
}

function eventsOf({ start, end, throws, unused }: Course, { before, after, dice, reverse }: Turn): object[] {
  const { chips, pot, winner, jackpot } = after.state;
  const events: object[] = [];
  if (dice.length > 0)
    events.push({ event: "throw", seat: before.state.mover + 1, dice, reverse, chips, pot, turn: after.turns });
  if (after.turns === end.turns) {
    const seats = { first: start.state.mover + 1, winner: winner === undefined ? null : winner + 1 };
    events.push({ event: "end", ...seats, turns: end.turns, throws, jackpot, ...(unused > 0 && { unused }) });
  }
  return events;
}

function* framesOf(course: Course): Generator<Frame> {
  const { scene, start, end } = course;
  const { seating, source } = scene;
  const summary = (): string[] => [titleOf(scene), ...outcomeOf(course)];
  // A recorded throw has only the dice that its player had, so another choice could leave one short.
  const actionsAt = (position: Position): Frame["actions"] => ({
    chances: (terminal) => showChances(terminal, scene, position),
    ...(!("file" in source) && { "take over": (terminal: Terminal) => takeOver(terminal, course, position) }),
  });
  const { names, table } = seating;
  yield {
    last: false,
    view: boardView(scene, start, [
      bold(`${shortNames(seating)[start.state.mover]} starts.`),
      `The faces are ${table.faces}`,
    ]),
    told: () => [
      titleOf(scene),
      `Seats: ${names.map((name, seat) => `${seat + 1} ${name}`).join(", ")}.`,
      `Each has ${table.chips} chips, the faces are ${table.faces}, and ${names[start.state.mover]} starts.`,
    ],
    events: () => [],
    summary,
    actions: actionsAt(start),
  };
  for (const turn of course.turns()) {
    const last = turn.after.turns === end.turns;
    yield {
      last,
      view: (size) => turnView(scene, turn)(size),
      told: () => [...tellTurn(seating, turn), ...(last ? ["", ...outcomeOf(course)] : [])],
      events: () => eventsOf(course, turn),
      summary,
      actions: actionsAt(turn.before),
    };
  }
}

export function replayLcr(seating: Seating, source: Source): Iterable<Frame> {
  const { table } = seating;
  const scene = { seating, source };
  if ("file" in source) {
    const recorded = readRecorded(source.file, notationOf(table.faces));
    const start = openingOf(table, table.first ?? 0);
    return framesOf(
      courseOf(scene, start, () => recordedTurns(seating, start, recorded, source.coins), recorded.count),
    );
  }
  const start = openingOf(table, cupOf(table, source.seed, source.game).starter);
  return framesOf(courseOf(scene, start, () => streamTurns(seating, start, source.seed, source.game)));
}
