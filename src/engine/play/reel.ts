/** How far back a replay can go. It may have millions of steps. */
export const STEPS_KEPT = 10_000;

/** The latest steps of a replay, and a place among them. There must be at least one. */
export class Reel<T> {
  readonly #coming: Iterator<T>;
  readonly #ring: T[] = [];
  #made = 0;
  #place = -1;

  constructor(steps: Iterable<T>) {
    this.#coming = steps[Symbol.iterator]();
    this.forward(1);
  }

  get current(): T {
    return this.#ring[this.#place % STEPS_KEPT];
  }

  /** There were steps before this one, and they are no longer kept. */
  get isAtCut(): boolean {
    return this.#place > 0 && this.#place === this.#earliest;
  }

  /** Stops at the end. */
  forward(steps: number): void {
    for (let step = 0; step < steps; step++, this.#place++) {
      if (this.#place + 1 < this.#made) continue;
      const next = this.#coming.next();
      if (next.done) return;
      this.#ring[this.#made++ % STEPS_KEPT] = next.value;
    }
  }

  /** Stops at the earliest step that is kept. */
  back(steps: number): void {
    this.#place = Math.max(this.#earliest, this.#place - steps);
  }

  /** To the step with this number, counting from 0, or as near as it can get. */
  goTo(step: number): void {
    if (step > this.#place) this.forward(step - this.#place);
    else this.back(this.#place - step);
  }

  get #earliest(): number {
    return Math.max(0, this.#made - STEPS_KEPT);
  }
}
