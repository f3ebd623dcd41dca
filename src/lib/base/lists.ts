// Small generic functions on arrays and records.

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function unique<T>(values: Iterable<T>): T[] {
  return [...new Set(values)];
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** At most `most` items, evenly spaced, with the first and the last. */
export function spaced<T>(items: readonly T[], most: number): T[] {
  if (items.length <= most) return [...items];
  return times(most, (i) => items[Math.round((i * (items.length - 1)) / (most - 1))]);
}

/** `most` of the items, evenly spaced; or all of them, if that is only a few more. */
export function spacedOrAll<T>(items: readonly T[], most: number): T[] {
  return items.length <= (most * 4) / 3 ? [...items] : spaced(items, most);
}

/** Every pair of indices a < b below `count`. */
export function pairs(count: number): [number, number][] {
  return times(count, (a) => times(count - a - 1, (step): [number, number] => [a, a + 1 + step])).flat();
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `Object.keys`, for a table whose keys are exactly those of its type. */
export function keysOf<T extends object>(table: T): (keyof T & string)[] {
  return Object.keys(table) as (keyof T & string)[];
}

/** A cache that starts afresh when it is full. */
export class Recent<T> {
  readonly #known = new Map<string, T>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  of(key: string, make: () => T): T {
    const known = this.#known.get(key);
    if (known !== undefined) return known;
    const made = make();
    if (this.#known.size >= this.#most) this.#known.clear();
    this.#known.set(key, made);
    return made;
  }
}
