import seedrandom from "seedrandom";
import type { Key } from "./stream.ts";

export function keyOf(seed: string): Key {
  // Without the encoding and the terminator, seedrandom gives "1" and "11" one stream, and "中" and "-" too.
  const random = seedrandom(`${encodeURIComponent(seed.normalize("NFC"))}\0`);
  return [random.int32() >>> 0, random.int32() >>> 0, random.int32() >>> 0, random.int32() >>> 0];
}
