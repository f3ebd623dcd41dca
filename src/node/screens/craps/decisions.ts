// Plain Craps: one pass-line decision after another, a point won or lost on each.

import { counted, grouped } from "../../../core/base/numbers.ts";
import { printable } from "../../../core/base/words.ts";
import { FAIR_DICE } from "../../../core/dice/chances.ts";
import { solve } from "../../../core/games/craps/decision/exact.ts";
import { type Call, callOf, OFF, pointAfter } from "../../../core/games/craps/rules.ts";
import { banner } from "../../terminal/layout.ts";
import { bold } from "../../terminal/style.ts";
import type { Frame } from "../../terminal/viewer.ts";
import { describeSource, type Screens, type Source, sameDice } from "../screens.ts";
import { CALL_STYLES, describeCall, describeRoll, drawPuck, drawRoll, TITLE } from "./felt.ts";
import { type Roll, type Rolls, recordedRolls, streamRolls } from "./rolls.ts";
import { shoot } from "./shoot.ts";

/** How things stand after a roll. */
interface Standing {
  source: Source;
  wins: number;
  losses: number;
  point: number;
  /** In this decision. */
  rolls: number;
  latest?: { roll: Roll; call: Call; pointBefore: number };
}

const VERDICTS: Record<Call, string> = {
  win: "You win!",
  loss: "You lose.",
  point: "Roll again.",
  again: "Roll again.",
};

function messageOf({ latest }: Standing): string {
  if (!latest) return "Come-out roll: 7 or 11 wins; 2, 3 or 12 loses.";
  const { roll, call, pointBefore } = latest;
  return CALL_STYLES[call](`${describeCall(pointBefore, roll.total, call)} ${VERDICTS[call]}`);
}

/** The score, beside what the exact house edge leads one to expect. */
function scoreOf({ wins, losses, point }: Standing): string[] {
  const decisions = wins + losses;
  const edge = solve(FAIR_DICE).values.find(({ metric }) => metric === "house_edge")?.value ?? 0;
  const spread = Math.sqrt(decisions * (1 - edge ** 2));
  return [
    `Score: ${grouped(wins - losses)} after ${counted(decisions, "decision")} (${grouped(wins)} won, ${grouped(losses)} lost).`,
    ...(decisions > 0
      ? [`Expected: ${grouped(-edge * decisions, 2)}, give or take ${grouped(spread, 1)} (one standard deviation).`]
      : []),
    ...(point === OFF ? [] : [`The point ${point} was left undecided, and does not count.`]),
  ];
}

function frameOf(standing: Standing, last: boolean, summary: (standing: Standing) => string[]): Frame {
  const { source, wins, losses, point, rolls, latest } = standing;
  const decided = latest !== undefined && point === OFF;
  return {
    last,
    view: ({ columns }) => [
      banner(TITLE, printable(describeSource(source)), columns),
      `Score: ${bold(grouped(wins - losses))}    Won: ${grouped(wins)}    Lost: ${grouped(losses)}`,
      "",
      ...drawPuck(point),
      "",
      ...drawRoll(latest?.roll, messageOf(standing)),
    ],
    told: () => [
      latest
        ? `Roll ${rolls}: ${describeRoll(latest.roll)}. ${messageOf(standing)}`
        : `Craps, ${printable(describeSource(source))}`,
      ...(decided || !latest ? [""] : []),
      ...(last ? summary(standing) : []),
    ],
    events: () => [
      ...(latest ? [{ event: "throw", ...latest.roll, point }] : []),
      ...(decided || last ? [{ event: "end", win: decided ? latest.call === "win" : null, rolls }] : []),
    ],
    summary: () => summary(standing),
  };
}

function openingOf(source: Source): Standing {
  return { source, wins: 0, losses: 0, point: OFF, rolls: 0 };
}

function after({ source, wins, losses, point, rolls }: Standing, roll: Roll): Standing {
  const call = callOf(point, roll.total);
  return {
    source,
    wins: wins + Number(call === "win"),
    losses: losses + Number(call === "loss"),
    point: pointAfter(point, roll.total, call),
    rolls: point === OFF ? 1 : rolls + 1,
    latest: { roll, call, pointBefore: point },
  };
}

function outcomeOf({ source, wins, losses, rolls }: Standing): string[] {
  const outcome = wins > 0 ? "a win" : losses > 0 ? "a loss" : "undecided";
  return [`Craps, ${printable(describeSource(source))}: ${outcome} after ${counted(rolls, "roll")}.`];
}

/** A seed's game is one decision; a file is played to its end. */
function* replayed(source: Source, rolls: Rolls): Generator<Frame> {
  const summary = "file" in source ? scoreOf : outcomeOf;
  let standing = openingOf(source);
  yield frameOf(standing, false, summary);
  for (let last = false; !last; ) {
    standing = after(standing, rolls.next());
    last = "file" in source ? rolls.left === 0 : standing.point === OFF;
    yield frameOf(standing, last, summary);
  }
}

/** The n-th decision is the n-th game of the seed. */
function* played(seed: string, firstGame: number): Generator<Frame> {
  let standing = openingOf({ seed, game: firstGame });
  yield frameOf(standing, false, scoreOf);
  for (let game = firstGame; ; game++) {
    const rolls = streamRolls(seed, game);
    do {
      standing = after({ ...standing, source: { seed, game } }, rolls.next());
      yield frameOf(standing, false, scoreOf);
    } while (standing.point !== OFF);
  }
}

export const SCREENS: Screens = {
  replay: (source) =>
    replayed(source, "file" in source ? recordedRolls(source.file) : streamRolls(source.seed, source.game)),
  play: async (terminal, options) => [
    ...(await shoot(terminal, options, played(options.seed, options.game))),
    sameDice(options),
  ],
};
