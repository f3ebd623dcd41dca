// Describes an LCR table in words: its deal, house rules, strategies and swept values.

import type { Swept } from "../../../engine/scenario/sweep.ts";
import { groupBy, keysOf, unique } from "../../../lib/base/lists.ts";
import { counted, dollars } from "../../../lib/base/numbers.ts";
import { listedBriefly } from "../../../lib/base/words.ts";
import { chipsEach, hasWilds, type Seat, type Strategy, type Table } from "../rules/table.ts";
import { STANDARD_RULES } from "../rules/turn.ts";
import { CLASSIC_FACES, withWild } from "../scenario/keys.ts";
import { nameOfRule, PRESETS, strategyOf } from "../strategy/strategies.ts";

/** What a strategy does, such as "reverse when chips > 3"; undefined for a built-in one, whose name says it. */
function ruleOf({ name, when, chance, optimal }: Strategy): string | undefined {
  const rule = nameOfRule(when?.text, chance);
  const preset = keysOf(PRESETS).find((known) => known === name);
  const standard = preset && strategyOf(preset);
  if (optimal || (standard && nameOfRule(standard.when?.text, standard.chance) === rule)) return undefined;
  return `reverse ${when ? "when " : ""}${rule}`;
}

function describeStrategy(strategy: Strategy): string {
  const rule = ruleOf(strategy);
  if (rule === undefined) return `"${strategy.name}"`;
  return strategy.name === nameOfRule(strategy.when?.text, strategy.chance)
    ? `"${rule}"`
    : `"${strategy.name}" (${rule})`;
}

export function describeDeal(table: Table): string {
  const [{ seats, pot }, each] = [table, chipsEach(table)];
  const chips =
    each === undefined
      ? `${listedBriefly(
          seats.map(({ chips }) => chips),
          12,
        )} chips`
      : `${counted(each, "chip")} each`;
  return `${seats.length} players with ${chips}${pot > 0 ? ` and ${pot} in the pot` : ""}`;
}

export const THREE_WILDS_DO = { win: "win at once", pot: "take the pot", rob: "rob three times" };

/** A line on the rules that differ from the standard ones, and on the stake; none if there is nothing to say. */
export function describeHouseRules(table: Table): string[] {
  const { reverse, reversePrice, threeWilds, lastRoll, stake } = table;
  const takesPot = hasWilds(table) && threeWilds === "pot";
  // Classic LCR and LCR Wild, as sold, have no reverse, so they are named and not listed as house rules.
  const sold = reverse
    ? undefined
    : !hasWilds(table)
      ? "Classic LCR: no one may reverse."
      : takesPot
        ? "LCR Wild: no one may reverse, and three wilds take the pot."
        : undefined;
  const rules = [
    !reverse && !sold && "no one may reverse",
    reverse && reversePrice !== STANDARD_RULES.reversePrice && `a reverse costs ${reversePrice} chips`,
    !sold && hasWilds(table) && threeWilds !== STANDARD_RULES.threeWilds && `three wilds ${THREE_WILDS_DO[threeWilds]}`,
    lastRoll && "the last player with chips must throw once more and lose none",
  ].filter((rule) => rule !== false);
  const sentences = [
    sold,
    rules.length > 0 && `House rules: ${rules.join("; ")}.`,
    stake !== undefined && `A chip is worth ${dollars(stake)}.`,
  ].filter(Boolean);
  return sentences.length > 0 ? [sentences.join(" ")] : [];
}

export function robbingOf(target: Swept): string {
  if (target === "optimal") return "robbing optimally";
  return `robbing the ${target === "left" || target === "right" ? "nearest on the " : ""}${target}`;
}

export function sweptAtTable({ seats }: Table, key: string, value: Swept, comparing: boolean): string | undefined {
  const [, seat, own = key] = /^players\.(\d+)\.(.*)/.exec(key) ?? [];
  const who = seat === undefined ? undefined : seats[Number(seat)]?.name;
  if (own === "wildTarget") return `${who ?? "everyone"} ${robbingOf(value)}`;
  const isShared = !comparing && seats.every(({ strategy }) => strategy.name === seats[0].strategy.name);
  if (own === "strategy") return `${who ?? (isShared ? "everyone" : "opponents")} playing "${value}"`;
  if (own === "chips" && who !== undefined) return `${who} holding ${value}`;
  if (key === "reverse") return value ? "reverses" : "no reverses";
  if (key === "reversePrice") return `reverses at ${value} chips`;
  if (key === "threeWilds")
    return `three wilds that ${THREE_WILDS_DO[value as Table["threeWilds"]] ?? THREE_WILDS_DO.win}`;
  if (key === "lastRoll") return value ? "a last roll" : "no last roll";
  if (key === "pot") return `${value} in the pot`;
  if (key === "wilds") return value ? "wilds" : "no wilds";
  if (key === "first") return value === "random" ? "a random starter" : `seat ${value} starting`;
  if (key === "faces") return `dice that show ${value}`;
  return (key === "players" || key === "chips") && typeof value === "number"
    ? counted(value, key.slice(0, -1))
    : undefined;
}

