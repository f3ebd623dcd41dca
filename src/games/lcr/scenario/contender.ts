// An entry of `compare`: a strategy, which may also say whom its wilds rob.

import { InputError } from "../../../lib/base/errors.ts";
import { keysOf } from "../../../lib/base/lists.ts";
import { either, optional, record, refined, type ValueOf } from "../../../lib/schema/fields.ts";
import { word } from "../../../lib/schema/scalars.ts";
import type { Seat } from "../rules/table.ts";
import { WILD_TARGETS } from "../rules/turn.ts";
import { PRESETS, strategyField, WRITTEN_KEYS } from "../strategy/strategies.ts";
import type { SeatOne } from "./keys.ts";

const entryField = refined(
  record({
    ...WRITTEN_KEYS,
    chance: optional(WRITTEN_KEYS.chance, "The chance of reversing when it holds. Default: 1"),
    strategy: optional(strategyField, "A strategy, in place of when and chance"),
    wildTarget: optional(word(WILD_TARGETS), "Whom the first player's wilds rob"),
  }),
  (entry) => {
    if (entry.strategy !== undefined && (entry.when ?? entry.chance) !== undefined)
      throw new InputError("a compared strategy has both strategy and when or chance; keep one or the other");
    // On its own, a written strategy has its chance filled in.
    return (entry.strategy ?? entry.wildTarget) === undefined ? { ...entry, chance: entry.chance ?? 1 } : entry;
  },
);

export const contenderField = either([word(keysOf(PRESETS)), entryField]);
export type Contender = ValueOf<typeof contenderField>;

const presetNamed = (name: string | undefined): keyof typeof PRESETS | undefined =>
  keysOf(PRESETS).find((preset) => preset === name);

/** An entry with only a target keeps the first player's own strategy, unless it is named after a built-in one. */
export function seatOneOf(entry: Contender): SeatOne {
  if (typeof entry === "string") return { strategy: entry };
  const { name, when, chance, strategy, wildTarget } = entry;
  const written = (when ?? chance) === undefined ? undefined : { name, when, chance: chance ?? 1 };
  return { strategy: strategy ?? written ?? presetNamed(name), wildTarget };
}

/** What reports call the entry, once it is in its seat. */
export function nameOfContender(entry: Contender, { strategy }: Seat): string {
  if (typeof entry === "string") return entry;
  const { name, wildTarget } = entry;
  if (name !== undefined && !(wildTarget && presetNamed(name))) return name;
  return wildTarget ? `${strategy.name} + rob ${wildTarget}` : strategy.name;
}
