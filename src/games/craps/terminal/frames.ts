// What the terminal shows after each roll.

import { describeSource, type DiceSource } from "../../../engine/play/dice-source.ts";
import { grouped, money, signedMoney } from "../../../lib/base/numbers.ts";
import { printable } from "../../../lib/base/words.ts";
import {
  banner,
  beside,
  centred,
  clipped,
  drawDice,
  FULL_WIDTH,
  letterFace,
  packed,
  padded,
  pipFace,
  type Size,
  wrapped,
} from "../../../node/terminal/layout.ts";
import {
  bad,
  blackOnWhite,
  bold,
  faint,
  good,
  notice,
  type Style,
  whiteOnBlack,
} from "../../../node/terminal/style.ts";
import type { FrameContent } from "../../../node/terminal/viewer.ts";
import type { DecisionTerms } from "../decisions/model.ts";
import { type DecisionsState, isDecided } from "../play/decisions.ts";
import type { JournalEntry } from "../play/journal.ts";
import type { CalledRoll, RolledDice } from "../play/rolls.ts";
import { betsUp, planOn, railOf, type SessionState } from "../play/session.ts";
import {
  describeBetUp,
  describeDecision,
  describeEntry,
  describeRoll,
  describeRunOut,
  describeScore,
  describeSession,
  describeSessionCall,
  describeVerdict,
} from "../play/words/dealer.ts";
import { describeShortly, numberedRules, SHORT_HEADER } from "../play/words/short.ts";
import { describePlan } from "../report/plan.ts";
import { describeDice } from "../report/weighted-dice.ts";
import { type Call, OFF, pointsAt } from "../rules/pass-line.ts";
import type { Layout } from "../session/layout.ts";
import type { State } from "../session/state.ts";

export const TITLE = "C R A P S";
const CALL_STYLES: Record<Call, Style> = { win: good, loss: bad, point: notice, again: bold };

const BOX = 6;

