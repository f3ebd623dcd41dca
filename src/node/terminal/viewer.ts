// Steps through a replay, or pages through a text, on a terminal.

import { ReplayCursor } from "../../engine/play/machine.ts";
import { type ScreenView, type Size, wrapped } from "./layout.ts";
import { keyed, type Terminal, untilInputEnds, withTerminal } from "./terminal.ts";

/** The result of a frame's action: a step to jump to, counting from 0, or a remark to show. */
export type ActionResult = { step?: number; remark?: string };

/** What a game shows of one of its states. */
export type FrameContent = Omit<Frame, "over" | "next">;

/** One moment of a game. A replay may have millions, so each part is only made when it is asked for. */
export interface Frame {
  /** No frame follows it. */
  over: boolean;
  next(this: void): Frame;
  view: ScreenView;
  /** The lines that this frame adds to the printed replay. */
  printed: () => string[];
  /** The same for `--short`: one line, and any heading or ending. */
  short: () => string[];
  /** The state of the game, to print after the screen closes. */
  summary: () => string[];
  /** Extra commands for this frame, by name. The first letter of each name is its key. */
  actions?: Record<string, (terminal: Terminal) => Promise<ActionResult | void>>;
}

/** While skipping to the end, the keyboard is polled once in this many frames. */
const STRIDE = 20_000;

const OTHER_KEYS: Record<string, string> = {
  " ": "n",
  enter: "n",
  right: "n",
  down: "n",
  left: "b",
  up: "b",
  backspace: "b",
  end: "e",
  home: "s",
  escape: "q",
};

/** Moves on by `stride` steps at a time, until the end or until `goesOn` says no. Gives the step that it reached. */
async function playOn(
  terminal: Terminal,
  cursor: ReplayCursor<Frame>,
  [from, stride]: [number, number],
  goesOn: () => Promise<boolean>,
): Promise<number> {
  for (let step = from + stride; ; step += stride) {
    const { over, view } = cursor.at(step);
    if (over) return step;
    terminal.show(view);
    if (!(await goesOn())) return step;
  }
}

async function browse(terminal: Terminal, cursor: ReplayCursor<Frame>): Promise<void> {
  for (let step = 0, remark = ""; ; ) {
    const { view, over: last, actions = {} } = cursor.at(step);
    step = Math.min(step, cursor.last);
    const moves = last ? ["back", "start"] : ["next", "back", "play", "start", "end"];
    const words = [...moves, ...Object.keys(actions), "quit"];
    terminal.show(view);
    if (remark) terminal.say(remark);
    const pressed = (await terminal.key((last ? "The end.  " : "") + words.map(keyed).join("  "))) ?? "";
    const key = OTHER_KEYS[pressed] ?? pressed;
    if (key === "q") return;
    let result: ActionResult | void = undefined;
    if (key === "n") step++;
    else if (key === "b") step = Math.max(0, step - 1);
    else if (key === "s") step = 0;
    else if (key === "p") step = await playOn(terminal, cursor, [step, 1], () => terminal.playsOn());
    else if (key === "e")
      step = await playOn(
        terminal,
        cursor,
        [step, STRIDE],
        async () => !(await terminal.key("Press any key to stop.", 0)),
      );
    else result = await Object.entries(actions).find(([word]) => word[0] === key)?.[1](terminal);
    step = result?.step ?? step;
    remark = result?.remark ?? "";
  }
}

/** Lets the user step through a replay. Resolves to the final frame's summary, even if the user quit earlier. */
export async function watch(first: Frame): Promise<string[]> {
  const cursor = new ReplayCursor(first, ({ next }) => next());
  await withTerminal((terminal) => untilInputEnds(() => browse(terminal, cursor)));
  return cursor.at(Infinity).summary();
}

/**
 * Shows a text one screenful at a time under a heading. After the last, it waits for a key only if given `lastPrompt`.
 */
export async function page(
  terminal: Terminal,
  heading: (columns: number) => string,
  text: readonly string[],
  lastPrompt?: string,
): Promise<void> {
  let laidOut = { columns: 0, lines: [""] };
  let [top, next] = [0, 0];
  const view = ({ columns, rows }: Size): string[] => {
    if (laidOut.columns !== columns) laidOut = { columns, lines: text.flatMap((line) => wrapped(line, columns)) };
    next = top + Math.max(1, rows - 1);
    return [heading(columns), ...laidOut.lines.slice(top, next)];
  };
  do {
    top = next;
    terminal.show(view);
    const more = next < laidOut.lines.length;
    const prompt = more ? "Press any key for more, or Q to skip the rest." : lastPrompt;
    if (prompt === undefined || (await terminal.key(prompt)) === "q") return;
  } while (next < laidOut.lines.length);
}
