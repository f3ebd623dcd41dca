// Keeps kernels and counters for the next variant that can use them. Building one takes longer than a small run, and
// each holds megabytes that would otherwise wait for the garbage collector.

/** How many are kept beyond those in use. */
const MOST_IDLE = 24;

/** Made once, beside the code that makes such things. Its type is that of the things that it finds. */
export class Kind<T> {
  readonly #things = new WeakMap<object, T>();

  /** The thing that belongs to a spare, which is made on the first call. */
  of(spare: object, make: () => T): T {
    const thing = this.#things.get(spare) ?? make();
    this.#things.set(spare, thing);
    return thing;
  }
}

interface Spare {
  kind: object;
  name: string;
}

export class Spares {
  /** The least recently used come first. */
  #idle: Spare[] = [];
  #inUse: Spare[] = [];

  /** An idle thing of this kind and name, or else a new one. It is the caller's alone until `releaseAll`. */
  take<T>(kind: Kind<T>, name: string, make: () => T): T {
    const at = this.#idle.findLastIndex((spare) => spare.kind === kind && spare.name === name);
    const [spare = { kind, name }] = at < 0 ? [] : this.#idle.splice(at, 1);
    this.#inUse.push(spare);
    return kind.of(spare, make);
  }

  countInUse(kind: object): number {
    return this.#inUse.filter((spare) => spare.kind === kind).length;
  }

  releaseAll(): void {
    this.#idle = [...this.#idle.slice(-MOST_IDLE), ...this.#inUse];
    this.#inUse = [];
  }
}
