// An LCR table in words.

import { groupBy, keysOf, unique } from "../../base/lists.ts";
import { listedBriefly } from "../../base/words.ts";
import { CLASSIC_FACES, withWild } from "../../games/lcr/schema.ts";
import { nameOfRule, PRESETS, strategyOf } from "../../games/lcr/strategies.ts";
import { hasWilds, type Seat, type Strategy, type Table } from "../../games/lcr/table.ts";
import type { Swept } from "../../scenario/sweep.ts";

/** What a strategy does, such as "reverse when chips > 3"; undefined for a built-in one, whose name says it. */
function ruleOf({ name, when, chance, optimal }: Strategy): string | undefined {
  const rule = nameOfRule(when?.text, chance);
  const preset = keysOf(PRESETS).find((known) => known === name);
  const standard = preset && strategyOf(preset);
  if (optimal || (standard && nameOfRule(standard.when?.text, standard.chance) === rule)) return undefined;
  return `reverse ${when ? "when " : ""}${rule}`;
}

export function describeStrategy(strategy: Strategy): string {
  const rule = ruleOf(strategy);
  if (rule === undefined) return `"${strategy.name}"`;
  return strategy.name === nameOfRule(strategy.when?.text, strategy.chance)
    ? `"${rule}"`
    : `"${strategy.name}" (${rule})`;
}

function robbingOf(target: Swept): string {
  return `robbing the ${target === "left" || target === "right" ? "nearest on the " : ""}${target}`;
}

export function sweptAtTable({ seats }: Table, key: string, value: Swept, comparing: boolean): string | undefined {
  const [, seat, own = key] = /^players\.(\d+)\.(.*)/.exec(key) ?? [];
  const who = seat === undefined ? undefined : seats[Number(seat)]?.name;
  if (own === "wildTarget") return `${who ?? "everyone"} ${robbingOf(value)}`;
  if (own === "strategy") return `${who ?? (comparing ? "opponents" : "everyone")} playing "${value}"`;
  if (key === "wilds") return value ? "wilds" : "no wilds";
  if (key === "first") return value === "random" ? "a random starter" : `seat ${value} starting`;
  if (key === "faces") return `dice that show ${value}`;
  return (key === "players" || key === "chips") && typeof value === "number" ? `${value} ${key}` : undefined;
}

/** Whom the compared strategies play against. */
export function opponentsAt({ seats }: Table, ownFigure: boolean): string {
  const names = unique(seats.slice(1).map(({ strategy }) => `"${strategy.name}"`));
  const who = ownFigure ? "" : `when ${seats[0].name} plays each strategy `;
  return `${who}against ${seats.length - 1} opponents who play ${listedBriefly(names, 3)}`;
}

export function settingOfTable(table: Table, comparing: boolean): string[] {
  const { seats, chips, faces, first } = table;
  const robbing = ({ wildTarget }: Seat): string => (hasWilds(table) ? `, ${robbingOf(wildTarget)}` : "");
  const style = (seat: Seat): string => describeStrategy(seat.strategy) + robbing(seat);
  const rule = ruleOf(seats[0].strategy);
  const styles = [...groupBy(seats.slice(comparing ? 1 : 0), style)];
  const everyone = comparing ? "The others play" : "Everyone plays";
  const who = (group: Seat[]): string =>
    `${listedBriefly(group.map(({ name }) => name))} ${group.length === 1 ? "plays" : "play"}`;
  return [
    `${seats.length} players with ${chips} chips each, and dice that show ${faces}; ${first === undefined ? "a random player" : (seats.at(first)?.name ?? "no one")} starts.`,
    ...(comparing
      ? [`${seats[0].name} plays each compared strategy${robbing(seats[0])}.`, ...(rule ? [`${rule}.`] : [])]
      : []),
    ...styles.map(([how, group]) => `${styles.length === 1 ? everyone : who(group)} ${how}.`),
  ];
}

export function titleOfTable({ seats, chips, faces }: Table): string[] {
  const dice = faces === CLASSIC_FACES ? [] : [faces === withWild(CLASSIC_FACES) ? "wilds" : `dice ${faces}`];
  return ["LCR", `${seats.length} players with ${chips} chips`, ...dice];
}
