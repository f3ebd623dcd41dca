import { Program } from "../../../wasm/program.ts";
/** Records of one size in a kernel's memory. Equal ones are kept once, which keeps them in the first-level cache. */
export class Records {
  readonly #known = new Map<string, number>();
  readonly #start: number;
  readonly #most: number;
  readonly #size: number;

  constructor(program: Program, most: number, size: number) {
    this.#start = program.reserve(most * size);
    this.#most = most;
    this.#size = size;
  }

  /** The address of the record with this key, which `write` fills in if it is new; 0 if there is no room. */
  addressOf(key: string, write: (address: number) => void): number {
    const known = this.#known.get(key);
    if (known !== undefined || this.#known.size === this.#most) return known ?? 0;
    const address = this.#start + this.#size * this.#known.size;
    this.#known.set(key, address);
    write(address);
    return address;
  }
}
