// The whole policy as text. It has only numbers and a few fixed words, so nothing needs quoting.

import { utf8 } from "../../../lib/base/bytes.ts";
import { times } from "../../../lib/base/lists.ts";
import { isEquilibrium, optimalSeats } from "../rules/table.ts";
import { opponentsWithChips } from "../rules/turn.ts";
import { SURE } from "../strategy/policy.ts";
import type { Chain } from "./chain.ts";
import type { OptimalPlay } from "./optimal.ts";

/** One row for each choice of an optimal seat. One seat that only reverses needs none of the last four columns. */
export function policyCsv(chain: Chain, { policy, gains }: OptimalPlay): Uint8Array {
  const { players, count } = chain.states;
  const plain = !isEquilibrium(chain.table) && !policy.victims.some(Boolean);
  const lines: string[] = [];
  const add = (cells: unknown[], more: unknown[]): void => void lines.push([...cells, ...(plain ? [] : more)].join());
  add(
    [...times(players, (seat) => `seat_${seat + 1}`), "pot", "choice", "gain"],
    ["mover", "reverse_chance", "wilds", "victim"],
  );

  for (const mover of optimalSeats(chain.table)) {
    const lying = (index: number): number[] => {
      const { chips, pot } = chain.stateAt(index);
      return [...times(players, (seat) => chips[(seat - mover + players) % players]), pot];
    };
    gains[mover]?.forEach((gain, index) => {
      if (Number.isNaN(gain)) return;
      const chance = (policy.reverses[mover]?.[index] ?? 0) / SURE;
      const choice = chance === 0 ? "normal" : chance === 1 ? "reverse" : "mix";
      add([...lying(index), choice, Number(gain.toPrecision(6))], [mover + 1, chance, "", ""]);
    });
    policy.victims[mover]?.forEach((distance, place) => {
      const [index, wilds] = [place % count, Math.floor(place / count) + 1];
      if (distance === 0 || opponentsWithChips(chain.states.chipsAt(index), 0) < 2) return;
      add([...lying(index), "rob", ""], [mover + 1, "", wilds, ((mover + distance) % players) + 1]);
    });
  }
  return utf8(`${lines.join("\n")}\n`);
}
