// Reads `table.bets`, and refuses a side bet that could never end or that has a line which can never be reached.

import type { Check } from "../../../engine/contract/game.ts";
import { InputError } from "../../../lib/base/errors.ts";
import { folded, quoted } from "../../../lib/base/words.ts";
import { outcomesOf } from "../../../lib/dice/chances.ts";
import {
  dictionary,
  either,
  listOf,
  optional,
  record,
  refined,
  required,
  type ValueOf,
} from "../../../lib/schema/fields.ts";
import { scalar, word } from "../../../lib/schema/scalars.ts";
import { childOf } from "../../../lib/schema/tree.ts";
import { isTaken } from "../rules/bet-names.ts";
import { spotsOf } from "../rules/bets.ts";
import { type CalledThrow, eventNamed } from "../rules/events.ts";
import { EACH_POINT, type SideBet, type TableOptions } from "../rules/options.ts";
import { byPoint, type Shooter } from "../rules/shooter.ts";
import { goalsOf, type SideBetRules } from "../rules/side-bet.ts";
import { pointsOpenTo, type Spot } from "../rules/spot.ts";
import { byFaces } from "../session/rolling.ts";
import { STRATEGY_NAMES } from "../strategy/presets.ts";
import { isClause } from "../strategy/sentence.ts";
import { countKey, flattened, linePayout, MOST_LINES, outcomeKey } from "./payouts.ts";

const MOST_BETS = 20;
const MOST_GOALS = 21;

const betName = refined(
  scalar("up to 40 letters, digits, - and _, starting with a letter", { type: "string" }, (typed) =>
    /^[a-z][\w -]{0,39}$/i.test(typed.trim()) ? typed.trim().toLowerCase().replace(/ +/g, "-") : undefined,
  ),
  (name) => {
    if (isTaken(name))
      throw new InputError(
        `the name ${name} is taken by a built-in bet; choose another, or change that bet under table.pays`,
      );
    if (STRATEGY_NAMES.some((own) => folded(own) === folded(name)) || isClause(name))
      throw new InputError(`the name ${name} is taken: it means something else in a strategy; choose another`);
    return name;
  },
);

const NEVER_ENDS =
  'this bet could never end; say what ends it, as in "until: seven", "until: seven-out" or "until: 10 rolls"';

const untilField: typeof outcomeKey = {
  ...outcomeKey,
  read(node, name, faults) {
    if (node.kind === "text" && /^(never|none|for ?ever)$/i.test(node.text.trim())) throw new InputError(NEVER_ENDS);
    return outcomeKey.read(node, name, faults);
  },
};

const KEYS = {
  collect: optional(
    either([word([EACH_POINT]), listOf(outcomeKey, 1, MOST_GOALS, "a thing to collect")]),
    "Pays by how many of these totals, pairs or outcomes come before the end",
  ),
  count: optional(
    refined(
      scalar("points made, pass wins, rolls, or another event", { type: ["string", "integer"] }, (typed) =>
        typed.trim().toLowerCase(),
      ),
      (typed) => eventNamed(typed.replace(/,? or |, /g, "/")),
    ),
    "Pays by how often this happens, the last roll included",
  ),
  until: optional(untilField, "What ends the bet: seven, seven-out, 10 rolls or another outcome. Default: one roll"),
  opens: optional(
    word(["always", "come-out", "point on", "new shooter", "after a 7"]),
    "When the bet can be made. Default: when a casino would take it",
  ),
  pays: required(dictionary(outcomeKey, linePayout, MOST_LINES), "What each outcome, or each count, pays"),
};

const byOutcome = record(KEYS);
const byCount = record({ ...KEYS, pays: dictionary(countKey, linePayout, MOST_LINES) });

const sideBetField = refined(
  {
    ...byOutcome,
    read(node, ...rest) {
      const [pays, counts] = [childOf(node, "pays"), childOf(node, "collect") ?? childOf(node, "count")];
      if (pays?.kind === "text")
        throw new InputError(`pays must say what the payout is for, as in {${counts ? 4 : 12}: ${pays.text}}`);
      const bare = pays?.kind === "map" && pays.entries.find(({ value }) => value.kind === "empty");
      if (bare)
        throw new InputError(
          `${quoted(bare.key)} in pays has no payout; outcomes that share one are written as in "2 or 12: 15"`,
        );
      return (counts ? byCount : byOutcome).read(node, ...rest);
    },
  },
  (bet) => {
    const { collect, count, until, pays } = bet;
    const twice = Array.isArray(collect) && collect.find((own, index) => collect.indexOf(own) < index);
    if (twice) throw new InputError(`collect has ${twice} twice; keep one, or write ${quoted(`${twice} twice`)}`);
    if (collect && count) throw new InputError("collect and count both say what the bet pays by; keep one");
    if ((collect ?? count) && !until) throw new InputError(NEVER_ENDS);
    if (Object.keys(pays).length === 0) throw new InputError("pays has no lines; add one, such as {12: 30}");
    const losing = until && !(collect ?? count) && Object.keys(pays).find((key) => pays[key] === "loses");
    if (losing)
      throw new InputError(
        `a line that loses would not end the bet; for that, write ${quoted(`until: ${until} or ${losing}`)}`,
      );
    return bet;
  },
);

