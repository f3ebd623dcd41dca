// Chooses the SIMD engine or the reference engine for each variant.

import { InputError } from "../../lib/base/errors.ts";
import { unique } from "../../lib/base/lists.ts";
import { hasSimd } from "../../lib/wasm/program.ts";
import type { EngineName, Job } from "../contract/worker.ts";
import { type Scenario, type Variant, variantsOf } from "../scenario/resolve.ts";

export const ENGINE_CHOICES = ["auto", "simd", "reference"] as const;
export type EngineChoice = (typeof ENGINE_CHOICES)[number];

let isSimdThere: boolean | undefined;

/** An explicit `simd` never falls back: it throws for a variant that the kernel cannot play. */
export function engineFor(job: Job, label: string, games: number, choice: EngineChoice): EngineName {
  if (choice === "reference") return choice;
  isSimdThere ??= hasSimd();
  const why = isSimdThere ? job.beyondKernel : "this Node.js or processor has no WebAssembly SIMD";
  if (why && choice === "simd") throw new InputError(`--engine: simd cannot play ${label}: ${why}; use --engine auto`);
  return why || (choice === "auto" && games < (job.kernelPaysFrom ?? 0)) ? "reference" : "simd";
}

export function chooseEngines(scenario: Scenario, choice: EngineChoice): Map<Variant, EngineName> {
  return new Map(
    variantsOf(scenario).map((own) => [own, engineFor(own.model.job, own.label, scenario.games ?? Infinity, choice)]),
  );
}

/** The engine's name for run.json, or "mixed" if more than one was used. */
export function engineUsed(engines: Iterable<string>): string {
  const used = unique(engines);
  return used.length === 1 ? used[0] : "mixed";
}
