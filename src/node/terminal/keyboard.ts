import { emitKeypressEvents, type Key } from "node:readline";
import { Interrupted } from "../../lib/base/failures.ts";
import { InputEnded } from "./device.ts";

const RENAMED: Record<string, string> = { return: "enter" };

/** Single keys in raw mode. A key is the character typed, or a name such as "enter", "left" or "ctrl-u". */
export class Keyboard {
  readonly #waiting: string[] = [];
  #failure: Error | undefined;
  #wake: (() => void) | undefined;

  readonly #onKey = (text: string | undefined, { name = "", ctrl, meta }: Key): void => {
    if (ctrl && name === "c") this.#failure = new Interrupted();
    else if (ctrl) this.#waiting.push(`ctrl-${name}`);
    else if (text && !meta && !/\p{Cc}/u.test(text)) this.#waiting.push(text);
    else if (name) this.#waiting.push(name.length === 1 ? `alt-${name}` : (RENAMED[name] ?? name));
    this.#wake?.();
  };

  readonly #onEnd = (): void => {
    this.#failure = new InputEnded();
    this.#wake?.();
  };

  open(): void {
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true).on("keypress", this.#onKey).on("end", this.#onEnd).resume();
  }

  close(): void {
    process.stdin.off("keypress", this.#onKey).off("end", this.#onEnd).pause().setRawMode(false);
  }

  async next(milliseconds?: number): Promise<string | undefined> {
    const deadline = performance.now() + (milliseconds ?? Infinity);
    while (this.#waiting.length === 0 && !this.#failure) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        if (milliseconds !== undefined) timer = setTimeout(resolve, Math.max(0, deadline - performance.now()));
      });
      clearTimeout(timer);
      if (performance.now() >= deadline) break;
    }
    if (this.#failure) throw this.#failure;
    const key = this.#waiting.shift();
    if (key === "ctrl-d") throw new InputEnded();
    return key;
  }
}

export function isCharacter(key: string): boolean {
  return Array.from(key).length === 1;
}
