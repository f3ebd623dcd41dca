// The questions that a game can ask, the same on a terminal and through a pipe.
import { listed, quoted } from "../../lib/base/words.ts";
import { type Device, InputEnded } from "./device.ts";
import { Display } from "./display.ts";
import { cut, FULL_WIDTH, type ScreenView } from "./layout.ts";
import { Pipes } from "./pipes.ts";
import { bold } from "./style.ts";

/** How long each screen stays while a game plays on by itself, in milliseconds, from the lowest speed up. */
const PACES = [2400, 1200, 600, 300, 100];
const SPEED_KEYS: Record<string, number> = { "+": 1, "=": 1, up: 1, "-": -1, _: -1, down: -1 };

export interface ChoiceOptions<Word> {
  /** What a bare Enter means. */
  enter?: Word;
  /** For each word that is not allowed this time, the reason to give. */
  barred?: Record<string, string>;
  /** Longer wordings for the prompt. Each starts with its word. */
  labels?: Record<string, string>;
  /** Extra words that are accepted, each with the choice that it stands for. */
  also?: Record<string, Word>;
  /** Choices that are accepted but not shown in the prompt. */
  unlisted?: readonly Word[];
}

/** An answer's value, or what was wrong with it. */
export type ReadAnswer<T> = { value: T } | { complaint: string };

/** Marks a word's key: "roll" becomes "[R]oll". */
export function keyed(word: string): string {
  return `[${bold(word[0].toUpperCase())}]${word.slice(1)}`;
}

/** Whether what has been typed cannot be the start of a longer one of these answers. */
export function isWholeAmong(answers: readonly string[], typed: string): boolean {
  return !answers.some((answer) => answer !== typed && answer.startsWith(typed));
}

export function hasScreen(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
}

/** Runs `work`, and gives undefined if the input ends first. */
export async function untilInputEnds<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputEnded) return undefined;
    throw error;
  }
}

export class Terminal {
  readonly interactive = hasScreen();
  readonly #device: Device = this.interactive ? new Display() : new Pipes();
  #speed = PACES.indexOf(600);

  /** The width for lines printed after the screen closes, which cannot take their size from a `ScreenView`. */
  get columns(): number {
    return (this.interactive && process.stdout.columns) || FULL_WIDTH;
  }

  show(view: ScreenView): void {
    this.#device.show(view);
  }

  say(line: string): void {
    this.#device.say(line);
  }

  /** Waits for a key, on a terminal only. */
  key(prompt: string, milliseconds?: number): Promise<string | undefined> {
    return this.#device.key(prompt, milliseconds);
  }

  /** Pauses between screens, and resolves to whether autoplay continues. Any key but a speed key stops it. */
  async playsOn(): Promise<boolean> {
    const prompt = `Playing on at speed ${this.#speed + 1} of ${PACES.length}: + is faster, - is slower, and any other key stops.`;
    const key = await this.key(prompt, PACES[this.#speed]);
    if (key === undefined || !Object.hasOwn(SPEED_KEYS, key)) return key === undefined;
    this.#speed = Math.max(0, Math.min(PACES.length - 1, this.#speed + SPEED_KEYS[key]));
    return this.playsOn();
  }

  /** Repeats the question until `read` accepts the answer. */
  async ask<T>(
    prompt: string,
    read: (typed: string) => ReadAnswer<T>,
    isWhole?: (typed: string) => boolean,
  ): Promise<T> {
    for (let complaint: string | undefined; ; ) {
      const reading = read((await this.#device.answer({ prompt, complaint, isWhole })).trim());
      if ("value" in reading) return reading.value;
      complaint = reading.complaint;
    }
  }

  /** Asks for one of the lower-case `words`, typed in full or as its first letter. */
  choose<const Word extends string>(
    question: string,
    words: readonly Word[],
    { enter, barred = {}, labels = {}, also = {}, unlisted = [] }: ChoiceOptions<NoInfer<Word>> = {},
  ): Promise<Word> {
    const offered = words.filter((word) => !unlisted.includes(word));
    const offer = listed(
      offered.map((word) =>
        word.length === 1 ? word : keyed(labels[word] ?? word) + (word === enter ? " (Enter)" : ""),
      ),
      "or",
    );
    const letters = listed(
      [...(enter ? ["Enter"] : []), ...[...offered, ...Object.keys(also)].map((word) => word[0].toUpperCase())],
      "or",
    );
    const read = (typed: string): ReadAnswer<Word> => {
      const means = (word: string): boolean => [word, word[0]].includes(typed.toLowerCase());
      const value = typed ? (words.find(means) ?? Object.entries(also).find(([word]) => means(word))?.[1]) : enter;
      if (value) return { value };
      const reason = Object.entries(barred).find(([word]) => means(word))?.[1];
      const fault = reason ?? (typed && `${quoted(cut(typed, 20))} is not an answer here.`);
      return { complaint: `${fault} Please answer ${letters}.`.trim() };
    };
    return this.ask(`${question} ${offer}?`.trim(), read, () => true);
  }

  async confirm(question: string): Promise<boolean> {
    return (await this.choose(question, ["yes", "no"])) === "yes";
  }

  /** Leaves raw mode before long work that reads no keys, so that Ctrl-C can still end it. */
  suspend(reason: string): void {
    if (!this.interactive) return;
    this.#device.close();
    process.stdout.write(`${reason}\n`);
  }

  close(): void {
    this.#device.close();
  }
}

/** Runs `work` on the terminal, and restores the terminal even if `work` throws. */
export async function withTerminal<T>(work: (terminal: Terminal) => Promise<T>): Promise<T> {
  const terminal = new Terminal();
  try {
    return await work(terminal);
  } finally {
    terminal.close();
  }
}
