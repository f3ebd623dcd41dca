// The `Device` for an interactive terminal: raw keyboard input, and the alternate screen, redrawn in place.

import { emitKeypressEvents, type Key } from "node:readline";
import { Interrupted } from "../../lib/base/errors.ts";
import { printable } from "../../lib/base/words.ts";
import { type Device, InputEnded, type Question } from "./device.ts";
import { clipped, cut, FULL_WIDTH, lettersOf, type ScreenView, widthOf, wrapped } from "./layout.ts";
import { notice, suitedTo } from "./style.ts";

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

function isCharacter(key: string): boolean {
  return Array.from(key).length === 1;
}

// The screen.

const ENTER = "\x1b[?1049h";
const LEAVE = "\x1b[0m\x1b[?25h\x1b[?1049l";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const LONGEST_ANSWER = 1000;

/** The rows under every view: one for a complaint, and one for the prompt. */
const FOOTER_ROWS = 2;

export class Display implements Device {
  readonly #keyboard = new Keyboard();
  #open = false;
  #view: ScreenView = () => [];
  #said: string[] = [];
  #footer = { complaint: "", prompt: "" };

  show(view: ScreenView): void {
    this.#view = view;
    this.#said = [];
    this.#prompt("");
  }

  say(line: string): void {
    this.#said.push(line);
    this.#prompt("");
  }

  async answer({ prompt, complaint, isWhole }: Question): Promise<string> {
    for (let typed = ""; ; ) {
      this.#prompt(`${prompt} ${printable(typed)}`, complaint);
      const key = (await this.#keyboard.next()) ?? "";
      if (key === "enter") return typed;
      if (key === "backspace") typed = lettersOf(typed).slice(0, -1).join("");
      else if (key === "ctrl-u") typed = "";
      else if (isCharacter(key) && typed.length < LONGEST_ANSWER) typed += key;
      if (typed && isWhole?.(typed)) return typed;
    }
  }

  async key(prompt: string, milliseconds?: number): Promise<string | undefined> {
    this.#prompt(`${prompt} `);
    return (await this.#keyboard.next(milliseconds))?.toLowerCase();
  }

  readonly close = (): void => {
    if (!this.#open) return;
    this.#open = false;
    process.off("exit", this.close).stdout.off("resize", this.#draw);
    for (const signal of SIGNALS) process.off(signal, this.#onSignal);
    process.stdout.write(LEAVE);
    this.#keyboard.close();
  };

  /** Restores the terminal, then raises the same signal again to end the process. */
  readonly #onSignal = (signal: NodeJS.Signals): void => {
    try {
      this.close();
    } finally {
      process.kill(process.pid, signal);
    }
  };

  #prompt(prompt: string, complaint = ""): void {
    this.#footer = { prompt, complaint };
    if (!this.#open) {
      this.#open = true;
      process.on("exit", this.close).stdout.on("resize", this.#draw);
      for (const signal of SIGNALS) process.on(signal, this.#onSignal);
      this.#keyboard.open();
      process.stdout.write(ENTER);
    }
    this.#draw();
  }

  readonly #draw = (): void => {
    // Some terminals report no size.
    const columns = process.stdout.columns || FULL_WIDTH;
    const rows = process.stdout.rows || 24;
    const prompt = wrapped(this.#footer.prompt, columns - 1);
    const { complaint } = this.#footer;
    // A long prompt borrows the complaint's row, if that is free.
    const footer = [
      ...(complaint || prompt.length < FOOTER_ROWS ? wrapped(complaint, columns).map(notice) : []),
      ...prompt,
    ];
    const view = this.#view({ columns, rows: Math.max(1, rows - FOOTER_ROWS) });
    const room = Math.max(1, rows - footer.length);
    const said = this.#said.flatMap((line) => wrapped(line, columns));
    // The latest messages may clip the view, but never so far as to hide its banner.
    const kept = said.slice(-Math.max(room - view.length, Math.min(room >> 1, 6)));
    const lines = [...clipped(view, room - kept.length), ...kept, ...footer].slice(-rows);
    const text = lines
      .map((line) => cut(suitedTo(process.stdout, line), columns))
      // On a full-width line, the erase-to-end code would also erase the last character.
      .map((line) => (widthOf(line) < columns ? `${line}\x1b[K` : line))
      .join("\r\n");
    process.stdout.write(`\x1b[?25l\x1b[H${text}\x1b[J\x1b[?25h`);
  };
}
