// One roll of a session: on the screen, and in print.

import { describeSource, type DiceSource } from "../../../engine/play/dice-source.ts";
import { grouped, money, signedMoney } from "../../../lib/base/numbers.ts";
import { printable } from "../../../lib/base/words.ts";
import { banner, clipped, FULL_WIDTH, packed, padded, type Size, wrapped } from "../../../node/terminal/layout.ts";
import { bad, bold, faint, good, notice } from "../../../node/terminal/style.ts";
import type { Frame } from "../../../node/terminal/viewer.ts";
import type { Entry } from "../play/journal.ts";
import { betsUp, planOn, railOf, type SessionState } from "../play/session.ts";
import {
  describeBetUp,
  describeEntry,
  describeRunOut,
  describeSession,
  describeSessionCall,
} from "../play/words/dealer.ts";
import { describeRoll } from "../play/words/roll.ts";
import { describePlan } from "../report/plan.ts";
import type { Layout } from "../session/layout.ts";
import type { State } from "../session/state.ts";
import { drawCall, drawPuck, drawRoll, TITLE } from "./felt.ts";

type Section = [label: string, items: string[]];

const LABEL = 10;

function drawMoney({ plan }: Layout, table: State): string {
  const { net, onTable } = table;
  const rail = plan.bankroll < Infinity ? money(railOf(plan, table)) : "unlimited";
  const style = net > 0 ? good : net < 0 ? bad : bold;
  return `Rail: ${rail}   On the table: ${money(onTable)}   Net: ${style(signedMoney(net))}`;
}

function drawEntry(entry: Entry): string {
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

function titleOf({ plan }: Layout, source: DiceSource): string {
  return `Craps with ${printable(plan.strategy.name)}, ${describeSource(source)}`;
}

function tell(layout: Layout, source: DiceSource, state: SessionState): string[] {
  const { table, rolls, latest, over } = state;
  const opening = latest
    ? [`Roll ${rolls}: ${describeRoll(latest.roll)}. ${describeSessionCall(latest)}`]
    : [titleOf(layout, source), ...drawPlan(layout, source, FULL_WIDTH)];
  const books = drawSections(sectionsOf(layout, state), (items) => packed(items, FULL_WIDTH - LABEL - 2));
  return [
    ...opening,
    ...[...books, ...(latest ? [drawMoney(layout, table)] : [])].map((line) => `  ${line}`),
    "",
    ...(over ? describeSession(state) : []),
  ];
}

export function sessionFrame(layout: Layout, source: DiceSource, state: SessionState): Frame {
  return {
    last: state.over,
    view: (size) => draw(layout, source, state, size),
    told: () => tell(layout, source, state),
    summary: () => [titleOf(layout, source), ...describeSession(state)],
  };
}
