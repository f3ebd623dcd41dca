// Has the pool solve each variant once, and prepare what the variant's engines need.

import { sum } from "../../lib/base/lists.ts";
import type { Effort, Solution } from "../contract/worker.ts";
import type { Variant } from "../scenario/resolve.ts";
import type { Pool } from "./pool.ts";

export class SolveQueue {
  /** The solutions finished so far. */
  readonly solutions = new Map<Variant, Solution>();
  readonly #pool: Pool;
  readonly #effort: Effort;
  readonly #variants: number;
  readonly #asked = new Map<Variant, Promise<void>>();
  readonly #shares = new Map<Variant, number>();
  /** The progress of the current prepare task, from 0 to 1; undefined if none is running. */
  prepared: number | undefined;

  constructor(pool: Pool, effort: Effort, variants = 1) {
    this.#variants = variants;
    this.#pool = pool;
    this.#effort = effort;
  }

  /** The number of variants solved, counting unfinished ones as fractions. */
  get solved(): number {
    return sum(this.#shares.values());
  }

  solve(variant: Variant, prepared?: Uint8Array): Promise<void> {
    const asked = this.#asked.get(variant) ?? this.#solve(variant, prepared);
    // The promise may reject long before it is awaited, which must not be an unhandled rejection.
    asked.catch(() => {});
    this.#asked.set(variant, asked);
    return asked;
  }

  async solveAll(variants: readonly Variant[]): Promise<void> {
    await Promise.all(variants.map((variant) => this.solve(variant)));
  }

  async prepare({ model: { job }, label }: Variant): Promise<Uint8Array | undefined> {
    if (!job.needsPreparing) return undefined;
    const onProgress = (share: number): void => {
      this.prepared = share;
    };
    onProgress(0);
    const prepared = await this.#pool.run({ kind: "prepare", job }, { labels: [label], onProgress });
    this.prepared = undefined;
    return prepared;
  }

  async #solve(variant: Variant, prepared: Uint8Array | undefined): Promise<void> {
    const onProgress = (share: number): void => void this.#shares.set(variant, share);
    const { asked, headlines, metrics } = variant.model.outline;
    const { metric } = headlines[0];
    const plain = metrics[metric].sharpens ?? metric;
    const context = {
      variants: this.#variants,
      prepared,
      asked: asked ? plain : undefined,
      measures: variant.model.job.measures,
    };
    const task = { kind: "solve", job: variant.model.job, effort: this.#effort, context } as const;
    this.solutions.set(variant, await this.#pool.run(task, { onProgress }));
    onProgress(1);
  }
}
