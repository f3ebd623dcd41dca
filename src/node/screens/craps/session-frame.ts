// One roll of a session: on the screen, in print and as events.
import { counted, grouped, money, signedMoney } from "../../../core/base/numbers.ts";
import { printable } from "../../../core/base/words.ts";
import { callOf, OFF } from "../../../core/games/craps/rules.ts";
import type { Layout } from "../../../core/games/craps/session/layout.ts";
import type { Ending } from "../../../core/games/craps/session/session.ts";
import type { State } from "../../../core/games/craps/session/state.ts";
import { describePlan } from "../../../core/wording/craps/plan.ts";
import { banner, clipped, FULL_WIDTH, packed, padded, type Size, wrapped } from "../../terminal/layout.ts";
import { bad, bold, faint, good } from "../../terminal/style.ts";
import type { Frame } from "../../terminal/viewer.ts";
import { describeSource, type Source } from "../screens.ts";
import { CALL_STYLES, describeCall, describeRoll, drawPuck, drawRoll, TITLE } from "./felt.ts";
import { describeEntry, type Entry, eventOf } from "./journal.ts";
import type { Roll } from "./rolls.ts";

export interface Moment {
  state: State;
  rolls: number;
  wagered: number;
  /** Absent before the first roll. */
  latest?: { roll: Roll; pointBefore: number; bets: Entry[]; payouts: Entry[]; net: number; onTable: number };
  /** Why the player has stopped betting. */
  ending: Ending | undefined;
  /** On the last roll only: what came down after it, and how many recorded rolls were not needed. */
  close?: { bets: Entry[]; unused: number };
}

type Section = [label: string, items: string[]];

const LABEL = 10;

const ENDINGS: Record<Ending, string> = {
  win: "the goal was reached",
  ruin: "the rail could not cover a bet",
  loss: "the loss limit was reached",
  shooters: "the last shooter sevened out",
  decisions: "the count of decisions was reached",
  rolls: "the count of rolls was reached",
};

function moneyOf({ plan }: Layout, { net, onTable }: State): string {
  const rail = plan.bankroll < Infinity ? money(plan.bankroll + net - onTable) : "unlimited";
  const style = net > 0 ? good : net < 0 ? bad : bold;
  return `Rail: ${rail}   On the table: ${money(onTable)}   Net: ${style(signedMoney(net))}`;
}

function callIn({ plan }: Layout, { latest }: Moment): string {
  if (!latest) return "A new shooter is coming out.";
  const call = callOf(latest.pointBefore, latest.roll.total, plan.table.crapless);
  return CALL_STYLES[call](describeCall(latest.pointBefore, latest.roll.total, call));
}

function sectionsOf({ spots }: Layout, { latest, state, close }: Moment): Section[] {
  const up = spots.flatMap(({ name }, spot) => {
    const off = state.point === OFF && state.working[spot] === 0 ? " (off)" : "";
    return state.stakes[spot] > 0 ? [`${name} ${money(state.stakes[spot])}${off}`] : [];
  });
  return [
    ["Bets:", latest?.bets.map(describeEntry) ?? []],
    ["Dealer:", latest?.payouts.map(describeEntry) ?? []],
    ["Then:", close?.bets.map(describeEntry) ?? []],
    ["Still up:", up],
  ];
}

function drawSections(sections: readonly Section[], arrange: (items: string[]) => string[]): string[] {
  return sections.flatMap(([label, items]) =>
    arrange(items).map((line, row) => faint(padded(row === 0 ? label : "", LABEL)) + line),
  );
}

function outcomeOf({ state, rolls, wagered, ending, close }: Moment): string[] {
  const unfinished = close ? "The recorded dice ran out." : "The session was left unfinished.";
  return [
    ending ? `Betting stopped: ${ENDINGS[ending]}.` : unfinished,
    `Net ${bold(signedMoney(state.net))} after ${counted(rolls, "roll")}, with ${money(wagered)} wagered.`,
    ...(state.onTable > 0 ? [`The ${money(state.onTable)} still on the table counts at cost.`] : []),
    ...(close?.unused ? [`That leaves ${counted(close.unused, "recorded roll")} unused.`] : []),
  ];
}

function draw(layout: Layout, source: Source, moment: Moment, { columns, rows }: Size): string[] {
  const { plan } = layout;
  const { state, rolls, latest, ending, close } = moment;
  const width = Math.max(2 * LABEL, Math.min(columns, FULL_WIDTH));
  const top = [
    banner(TITLE, printable(describeSource(source)), columns),
    `Roll: ${grouped(rolls)}   ${moneyOf(layout, state)}`,
    ...drawPuck(state.point, plan.table.crapless),
    ...drawRoll(latest?.roll, callIn(layout, moment)),
  ];
  const runOut = ending ? [`No new bets: ${ENDINGS[ending]}. Those still up play on.`] : [];
  const bottom = close ? wrapped(outcomeOf(moment).join(" "), width) : runOut;
  const room = rows - top.length - bottom.length;
  const sections = sectionsOf(layout, moment);
  const roomy = latest
    ? drawSections(sections, (items) => items.flatMap((item) => wrapped(item, width - LABEL)))
    : describePlan(plan).flatMap((line) => wrapped(printable(line), width));
  const tight = roomy.length > room && latest ? drawSections(sections, (items) => packed(items, width - LABEL)) : roomy;
  return [...top, ...(tight.length < room ? [""] : []), ...clipped(tight, room), ...bottom];
}

function tell(layout: Layout, title: string, moment: Moment): string[] {
  const { state, rolls, latest, close } = moment;
  const opening = latest
    ? [`Roll ${rolls}: ${describeRoll(latest.roll)}. ${callIn(layout, moment)}`]
    : [title, ...describePlan(layout.plan).flatMap((line) => wrapped(printable(line), FULL_WIDTH))];
  const books = drawSections(sectionsOf(layout, moment), (items) => packed(items, FULL_WIDTH - LABEL - 2));
  return [
    ...opening,
    ...[...books, ...(latest ? [moneyOf(layout, state)] : [])].map((line) => `  ${line}`),
    "",
    ...(close ? outcomeOf(moment) : []),
  ];
}

function eventsOf({ plan }: Layout, { state, rolls, wagered, latest, ending, close }: Moment): object[] {
  const events: object[] = [];
  if (latest) {
    const rail = plan.bankroll < Infinity ? (plan.bankroll + latest.net - latest.onTable) / 100 : null;
    const thrown = { event: "throw", ...latest.roll, net: latest.net / 100, point: state.point, rail };
    events.push(...latest.bets.map(eventOf), thrown, ...latest.payouts.map(eventOf));
  }
  if (close) {
    const end = { event: "end", net: state.net / 100, rolls, wagered: wagered / 100, ending: ending ?? null };
    events.push(...close.bets.map(eventOf), close.unused > 0 ? { ...end, unused: close.unused } : end);
  }
  return events;
}

export function sessionFrame(layout: Layout, source: Source, moment: Moment): Frame {
  const title = (): string => printable(`Craps with ${layout.plan.strategy.name}, ${describeSource(source)}`);
  return {
    last: moment.close !== undefined,
    view: (size) => draw(layout, source, moment, size),
    told: () => tell(layout, title(), moment),
    events: () => eventsOf(layout, moment),
    summary: () => [title(), ...outcomeOf(moment)],
  };
}