/** The point boxes with the puck, in four lines. */
function drawPuck(point: number, crapless = false): string[] {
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

/** The dice and the call, in five lines. Before the first roll the dice are blank. */
function drawRoll(roll: RolledDice | undefined, message: string): string[] {
  const unknown = letterFace(roll ? "?" : " ");
  const dice = drawDice(roll?.dice?.map(pipFace) ?? [unknown, unknown]);
  return beside([[], dice, ["", roll ? `Rolled ${bold(describeRoll(roll))}` : "", "", message]], 2);
}

/** Colours `words` by the call of the latest roll. */
function drawCall(latest: CalledRoll | undefined, words: string): string {
  return latest ? CALL_STYLES[latest.call](words) : words;
}

// One roll of plain Craps: on the screen, and in print.

function titleOf(source: DiceSource): string {
  return `Craps, ${describeSource(source)}`;
}

export function replaySummary(source: DiceSource, state: DecisionsState): string[] {
  return "file" in source ? describeScore(state) : [`${titleOf(source)}: ${describeDecision(state)}.`];
}

export function decisionFrame(
  { shooter }: DecisionTerms,
  source: DiceSource,
  state: DecisionsState,
  summary: () => string[],
): FrameContent {
  const weighting = "file" in source ? [] : describeDice(shooter);
  const { wins, losses, point, rolls, latest, over } = state;
  const line = (): string =>
    latest ? `Roll ${rolls}: ${describeRoll(latest.roll)}. ${describeVerdict(state)}` : titleOf(source);
  return {
    view: ({ columns }) => [
      banner(TITLE, describeSource(source), columns),
      `Score: ${bold(grouped(wins - losses))}    Won: ${grouped(wins)}    Lost: ${grouped(losses)}`,
      ...weighting.flatMap((line) => wrapped(line, columns)),
      "",
      ...drawPuck(point, state.crapless),
      "",
      ...drawRoll(latest?.roll, drawCall(latest, describeVerdict(state))),
    ],
    printed: () => [
      line(),
      ...(latest ? [] : weighting),
      ...(isDecided(state) || !latest ? [""] : []),
      ...(over ? summary() : []),
    ],
    short: () => [line(), ...(over ? summary() : [])],
    summary,
  };
}

// One roll of a session: on the screen, and in print.

type Section = [label: string, items: string[]];

const LABEL = 10;

function drawMoney({ plan }: Layout, table: State): string {
  const { net, onTable } = table;
  const rail = plan.bankroll < Infinity ? money(railOf(plan, table)) : "unlimited";
  const style = net > 0 ? good : net < 0 ? bad : bold;
  return `Rail: ${rail}   On the table: ${money(onTable)}   Net: ${style(signedMoney(net))}`;
}

function drawEntry(entry: JournalEntry): string {
  const words = describeEntry(entry);
  if (entry.event === "short") return notice(words);
  if (entry.event !== "decided" || entry.result === "pushed") return words;
  return entry.result === "won" ? good(words) : bad(words);
}

function sectionsOf(layout: Layout, { latest, table, close }: SessionState): Section[] {
  return [
    ["Bets:", latest?.bets.map(drawEntry) ?? []],
    ["Dealer:", latest?.payouts.map(drawEntry) ?? []],
    ["Then:", close?.bets.map(drawEntry) ?? []],
    ["Still up:", betsUp(layout, table).map(describeBetUp)],
  ];
}

function drawSections(sections: readonly Section[], arrange: (items: string[]) => string[]): string[] {
  return sections.flatMap(([label, items]) =>
    arrange(items).map((line, row) => faint(padded(row === 0 ? label : "", LABEL)) + line),
  );
}

function drawPlan({ plan }: Layout, source: DiceSource, width: number): string[] {
  return describePlan(planOn(plan, source)).flatMap((line) => wrapped(printable(line), width));
}

function draw(layout: Layout, source: DiceSource, state: SessionState, { columns, rows }: Size): string[] {
  const { table, rolls, latest, ending, over } = state;
  const width = Math.max(2 * LABEL, Math.min(columns, FULL_WIDTH));
  const top = [
    banner(TITLE, describeSource(source), columns),
    `Roll: ${grouped(rolls)}   ${drawMoney(layout, table)}`,
    ...drawPuck(table.point, layout.plan.table.crapless),
    ...drawRoll(latest?.roll, drawCall(latest, describeSessionCall(latest))),
  ];
  const runOut = ending ? [describeRunOut(ending)] : [];
  const bottom = over ? wrapped(describeSession(state, bold).join(" "), width) : runOut;
  const room = rows - top.length - bottom.length;
  const sections = sectionsOf(layout, state);
  const roomy = latest
    ? drawSections(sections, (items) => items.flatMap((item) => wrapped(item, width - LABEL)))
    : drawPlan(layout, source, width);
  const tight = roomy.length > room && latest ? drawSections(sections, (items) => packed(items, width - LABEL)) : roomy;
  return [...top, ...(tight.length < room ? [""] : []), ...clipped(tight, room), ...bottom];
}

function sessionTitle({ plan }: Layout, source: DiceSource): string {
  return `Craps with ${printable(plan.strategy.name)}, ${describeSource(source)}`;
}

function printedLines(layout: Layout, source: DiceSource, state: SessionState): string[] {
  const { table, rolls, latest, over } = state;
  const opening = latest
    ? [`Roll ${rolls}: ${describeRoll(latest.roll)}. ${describeSessionCall(latest)}`]
    : [sessionTitle(layout, source), ...drawPlan(layout, source, FULL_WIDTH)];
  const books = drawSections(sectionsOf(layout, state), (items) => packed(items, FULL_WIDTH - LABEL - 2));
  return [
    ...opening,
    ...[...books, ...(latest ? [drawMoney(layout, table)] : [])].map((line) => `  ${line}`),
    "",
    ...(over ? describeSession(state) : []),
  ];
}

export function sessionFrame(layout: Layout, source: DiceSource, state: SessionState): FrameContent {
  return {
    view: (size) => draw(layout, source, state, size),
    printed: () => printedLines(layout, source, state),
    short: () => [
      ...(state.latest
        ? []
        : [sessionTitle(layout, source), ...numberedRules(layout).map(printable), "", SHORT_HEADER]),
      describeShortly(layout, state),
      ...(state.over ? ["", ...describeSession(state)] : []),
    ],
    summary: () => [sessionTitle(layout, source), ...describeSession(state)],
  };
}