export const sideBetsField = refined(dictionary(betName, sideBetField, MOST_BETS), (bets) => {
  const names = Object.keys(bets);
  const twin = names.find((name, index) => names.slice(0, index).some((other) => folded(other) === folded(name)));
  if (twin) throw new InputError(`the name ${twin} is taken by another of these bets; choose another`);
  return bets;
});

export function sideBetsOf(written: ValueOf<typeof sideBetsField> = {}): Record<string, SideBet> {
  return Object.fromEntries(
    Object.entries(written).map(([name, bet]) => [name, { ...bet, pays: Object.fromEntries(flattened(bet.pays)) }]),
  );
}

/** Why a bet makes no sense with any dice, if so; with the key of the line at fault. */
function faultIn(spot: Spot, side: SideBetRules, { crapless }: TableOptions): [why: string, line?: string] | undefined {
  const { bet, lines, states } = side;
  const [impossible] = states.impossibleEvents;
  if (impossible)
    return [`${quoted(impossible)} can never happen at this table${bet.collect ? " before the bet ends" : ""}`];
  const { lines: paid, ends } = states.walk(pointsOpenTo(spot, crapless));
  if (!ends) return [`it could never end, since ${quoted(bet.until ?? "")} may never come`];
  const idle = lines.find(({ ratio }, index) => ratio[0] >= 0 && !paid.has(index));
  if (!idle) return undefined;
  const goals = goalsOf(bet, crapless).length;
  const cause =
    bet.collect && idle.least > goals
      ? `it collects only ${goals}`
      : bet.until === undefined && /\b(and|then|times|rolls)\b/.test(idle.label)
        ? 'the bet lasts one roll; add "until"'
        : "the bet ends first, or a higher line is always reached with it";
  return [`the line ${quoted(idle.key)} can never be reached: ${cause}`, idle.key];
}

/** Checks the table's own bets, and the built-in ones whose lines it has changed. Returns whether all are sound. */
export function checkSideBets(table: TableOptions, check: Check): boolean {
  const changed = Object.keys(table.pays);
  return spotsOf(table)
    .map((spot) => {
      const { name, side } = spot;
      const isOwn = Object.hasOwn(table.bets, name);
      if (!side || !(isOwn || changed.some((path) => path.startsWith(`${name} `)))) return true;
      const path = isOwn ? ["table", "bets", name] : ["table", "pays", name];
      const found = check.attempt(path, () => ({ fault: faultIn(spot, side, table) }));
      const [why, line] = found?.fault ?? [];
      if (why) check.fault(line ? [...path, ...(isOwn ? ["pays"] : []), line] : path, `${name}: ${why}`);
      return found !== undefined && !why;
    })
    .every(Boolean);
}

/** A roll less likely than this is too rare to wait for. */
const RAREST = 1e-4;

/** Why one of these bets could stay up for ever on weighted dice, if so. */
export function whyNeverDecided(bets: readonly string[], table: TableOptions, shooter: Shooter): string | undefined {
  if (!shooter.weighting) return undefined;
  const likely = byPoint(shooter, (chances) =>
    outcomesOf(chances, byFaces).flatMap(({ dice, ways, outOf }) => (ways / outOf >= RAREST ? byFaces(dice) : [])),
  );
  const can = ({ point, low, total }: CalledThrow): boolean => likely(point).includes(byFaces([low, total - low]));
  const stuck = spotsOf(table).find(
    (spot) =>
      bets.includes(spot.name) &&
      spot.side?.states.walk(pointsOpenTo(spot, table.crapless).slice(0, 1), can).ends === false,
  );
  return (
    stuck &&
    `with these dice ${stuck.name} could never end, since ${quoted(stuck.side?.bet.until ?? "")} all but never comes`
  );
}
