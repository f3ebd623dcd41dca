// Several optimal seats: a policy from which none can gain by playing otherwise. Layer by layer, the seats' chances
// are worked out for the choices as they stand, and then every choice moves towards the best reply.

import type { Progress } from "../../../engine/contract/worker.ts";
import { potMayShrink } from "../rules/table.ts";
import type { Policy } from "../strategy/policy.ts";
import type { Chain } from "./chain.ts";
import { Choices } from "./choices.ts";
import { type Layer, layersOf } from "./layers.ts";
import type { Prospects } from "./prospects.ts";

const MOST_ROUNDS = 100;
/** Close enough to choose by. */
const ROUGHLY = 1e-10;
/** Where the pot can shrink, a low layer leans on the top one, so all are gone over again until they hold still. */
const MOST_PASSES = 12;
const STILL = 1e-8;

/** Returns how far the chances were from fitting the other layers. */
function balance(layer: Layer, all: readonly Prospects[], choices: readonly Choices[]): number {
  const settle = (): number => Math.max(...all.map((prospects) => prospects.settle(layer, ROUGHLY)));
  const misfit = settle();
  for (let round = 0, moved = true; moved && round < MOST_ROUNDS; round++) {
    moved = choices.map((own) => own.improve()).includes(true);
    settle();
  }
  return misfit;
}

/** Fills in `policy`. `all` are the prospects under it of one seat for each of its parts. */
export function findEquilibrium(chain: Chain, policy: Policy, all: readonly Prospects[], progress?: Progress): void {
  const layers = [...layersOf(chain, false)];
  const passes = potMayShrink(chain.table) ? MOST_PASSES : 1;
  for (let pass = 0, misfit = 1; pass < passes && misfit > STILL; pass++) {
    misfit = 0;
    for (const layer of layers) {
      const choices = all.map((prospects) => new Choices(prospects, policy, layer));
      misfit = Math.max(misfit, balance(layer, all, choices));
      progress?.((pass + layer.end / chain.states.count) / passes);
    }
  }
}
