// Chooses the SIMD engine or the reference engine for each variant.

import { InputError } from "../../lib/base/errors.ts";
import { unique } from "../../lib/base/lists.ts";
import { hasSimd } from "../../lib/wasm/program.ts";
import type { EngineName } from "../contract/worker.ts";
import { type Scenario, type Variant, variantsOf } from "../scenario/resolve.ts";

export const ENGINE_CHOICES = ["auto", "simd", "reference"] as const;
export type EngineChoice = (typeof ENGINE_CHOICES)[number];

/** An explicit `simd` never falls back: it throws for a variant that the kernel cannot play. */
export function chooseEngines(scenario: Scenario, choice: EngineChoice): Map<Variant, EngineName> {
  const missing = choice === "reference" || hasSimd() ? undefined : "this Node.js or processor has no WebAssembly SIMD";
  return new Map(
    variantsOf(scenario).map((variant) => {
      const why = missing ?? variant.model.job.beyondKernel;
      if (why && choice === "simd")
        throw new InputError(`--engine: simd cannot play ${variant.label}: ${why}; use --engine auto`);
      const isTooFew = choice === "auto" && (scenario.games ?? Infinity) < (variant.model.job.kernelPaysFrom ?? 0);
      return [variant, why || isTooFew || choice === "reference" ? "reference" : "simd"];
    }),
  );
}

/** The engine's name for run.json, or "mixed" if more than one was used. */
export function engineUsed(engines: Iterable<string>): string {
  const used = unique(engines);
  return used.length === 1 ? used[0] : "mixed";
}