/** Whom the compared strategies play against. */
export function opponentsAt({ seats }: Table, ownFigure: boolean): string {
  const names = unique(seats.slice(1).map(({ strategy }) => `"${strategy.name}"`));
  const who = ownFigure ? "" : `when ${seats[0].name} plays each strategy `;
  const others = seats.length === 2 ? "an opponent who plays" : `${seats.length - 1} opponents who play`;
  return `${who}against ${others} ${listedBriefly(names, 3)}`;
}

/** How a computer plays; undefined if the rules leave it nothing to choose. */
export function describeStyle(table: Table, { strategy, wildTarget }: Seat): string | undefined {
  const parts = [table.reverse && describeStrategy(strategy), hasWilds(table) && robbingOf(wildTarget)];
  return parts.filter((part) => part !== false).join(", ") || undefined;
}

export function settingOfTable(table: Table, comparing: boolean): string[] {
  const { seats, faces, first } = table;
  const robbing = ({ wildTarget }: Seat): string => (hasWilds(table) ? `, ${robbingOf(wildTarget)}` : "");
  const style = (seat: Seat): string => describeStrategy(seat.strategy) + robbing(seat);
  const rule = ruleOf(seats[0].strategy);
  const styles = [...groupBy(seats.slice(comparing ? 1 : 0), style)];
  const everyone = comparing ? "The others play" : "Everyone plays";
  const who = (group: Seat[]): string =>
    `${listedBriefly(group.map(({ name }) => name))} ${group.length === 1 ? "plays" : "play"}`;
  return [
    `${describeDeal(table)}, and dice that show ${faces}; ${first === undefined ? "a random player" : (seats.at(first)?.name ?? "no one")} starts.`,
    ...describeHouseRules(table),
    ...(comparing
      ? [`${seats[0].name} plays each compared strategy${robbing(seats[0])}.`, ...(rule ? [`${rule}.`] : [])]
      : []),
    ...(table.reverse || hasWilds(table) ? styles : []).map(
      ([how, group]) => `${styles.length === 1 ? everyone : who(group)} ${how}.`,
    ),
  ];
}

/** Leaves out the `1 *`, `+ 0` and `0 * name` that params leave in a sum. */
function withoutIdleTerms(condition: string): string {
  return condition
    .replace(/ [-+] 0( \* \w+)?(?= [-+<>=]| and | or |\)|$)/g, "")
    .replace(/(?<=^|\(|[<>=] )(0( \* \w+)? \+ )/g, "")
    .replace(/(?<=^|\(|[-+<>=] )1 \* /g, "");
}

/** When the first seat with a condition reverses, with the values of its params in place. */
export function describeRules({ seats }: Table): string[] {
  const { name, strategy } = seats.find((seat) => seat.strategy.when) ?? seats[0];
  return strategy.when
    ? [`${name} reverses when ${nameOfRule(withoutIdleTerms(strategy.when.text), strategy.chance)}.`]
    : [];
}

export function titleOfTable(table: Table): string[] {
  const [{ seats, faces, lastRoll }, each] = [table, chipsEach(table)];
  const dice = faces === CLASSIC_FACES ? [] : [faces === withWild(CLASSIC_FACES) ? "wilds" : `dice ${faces}`];
  return [
    "LCR",
    `${seats.length} players with ${each === undefined ? "unequal chips" : counted(each, "chip")}`,
    ...dice,
    ...(lastRoll ? ["last roll"] : []),
  ];
}

/** A built-in strategy, in a list to choose from. */
export function describePreset(name: keyof typeof PRESETS): string {
  return name === "never" ? "never reverses" : `${name}: reverses ${PRESETS[name].reverses}`;
}
