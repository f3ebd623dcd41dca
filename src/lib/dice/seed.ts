// Seeds: making one up, and turning one into the key of a dice stream.

import seedrandom from "seedrandom";
import type { Key } from "./stream.ts";

/** A random seed, short enough to read out, and without the letters that look like digits. */
export function freshSeed(): string {
  const letters = "abcdefghjkmnpqrstuvwxyz";
  return Array.from({ length: 8 }, () => letters[Math.floor(Math.random() * letters.length)]).join("");
}

export function keyOf(seed: string): Key {
  // Without the encoding and the terminator, seedrandom gives "1" and "11" one stream, and "中" and "-" too.
  const random = seedrandom(`${encodeURIComponent(seed.normalize("NFC"))}\0`);
  return [random.int32() >>> 0, random.int32() >>> 0, random.int32() >>> 0, random.int32() >>> 0];
}
