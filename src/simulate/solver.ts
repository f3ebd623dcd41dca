import { sum } from "../base/lists.ts";
import type { Effort, Solution } from "../game/simulator.ts";
import type { Variant } from "../scenario/resolve.ts";
import type { Pool } from "./pool.ts";

/** Has the pool solve each variant once, and prepare what its engines need. */
export class Solver {
  /** Those finished so far. */
  readonly solutions = new Map<Variant, Solution>();
  readonly #pool: Pool;
  readonly #effort: Effort;
  readonly #asked = new Map<Variant, Promise<void>>();
  readonly #shares: Float32Array[] = [];
  #preparing: Float32Array | undefined;

  constructor(pool: Pool, effort: Effort) {
    this.#pool = pool;
    this.#effort = effort;
  }

  /** How many variants' worth of solving is done. */
  get solved(): number {
    return sum(this.#shares.map(([share]) => share));
  }

  /** How far the present preparation has come, if one is under way. */
  get prepared(): number | undefined {
    return this.#preparing?.[0];
  }

  solve(variant: Variant): Promise<void> {
    const asked = this.#asked.get(variant) ?? this.#solve(variant);
    // It may be asked for long before it is awaited.
    asked.catch(() => {});
    this.#asked.set(variant, asked);
    return asked;
  }

  async prepare({ model: { job }, label }: Variant): Promise<Uint8Array | undefined> {
    if (!job.needsPreparing) return undefined;
    this.#preparing = new Float32Array(new SharedArrayBuffer(4));
    const prepared = await this.#pool.run({ kind: "prepare", job, share: this.#preparing }, [label]);
    this.#preparing = undefined;
    return prepared;
  }

  async #solve(variant: Variant): Promise<void> {
    const share = new Float32Array(new SharedArrayBuffer(4));
    this.#shares.push(share);
    this.solutions.set(
      variant,
      await this.#pool.run({ kind: "solve", job: variant.model.job, effort: this.#effort, share }),
    );
    share[0] = 1;
  }
}
